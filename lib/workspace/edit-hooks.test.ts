import { describe, expect, it } from "vitest";
import { parse as parseYaml } from "yaml";
import { EMPTY_WORKSPACE } from "./defaults";
import { addHook, parkHook, removeHook, reorderHook, unparkHook, updateHook } from "./edit-hooks";
import { listHooks } from "@/lib/claude/settings/entries";

const SETTINGS = ".claude/settings.json";
const SKILL = ".claude/skills/careful/SKILL.md";
const holding = (text, file = SETTINGS) => ({ ...EMPTY_WORKSPACE, files: { [file]: { text } } });
const command = (text) => ({ type: "command", command: text });
const summary = (workspace) =>
  listHooks(workspace).map(({ ref, matcher, handler }) => [ref.event, matcher, handler.command]);

const TWO_IN_A_GROUP = `{
\t"permissions": { "allow": ["Read",   "Grep"] },
\t"hooks": {
\t\t"PreToolUse": [
\t\t\t{ "matcher": "Bash", "hooks": [{ "type": "command", "command": "a" }, { "type": "command", "command": "b" }] }
\t\t]
\t}
}`;

const FRONTMATTER = `---
name: careful # stays
hooks:
  PreToolUse:
  - matcher: Bash
    hooks:
      - type: command
        command: a
      - {type: command, command: b}
description: >
  Two
  lines
---
Body: text
`;

describe.each([
  ["JSON", SETTINGS, TWO_IN_A_GROUP],
  ["JSON with a byte-order mark and CRLF", SETTINGS, `\uFEFF${TWO_IN_A_GROUP.replaceAll("\n", "\r\n")}`],
  ["minified JSON", SETTINGS, JSON.stringify(JSON.parse(TWO_IN_A_GROUP))],
  ["frontmatter", SKILL, FRONTMATTER],
  ["frontmatter with CRLF", SKILL, FRONTMATTER.replaceAll("\n", "\r\n")],
])("editing %s", (_name, file, text) => {
  const workspace = holding(text, file);
  const [a, b] = listHooks(workspace).map(({ ref }) => ref);

  it.each(["PreToolUse", "Stop"])("gives back the same bytes after adding and removing a %s hook", (event) => {
    const added = addHook(workspace, { file, event, handler: command('echo "it\'s": #1') });
    expect(summary(added.workspace).at(-1)).toEqual([event, undefined, 'echo "it\'s": #1']);
    expect(removeHook(added.workspace, added.ref).files[file].text).toBe(text);
  });

  it("rewrites only the field that changed", () => {
    const edited = updateHook(workspace, a, { handler: command("c") });
    expect(edited.workspace.files[file].text).toBe(text.replace(/(command"?: ?"?)a/, "$1c"));
  });

  it("leaves the neighbour's matcher alone", () => {
    expect(summary(updateHook(workspace, a, { matcher: "Edit" }).workspace)).toEqual([
      ["PreToolUse", "Bash", "b"],
      ["PreToolUse", "Edit", "a"],
    ]);
  });

  it("swaps neighbours", () => {
    const moved = reorderHook(workspace, b, -1);
    expect(moved.ref).toEqual(a);
    expect(summary(moved.workspace).map((row) => row[2])).toEqual(["b", "a"]);
  });

  it("switches every hook off and one on again", () => {
    const off = parkHook(parkHook(workspace, b), a);
    expect(summary(off)).toEqual([]);
    const on = unparkHook(off, 0).workspace;
    expect(summary(on)).toEqual([["PreToolUse", "Bash", "b"]]);
    expect(on.parkedHooks).toHaveLength(1);
  });
});

describe("addHook", () => {
  const hook = { event: "Stop", handler: command("true") };
  const expected = { hooks: { Stop: [{ hooks: [command("true")] }] } };

  it.each(["", "{}\n"])("writes tidy JSON into %j", (text) => {
    const { workspace } = addHook(holding(text), { file: SETTINGS, ...hook });
    expect(workspace.files[SETTINGS].text).toBe(`${JSON.stringify(expected, null, 2)}\n`);
  });

  it("gives a Markdown file its frontmatter", () => {
    const [, yaml, body] = addHook(holding("Body\n", SKILL), { file: SKILL, ...hook }).workspace.files[
      SKILL
    ].text.split("---\n");
    expect([parseYaml(yaml), body]).toEqual([expected, "Body\n"]);
  });

  it("writes three hyphens so that they do not end the frontmatter", () => {
    const handler = command("echo -----");
    const { workspace } = addHook(holding("", SKILL), { file: SKILL, event: "Stop", handler });
    expect(parseYaml(workspace.files[SKILL].text.split("---")[1]).hooks.Stop[0].hooks).toEqual([handler]);
  });

  it("does not add through a YAML alias", () => {
    const workspace = holding("---\nhooks:\n  Setup: &same []\n  Stop: *same\n---\n", SKILL);
    expect(() => addHook(workspace, { file: SKILL, ...hook })).toThrow("YAML alias");
  });

  it("keeps a comment with its line", () => {
    const { workspace } = addHook(holding('{\n  "model": "opus" // ours\n}'), { file: SETTINGS, ...hook });
    expect(workspace.files[SETTINGS].text).toContain('"opus", // ours\n  "hooks": {');
  });

  it.each([
    ['{\n  "a": 1\n  "b": 2\n}', "line 3, column 3: a comma is missing"],
    ['{"hooks": []}', '"hooks" has to be an object'],
    ['{"hooks": {"Stop": "x"}}', '"hooks.Stop" has to be a list'],
    ["[".repeat(50_000), "nested more than 100 levels"],
  ])("refuses what it cannot change safely (%#)", (text, message) => {
    expect(() => addHook(holding(text), { file: SETTINGS, ...hook })).toThrow(message);
  });
});

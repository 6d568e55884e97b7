import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse as parseYaml, stringify as writeYaml } from "yaml";
import { command, onlyAdds, script, SEEDED, SETTINGS, settingsWith } from "@/lib/workspace/testing/workspaces";
import { hookIdentity } from "./earlier-copy";
import { hooksInFile } from "./entries";
import { mergeHooks, mergeSettings, withEvent } from "./merge";
import { SettingsDocument } from "./text/document";
import { dropHook } from "./text/hook-edits";

const hookOf = ([event, matcher, handler]) => ({ event, matcher, handler });
const identities = (file, text) => hooksInFile(file, text).map(withEvent).map(hookIdentity);

function merge(text, rows, { file = SETTINGS } = {}) {
  const document = new SettingsDocument(file, text);
  mergeHooks(document, rows.map(hookOf), {
    roots: { projectDir: "/home/user/project" },
    wasOurs: () => false,
    keepBoth: new Set(),
  });
  return document;
}

describe("mergeSettings", () => {
  it("adds keys and list items, and reports a value that it left alone", () => {
    const document = new SettingsDocument(SETTINGS, '{ "model": "opus", "permissions": { "allow": ["Read"] } }');
    const differing = mergeSettings(document, {
      model: "haiku",
      permissions: { allow: ["Read", "Grep"], deny: ["Bash"] },
    });
    expect(document.text).toBe('{ "model": "opus", "permissions": { "allow": ["Read", "Grep"], "deny": ["Bash"] } }');
    expect(differing).toEqual(["model"]);
  });
});

const text = fc.oneof(
  fc.string(),
  fc.string({ unit: "grapheme" }),
  fc.constantFrom("a: b", "x\n\n y\n", "- #", "true", "1e3", "a b ".repeat(40)),
);
const row = (handler) =>
  fc.tuple(fc.constantFrom("PreToolUse", "Stop"), fc.constantFrom(undefined, "", "Bash", "Edit|Write"), handler);
const theirRows = fc.array(row(text.map((words) => command(`theirs ${words}`))), { maxLength: 4 });
const ourRows = fc.array(row(text.map((prompt) => ({ type: "prompt", prompt }))), { minLength: 1, maxLength: 3 });
const scriptRows = fc.array(row(fc.constantFrom("a.sh", "b.sh", "c.sh x").map(script)), { maxLength: 5 });
const otherKeys = fc.dictionary(
  fc.constantFrom("env", "model", "é", "toString"),
  fc.oneof(text, fc.array(text), fc.constant({ hooks: [] })),
);

const layouts = {
  JSON: {
    file: SETTINGS,
    read: (written) => JSON.parse(written.replace(/^\uFEFF/, "")),
    write: fc
      .tuple(fc.constantFrom("", " ", "    ", "\t"), fc.constantFrom("\n", "\r\n"), fc.constantFrom("", "\uFEFF"))
      .map(
        ([indent, lineEnd, mark]) =>
          (value) =>
            mark + JSON.stringify(value, null, indent).replaceAll("\n", lineEnd),
      ),
  },
  frontmatter: {
    file: ".claude/agents/a.md",
    read: (written) => parseYaml(written.split(/^---\r?\n/m)[1]),
    write: fc
      .record({
        indent: fc.constantFrom(2, 4),
        indentSeq: fc.boolean(),
        collectionStyle: fc.constantFrom("any", "flow"),
        aliasDuplicateObjects: fc.constant(false),
      })
      .map((options) => (value) => `---\n${writeYaml(value, options)}---\nBody\n`),
  },
};

describe.each(Object.entries(layouts))("merging into any %s", (_name, { file, read, write }) => {
  it("only adds text, keeps every value, and changes nothing the second time", () => {
    fc.assert(
      fc.property(write, theirRows, otherKeys, ourRows, (layOut, theirs, keys, ours) => {
        const before = layOut(JSON.parse(settingsWith([["SessionEnd", undefined, command("bye")], ...theirs], keys)));
        const after = merge(before, ours, { file }).text;
        const unique = ours.filter(
          (one, index) =>
            ours.findLastIndex((other) => hookIdentity(hookOf(other)) === hookIdentity(hookOf(one))) === index,
        );
        fc.pre(unique.length === ours.length);
        expect(read(after)).toEqual(
          JSON.parse(settingsWith([["SessionEnd", undefined, command("bye")], ...theirs, ...ours], keys)),
        );
        expect(onlyAdds(before, after)).toBe(true);
        expect(merge(after, ours, { file }).text).toBe(after);

        const document = new SettingsDocument(file, after);
        for (const { ref, handler } of hooksInFile(file, after).toReversed())
          if (handler.type === "prompt") dropHook(document, ref);
        expect(document.text).toBe(before);
      }),
      SEEDED,
    );
  });

  it("ends with all of ours and all that was unrelated, however many copies are replaced", () => {
    fc.assert(
      fc.property(write, theirRows, scriptRows, scriptRows, (layOut, theirs, earlier, ours) => {
        const value = JSON.parse(settingsWith([...earlier, ...theirs]));
        // Hooks that share a group are the hard case.
        for (const groups of Object.values(value.hooks))
          if (groups.length > 1) groups[0].hooks.push(...groups.pop().hooks);
        const before = layOut(value);
        const after = merge(before, ours, { file }).text;
        const unrelated = identities(file, before).filter((identity) => identity.includes("theirs"));
        expect(identities(SETTINGS, JSON.stringify(read(after)))).toEqual(
          expect.arrayContaining([...unrelated, ...ours.map(hookOf).map(hookIdentity)]),
        );
        expect(merge(after, ours, { file }).text).toBe(after);
      }),
      SEEDED,
    );
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { combineWorkspaces } from "@/lib/workspace/combine";
import { listHooks } from "@/lib/claude/settings/entries";
import { addComposedHook, deleteHook, duplicateHook } from "@/lib/workspace/compose/hooks";
import { editHook } from "@/lib/workspace/compose/edit-hook";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { writeDocument, writeWorkspaceFile } from "@/lib/workspace/document";
import { readDocument } from "@/lib/workspace/read-document";
import { parkHook } from "@/lib/workspace/edit-hooks";
import { deletePath, putFile } from "@/lib/workspace/file-edits";
import { decodeLink, encodeLink } from "@/lib/workspace/link";
import { command, SEEDED, SETTINGS, settingsWith } from "@/lib/workspace/testing/workspaces";
import { asSaved, changesOf } from "./changes";
import { RECORD_PATH, recordJsonSchema } from "./record";
import { read, written } from "./testing/repositories";

const COMMITTED = written({ "README.md": "An app\n" }, changesOf(starterWorkspace()));
function withRecipe(TITLE) {
  const path = ".claude/hooks/notify.sh";
  const hooks = { Notification: [{ hooks: [{ type: "command", command: `"$CLAUDE_PROJECT_DIR"/${path}` }] }] };
  const files = { [path]: { text: `# ${TITLE}\n` }, ".claude/settings.json": { text: JSON.stringify({ hooks }) } };
  return { ...EMPTY_WORKSPACE, files, recipes: { [path]: { name: "notify-linux", values: { TITLE } } } };
}

const [SCRIPT] = Object.keys(starterWorkspace().rules);
const opened = async (files) => (await read(files)).workspace;
const touched = (workspace) => changesOf(workspace).map(({ base, file }) => `${base} ${file}`);
const withTest = (workspace, name) => ({
  ...workspace,
  tests: [...workspace.tests, { name, scenario: workspace.session, expected: "blocked" }],
});

describe("the round trip", () => {
  const onHook = (edit) =>
    fc.nat().map((index) => (workspace) => {
      const hooks = listHooks(workspace);
      const result = hooks.length > 0 ? edit(workspace, hooks[index % hooks.length].ref) : workspace;
      return result.workspace ?? result;
    });
  const text = fc.string({ unit: "grapheme", maxLength: 12 });
  const edit = fc.oneof(
    fc
      .constantFrom("PreToolUse", "Stop", "SessionStart")
      .map((event) => (each) => addComposedHook(each, event).workspace),
    ...[deleteHook, duplicateHook, parkHook].map(onHook),
    onHook((each, ref) => editHook(each, ref, { file: ".claude/settings.local.json" })),
    text.map((value) => (each) => combineWorkspaces(each, withRecipe(value))),
    text.map((name) => (each) => withTest(each, name)),
    text.map((value) => (each) => ({
      ...each,
      environment: { ...each.environment, variables: { A: value }, git: null },
    })),
    text.map((line) => (each) => putFile(each, SCRIPT, { text: `#!/bin/sh\r\n# ${line}`, executable: true })),
  );
  const lasting = ({ files, rules, recipes, tests, parkedHooks, environment }) => ({
    files,
    rules,
    recipes: recipes ?? {},
    tests,
    parkedHooks,
    environment,
  });

  it("gives the same workspace after any edits, and then has nothing to change", async () => {
    const start = await opened(COMMITTED);
    const property = fc.asyncProperty(fc.array(edit, { maxLength: 5 }), async (edits) => {
      const edited = edits.reduce((workspace, apply) => apply(workspace), start);
      const back = await opened(written(COMMITTED, changesOf(edited)));
      expect(lasting(back)).toEqual(lasting(edited));
      expect([changesOf(back), changesOf(asSaved(edited))]).toEqual([[], []]);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 40 });
  });

  it("brings back the forms and tests", async () => {
    const { name, rules, tests } = starterWorkspace();
    expect(await opened(COMMITTED)).toMatchObject({ name, rules, tests });
  });

  it("lets a script that was changed in the repository win over its form", async () => {
    const { workspace, notes } = await read({ ...COMMITTED, [SCRIPT]: "#!/bin/sh\nexit 2\n" });
    expect([workspace.files[SCRIPT].text, changesOf(workspace)]).toEqual(["#!/bin/sh\nexit 2\n", []]);
    expect(notes.join()).toContain("no longer what its form writes");
  });

  it("drops the form of a script that is gone, and leaves the file alone", async () => {
    const { [SCRIPT]: gone, ...files } = COMMITTED;
    const workspace = await opened(files);
    expect([workspace.rules, workspace.tests.length, changesOf(workspace)]).toEqual([{}, 2, []]);
  });

  it("keeps unknown fields and the layout of the file, and adds a test as new lines", async () => {
    const record = { later: [1], ...JSON.parse(COMMITTED[RECORD_PATH].text) };
    const text = `\uFEFF${JSON.stringify(record, null, "\t")}`.replaceAll("\n", "\r\n");
    const [{ after }] = changesOf(withTest(await opened({ ...COMMITTED, [RECORD_PATH]: text }), "One more"));
    expect(after.text.startsWith(text.slice(0, text.lastIndexOf("\r\n\t]")))).toBe(true);
    expect(after.text).not.toMatch(/[^\r]\n|^ /m);
    expect(after.text).toContain("One more");
  });

  it.each([
    ["<<<<<<< HEAD\n", "line 1"],
    ['{ "version": 2 }', "newer Hookline"],
    ['{ "version": 1, "tests": [{}] }', "tests.0.name"],
    ['{ "version": 1, "files": { "../x": { "text": "" } } }', "cannot be in a workspace"],
  ])("never writes over %j, and says why it cannot be read", async (text, why) => {
    const { workspace, recordError } = await read({ ...COMMITTED, [RECORD_PATH]: text });
    expect([recordError, changesOf(withTest(workspace, "a"))]).toEqual([expect.stringContaining(why), []]);
  });

  it("writes a plugin's paths from its own folder, whatever that is called", async () => {
    const plugin = { "hooks/hooks.json": settingsWith([["Stop", undefined, command("true")]]) };
    const added = addComposedHook(await opened(plugin));
    const { workspace } = editHook(added.workspace, added.ref, { file: "~/plugins/app/hooks/hooks.json" });
    const back = await read(written(plugin, changesOf(workspace)), { name: "clone" });
    expect(Object.keys(back.workspace.rules)).toEqual([expect.stringMatching(/^~\/plugins\/clone\/hooks\//)]);
    expect(back.workspace.tests).toHaveLength(2);
  });

  it("has a JSON Schema", () => {
    expect(recordJsonSchema()).toMatchObject({ required: ["version"], properties: { tests: { type: "array" } } });
  });
});

describe("changesOf", () => {
  it("names writes, deletions and run bits in every layer, and nothing else", async () => {
    let workspace = deletePath(await opened(COMMITTED), "README.md");
    workspace = putFile(workspace, SCRIPT, { ...workspace.files[SCRIPT], executable: false });
    workspace = putFile(workspace, "~/.claude/settings.json");
    expect(touched(workspace)).toEqual([`repository ${SCRIPT}`, "repository README.md", "home .claude/settings.json"]);
  });

  it("adds no file for a scenario or an environment alone", async () => {
    const workspace = await opened({ [SETTINGS]: "{}" });
    expect(touched({ ...workspace, mode: "session", environment: { ...workspace.environment, sh: "bash" } })).toEqual(
      [],
    );
  });

  it("survives storage, which holds an unchanged file once; a link or a download holds no deleted file", async () => {
    const workspace = deletePath(await opened(COMMITTED), "README.md");
    const stored = writeDocument(workspace);
    expect([readDocument(stored), stored.split("#!/usr/bin/env").length]).toEqual([
      workspace,
      writeWorkspaceFile(workspace).split("#!/usr/bin/env").length,
    ]);
    expect(writeWorkspaceFile(workspace)).not.toContain("An app");
    expect((await decodeLink(await encodeLink(workspace))).workspace.baseline).toBeUndefined();
  });
});

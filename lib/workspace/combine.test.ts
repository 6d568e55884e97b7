import { describe, expect, it } from "vitest";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { listHooks } from "@/lib/claude/settings/entries";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { combineWorkspaces } from "./combine";
import { script, SETTINGS, settingsWith, workspaceOf } from "./testing/workspaces";

const withHook = (name, files, otherKeys) =>
  workspaceOf({
    [SETTINGS]: settingsWith([["Stop", undefined, script(name)]], otherKeys),
    ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`.claude/hooks/${path}`, text])),
  });
const scriptPaths = (workspace) =>
  listHooks(workspace).flatMap((entry) => scriptsOf(workspace, entry).map(({ path }) => path));

describe("combineWorkspaces", () => {
  it("refuses to make a workspace with more files than can be opened again", () => {
    const filling = (folder) =>
      workspaceOf(Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [`${folder}/${n}`, ""])));
    expect(() => combineWorkspaces(filling("a"), filling("b"))).toThrow("more than 2,000 files");
  });

  it("gives a clashing script a new name, along with its rule and tests", () => {
    const starter = starterWorkspace();
    const [path] = scriptPaths(starter);
    const current = { ...starter, files: { ...starter.files, [path]: { text: "mine" } }, tests: [] };
    const combined = combineWorkspaces(current, starter);
    const renamed = path.replace(".sh", "-2.sh");
    expect(scriptPaths(combined)).toEqual([path, renamed]);
    expect([combined.files[path].text, combined.files[renamed]]).toEqual(["mine", starter.files[path]]);
    expect(combined.rules[renamed]).toEqual(starter.rules[path]);
    expect(combined.tests.map(({ fromRule }) => fromRule)).toEqual(starter.tests.map(() => renamed));
    expect(combineWorkspaces(combined, starter)).toEqual(combined);
  });

  it.each([
    [
      "a.sh",
      "lib.sh",
      '. "$(dirname "$0")/lib.sh" # not mylib.sh',
      "lib-2.sh",
      '. "$(dirname "$0")/lib-2.sh" # not mylib.sh',
    ],
    [
      "a.py",
      "lib.py",
      "import lib\nfrom lib import x\nimport library",
      "lib_2.py",
      "import lib_2 as lib\nfrom lib_2 import x\nimport library",
    ],
  ])("keeps %s with its own helper", (name, helper, text, newHelper, newText) => {
    const { files } = combineWorkspaces(
      withHook("b.sh", { [helper]: "mine" }),
      withHook(name, { [name]: text, [helper]: "theirs" }),
    );
    expect([helper, newHelper, name].map((file) => files[`.claude/hooks/${file}`].text)).toEqual([
      "mine",
      "theirs",
      newText,
    ]);
  });

  it("merges other settings without overwriting", () => {
    const current = withHook("a.sh", {}, { model: "opus" });
    const combined = combineWorkspaces(
      current,
      withHook("b.sh", {}, { model: "haiku", allowedHttpHookUrls: ["https://a"] }),
    );
    expect(JSON.parse(combined.files[SETTINGS].text)).toMatchObject({
      model: "opus",
      allowedHttpHookUrls: ["https://a"],
    });
  });

  it("carries over entries that are not well-formed hooks", () => {
    const hooks = { Stop: [{ command: "flat" }], Someday: "x" };
    const { files } = combineWorkspaces(withHook("a.sh", {}), workspaceOf({ [SETTINGS]: JSON.stringify({ hooks }) }));
    expect(JSON.parse(files[SETTINGS].text).hooks).toEqual({
      ...hooks,
      Stop: [{ hooks: [script("a.sh")] }, ...hooks.Stop],
    });
  });

  it("lets an added test keep the world that it was written for", () => {
    const programs = [{ command: "npm test", exitCode: 1 }];
    const current = workspaceOf({}, { environment: { programs: [{ command: "npm test", exitCode: 0 }] } });
    const test = { name: "red", scenario: current.event, expected: "blocked" };
    const combined = combineWorkspaces(current, workspaceOf({}, { environment: { programs }, tests: [test] }));
    expect(combined.environment).toEqual(current.environment);
    expect(combined.tests).toEqual([{ ...test, environment: { programs } }]);
  });
});

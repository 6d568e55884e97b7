import { expect, test } from "vitest";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { listHooks } from "@/lib/claude/settings/entries";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { deletePath, movePath, putFile, vacantPath } from "./file-edits";
import { addTranscript, moveProject, transcriptFile } from "@/components/project/transcript-file";
import { buildTree } from "@/components/project/tree";

const workspace = starterWorkspace();
const [script] = Object.keys(workspace.rules);

test.each([
  [script, "tools/guard.sh", "tools/guard.sh"],
  [script, "$(touch x).sh", "$(touch x).sh"],
  [".claude/hooks", "checks", script.replace(".claude/hooks", "checks")],
])("moving %s takes its rule, its tests and its hook along", (from, to, after) => {
  const moved = movePath(workspace, from, to);
  expect(moved.rules).toEqual({ [after]: workspace.rules[script] });
  expect(moved.tests.map(({ fromRule }) => fromRule)).toEqual([after, after]);
  expect(scriptsOf(moved, listHooks(moved)[0])).toEqual([{ path: after, exists: true }]);
});

test("deleting a folder deletes its scripts' rules and tests, and nothing beside it", () => {
  const left = deletePath(putFile(workspace, ".claude/hooks.md"), ".claude/hooks");
  expect(Object.keys(left.files).sort()).toEqual([".claude/hooks.md", ".claude/settings.json"]);
  expect([left.rules, left.tests]).toEqual([{}, []]);
});

test.each([
  [" ./src//a.ts ", "src/a.ts"],
  ["/home/user/project/a", "a"],
  ["/home/user/.bashrc", "~/.bashrc"],
])("%s is the workspace's %s", (typed, path) => expect(vacantPath(workspace, typed)).toBe(path));

test.each([
  ["", "End the path"],
  ["src/", "End the path"],
  ["../a", "cannot be used"],
  ["__proto__", "cannot be used"],
  [".claude", "already exists"],
  [".claude/settings.json/a", "is a file"],
])("the path %j is refused", (typed, reason) => expect(() => vacantPath(workspace, typed)).toThrow(reason));

test("the transcript follows the project's path", () => {
  const { files } = moveProject(addTranscript(workspace), "/tmp/my app");
  expect(Object.keys(files).filter((path) => path.endsWith(".jsonl"))).toEqual([transcriptFile("/tmp/my app")]);
});

test("the tree lists folders first and joins a chain of them", () => {
  expect(buildTree(["~/a", "~/z/y/b"], "~/")).toEqual([
    { name: "z/y", path: "~/z/y", children: [{ name: "b", path: "~/z/y/b" }] },
    { name: "a", path: "~/a" },
  ]);
});

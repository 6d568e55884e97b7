import { describe, expect, it } from "vitest";
import { listHooks } from "@/lib/claude/settings/entries";
import { combineWorkspaces } from "@/lib/workspace/combine";
import { deleteHook, duplicateHook } from "@/lib/workspace/compose/hooks";
import { movePath, putFile } from "@/lib/workspace/file-edits";
import { RECIPES } from "./catalog";
import { addedRecipe, editRecipe } from "./edit";
import { OTHER_VALUES } from "./testing/other-values";
import { SOURCES, workspaceOf } from "./testing/play";

const PATH = ".claude/hooks/protect-main.sh";
const lasting = ({ files, recipes, tests }) => ({ files, recipes, tests });
const edit = (workspace, values, path = Object.keys(workspace.recipes)[0]) =>
  editRecipe(workspace, path, values, SOURCES).workspace;

describe.each(RECIPES.filter(({ scripts }) => scripts.length > 0))("$name", ({ name, parameters }) => {
  it("comes to the same as adding it with those values, there and back", () => {
    const other = Object.fromEntries(Object.keys(parameters).map((key) => [key, OTHER_VALUES[key]]));
    const parsed = (workspace) => ({
      ...lasting(workspace),
      files: {
        ...workspace.files,
        ".claude/settings.json": listHooks(workspace).map(({ matcher, handler }) => ({ matcher, handler })),
      },
    });
    const edited = edit(workspaceOf(name), other);
    expect(parsed(edited)).toEqual(parsed(workspaceOf(name, other)));
    const { values } = Object.values(workspaceOf(name).recipes)[0];
    expect(parsed(edit(edited, values))).toEqual(parsed(workspaceOf(name)));
  });
});

it("reads a constant that was edited in the script, and keeps the other edits", () => {
  const start = workspaceOf("protect-main");
  const text = `${start.files[PATH].text.replace("('main' 'master')", "(\n  trunk # it's ours\n  'v 2'\n)")}# mine\n`;
  const byHand = putFile(start, PATH, { text });
  expect(addedRecipe(byHand, PATH).values.BRANCHES).toBe("trunk\nv 2");
  const edited = edit(byHand, { BRANCHES: "develop" });
  expect(edited.files[PATH].text).toBe(
    `${workspaceOf("protect-main", { BRANCHES: "develop" }).files[PATH].text}# mine\n`,
  );
  expect(() => edit(edited, { LANGUAGE: "node" })).toThrow("edited by hand");
});

it("refuses a value that cannot be used", () => {
  expect(() => edit(workspaceOf("protect-main"), { BRANCHES: "a b" })).toThrow("Protected branches");
});

it("follows a rename, a name clash, a copy and a deletion", () => {
  const start = workspaceOf("protect-main");
  const renamed = edit(movePath(start, PATH, ".claude/hooks/trunk.sh"), { BRANCHES: "trunk", LANGUAGE: "node" });
  expect(Object.keys(renamed.recipes)).toEqual([".claude/hooks/trunk.mjs"]);

  const both = combineWorkspaces(start, workspaceOf("protect-main", { BRANCHES: "release" }));
  const branches = ({ recipes }) =>
    Object.values(recipes)
      .map(({ values }) => values.BRANCHES)
      .sort();
  expect(branches(both)).toEqual(["main\nmaster", "release"]);
  expect(branches(edit(both, { BRANCHES: "next" }, ".claude/hooks/protect-main-2.sh"))).toEqual([
    "main\nmaster",
    "next",
  ]);

  const [{ ref }] = listHooks(start);
  expect(branches(duplicateHook(start, ref).workspace)).toHaveLength(2);
  expect(deleteHook(start, ref).recipes).toEqual({});
});

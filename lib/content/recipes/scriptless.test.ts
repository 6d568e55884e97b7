import { describe, expect, it } from "vitest";
import { listHooks } from "@/lib/claude/settings/entries";
import { MANAGED_SETTINGS } from "@/lib/claude/settings/places";
import { addHook, updateHook } from "@/lib/workspace/edit-hooks";
import { RECIPES } from "./catalog";
import { editRecipeHandler, recipeInHandler } from "./scriptless";
import { OTHER_VALUES } from "./testing/other-values";
import { workspaceOf } from "./testing/play";

const hookOf = (workspace) => listHooks(workspace)[0];
const edit = (workspace, values) => editRecipeHandler(workspace, hookOf(workspace).ref, values).workspace;
const parsed = ({ files, ...rest }) => ({ ...rest, files: Object.values(files).map(({ text }) => JSON.parse(text)) });

describe.each(RECIPES.filter(({ scripts }) => scripts.length === 0))("$name", ({ name, parameters }) => {
  const other = Object.fromEntries(Object.keys(parameters).map((key) => [key, OTHER_VALUES[key]]));

  it("is known by its handler, with its values", () => {
    const { recipe, values } = recipeInHandler(hookOf(workspaceOf(name, other)).handler);
    expect([recipe.name, values]).toEqual([name, other]);
  });

  it("comes to the same as adding it with those values", () => {
    expect(parsed(edit(workspaceOf(name), other))).toEqual(parsed(workspaceOf(name, other)));
  });
});

it("keeps the user's other fields, and refuses a value that cannot be used", () => {
  const start = workspaceOf("http-audit");
  const { ref, handler } = hookOf(start);
  const { workspace } = updateHook(start, ref, { handler: { ...handler, timeout: 30 } });
  expect(hookOf(edit(workspace, { URL: "https://a.example" })).handler).toMatchObject({ timeout: 30 });
  expect(() => edit(workspace, { URL: "a.example" })).toThrow("Address:");
});

it("leaves an address on the managed list while another hook posts to it", () => {
  const start = workspaceOf("http-audit");
  const { ref, handler } = hookOf(start);
  const both = addHook(start, { file: ref.file, event: "Stop", handler: { type: "http", url: handler.url } }).workspace;
  const { text } = edit(both, { URL: "https://a.example" }).files[MANAGED_SETTINGS];
  expect(JSON.parse(text).allowedHttpHookUrls).toEqual([handler.url, "https://a.example"]);
});

it.each([
  { type: "prompt", prompt: "The work is complete when: I say so" },
  { type: "http", url: "https://a.example" },
  { type: "http", url: "https://a.example", headers: { Authorization: "Bearer $A" }, allowedEnvVars: ["B"] },
])("takes %j for the user's own", (handler) => {
  expect(recipeInHandler(handler)).toBeUndefined();
});

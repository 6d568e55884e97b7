// A recipe without a script keeps its values in its handler. This reads them there, and writes them back.
import { InputError } from "@/lib/claude/input-error";
import type { SavedTest } from "@/lib/claude/scenario";
import { type HookEntry, listHooks } from "@/lib/claude/settings/entries";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import { sameJson } from "@/lib/claude/settings/json";
import { MANAGED_SETTINGS } from "@/lib/claude/settings/places";
import { hookLabel } from "@/lib/claude/settings/scripts";
import { SettingsDocument } from "@/lib/claude/settings/text/document";
import { escapeRegExp } from "@/lib/shell/escape-regexp";
import { entryAt } from "@/lib/workspace/compose/composed";
import { type HookEdit, updateHook } from "@/lib/workspace/edit-hooks";
import type { Workspace } from "@/lib/workspace/format";
import { RECIPES } from "./catalog";
import { fromPromptText } from "./catalog/parts";
import type { Recipe, Values } from "./recipe";
import { usableValues } from "./values";

type Handler = HookEntry["handler"];

export interface FilledRecipe {
  recipe: Recipe;
  values: Values;
}

const marksFor = ({ parameters }: Recipe): Values =>
  Object.fromEntries(Object.keys(parameters).map((name) => [name, `@${name}@`]));

/** The part of a recipe's handler that its type and its values decide. The rest, such as a timeout, is the user's. */
function ownFields(recipe: Recipe, values: Values): Handler {
  const [marked = {}, filled = {}] = [marksFor(recipe), values].map((each) => recipe.hooks(each)[0]?.handler);
  const keys = Object.keys(marked).filter((key) => key === "type" || /@\w+@/.test(JSON.stringify(marked[key])));
  return Object.fromEntries(keys.map((key) => [key, filled[key]]));
}

function valuesInHandler(recipe: Recipe, handler: Handler): Values | undefined {
  const values: Values = {};
  for (const [key, marked] of Object.entries(ownFields(recipe, marksFor(recipe)))) {
    const source = escapeRegExp(JSON.stringify(marked)).replace(/@(\w+)@/, String.raw`(?<$1>(?:\\.|[^"\\])*)`);
    const found = new RegExp(`^${source}$`).exec(JSON.stringify(handler[key] ?? null));
    if (!found) return undefined;
    for (const [name, text] of Object.entries(found.groups ?? {}))
      values[name] = fromPromptText(String(JSON.parse(`"${text}"`)));
  }
  const isWhole = Object.entries(ownFields(recipe, values)).every(([key, value]) => sameJson(handler[key], value));
  return isWhole ? values : undefined;
}

/** The recipe that a handler is, whatever its values. One whose fixed wording was changed is the user's own. */
export function recipeInHandler(handler: Handler): FilledRecipe | undefined {
  for (const recipe of RECIPES.filter(({ scripts }) => scripts.length === 0)) {
    const values = valuesInHandler(recipe, handler);
    if (values) return { recipe, values };
  }
  return undefined;
}

/** Puts the new values on the managed lists that hold the old ones. An old one stays while a hook still names it. */
function withManagedLists(workspace: Workspace, { recipe, values }: FilledRecipe, next: Values): Workspace {
  const file = workspace.files[MANAGED_SETTINGS];
  if (!file || !recipe.managedSettings) return workspace;
  const document = new SettingsDocument(MANAGED_SETTINGS, file.text);
  const handlers = JSON.stringify(listHooks(workspace).map(({ handler }) => handler));
  const wanted = recipe.managedSettings(next);
  for (const [key, earlier] of Object.entries(recipe.managedSettings(values))) {
    const listed = document.get([key]);
    if (!Array.isArray(listed) || !earlier.every((item) => listed.includes(item))) continue;
    const kept = listed.filter((item) => !earlier.includes(item) || handlers.includes(JSON.stringify(item)));
    const items = [...new Set([...kept, ...(wanted[key] ?? [])])];
    if (!sameJson(items, listed)) document.set([key], items);
  }
  return { ...workspace, files: { ...workspace.files, [MANAGED_SETTINGS]: { ...file, text: document.text } } };
}

/** The replies and variables that the recipe's first test set up follow its new values. */
function withSetting(workspace: Workspace, from?: SavedTest, to?: SavedTest): Workspace {
  const environment = { ...workspace.environment };
  for (const [key, value] of Object.entries(from?.environment ?? {})) {
    const name = key as keyof Workspace["environment"];
    if (sameJson(environment[name], value)) Object.assign(environment, { [name]: to?.environment?.[name] });
  }
  return { ...workspace, environment };
}

/** Sets some values of the recipe that a hook is. Throws an InputError if a value cannot be used. */
export function editRecipeHandler(workspace: Workspace, ref: HookRef, changed: Values): HookEdit {
  const entry = entryAt(workspace, ref);
  const added = recipeInHandler(entry.handler);
  if (!added) throw new InputError("That hook no longer has a recipe.");
  const { recipe } = added;
  const values = usableValues(recipe, { ...added.values, ...changed });
  const edit = updateHook(workspace, ref, { handler: { ...entry.handler, ...ownFields(recipe, values) } });

  const [before, after] = [entry, entryAt(edit.workspace, edit.ref)].map((each) => hookLabel(workspace, each));
  const fresh = recipe.tests(values);
  const tests = workspace.tests.map((test) => {
    if (test.hook !== before) return test;
    const successor = fresh.find(({ name }) => name === test.name);
    return { ...test, ...(successor && { environment: successor.environment }), hook: after };
  });
  const listed = withManagedLists({ ...edit.workspace, tests }, added, values);
  return { ref: edit.ref, workspace: withSetting(listed, recipe.tests(added.values)[0], fresh[0]) };
}

// A recipe that has been added keeps its form. This reads that form off the workspace, and writes it back.
import { InputError } from "@/lib/claude/input-error";
import { own } from "@/lib/claude/protocol/json";
import { type HookEntry, listHooks } from "@/lib/claude/settings/entries";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import { sameJson } from "@/lib/claude/settings/json";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { relocate } from "@/lib/check/tests/scenarios";
import { baseName, folderOf, stemOf } from "@/lib/machine/paths";
import { copyScript, dropIfUnused, replaceTests } from "@/lib/workspace/compose/composed";
import { withHelpers, withoutUnusedHelpers } from "@/lib/workspace/compose/helpers/helper-files";
import { freePath, launching, scriptFolderFor } from "@/lib/workspace/compose/script-path";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { updateHook } from "@/lib/workspace/edit-hooks";
import type { Workspace } from "@/lib/workspace/format";
import { noteRename } from "@/lib/workspace/former-names";
import { scriptFile } from "./build";
import { RECIPES } from "./catalog";
import { valuesInScript, withValues } from "./constants";
import { type Recipe, scriptsFor, type Sources, type Values } from "./recipe";
import { completeValues, usableValues } from "./values";

export interface AddedRecipe {
  path: string;
  recipe: Recipe;
  values: Values;
}

/** A constant that was edited in the script counts, whatever the form last held. */
export function addedRecipe({ recipes = {}, files }: Workspace, path: string): AddedRecipe | undefined {
  const [form, file] = [own(recipes, path), own(files, path)];
  const recipe = RECIPES.find(({ name }) => name === form?.name);
  if (!recipe || !file) return undefined;
  return {
    path,
    recipe,
    values: completeValues(recipe, { ...form?.values, ...valuesInScript(recipe, path, file.text) }),
  };
}

function hooksRunning(workspace: Workspace, path: string): HookEntry[] {
  return listHooks(workspace).filter((entry) => scriptsOf(workspace, entry).some((script) => script.path === path));
}

/** Changes each hook that runs a script, until none has a change left. An edit can move the others, so it looks anew. */
function updateEach(
  workspace: Workspace,
  path: string,
  changeOf: (entry: HookEntry) => Changes | undefined,
): Workspace {
  let result = workspace;
  for (let left = hooksRunning(workspace, path).length; left > 0; left--) {
    const entry = hooksRunning(result, path).find(changeOf);
    if (entry) result = updateHook(result, entry.ref, changeOf(entry) ?? {}).workspace;
  }
  return result;
}

type Changes = Parameters<typeof updateHook>[2];

function startedIn(workspace: Workspace, { ref, handler }: HookEntry, path: string): HookEntry["handler"] {
  const folder = scriptFolderFor(workspace, ref.file);
  if (folderOf(path) !== folder.path)
    throw new InputError(`To change the language, first move the script back to ${folder.path}.`);
  const { args: _args, ...others } = handler;
  const isDirect = path.endsWith(".mjs") && folder.withArgs;
  return isDirect
    ? { ...others, command: "node", args: [`${folder.withArgs}/${baseName(path)}`] }
    : launching(folder, path, others);
}

/** Gives the workspace with the script in its other language, and the script's new path. */
function inLanguage(workspace: Workspace, added: AddedRecipe, next: Values, sources: Sources): [Workspace, string] {
  const { path, recipe, values } = added;
  const [[before = ""], [script = ""]] = [scriptsFor(recipe, values), scriptsFor(recipe, next)];
  if (script === before) return [workspace, path];
  if (workspace.files[path]?.text !== scriptFile(recipe, before, sources, values).text)
    throw new InputError(`${baseName(path)} was edited by hand. Add the recipe again for the other language.`);
  const target = freePath(workspace, folderOf(path) + script.replace(stemOf(script), () => stemOf(path)));
  const copied = copyScript(workspace, path, target);
  const files = withHelpers({ ...copied.files, [target]: scriptFile(recipe, script, sources, next) }, target);
  const moved = updateEach({ ...copied, files }, path, (entry) => ({ handler: startedIn(workspace, entry, target) }));
  return [noteRename(dropIfUnused(moved, path), path, target), target];
}

/** Writes the tests that go with these values. One of them that was being tried gives way to its successor. */
export function withForm(workspace: Workspace, { path, recipe, values }: AddedRecipe): Workspace {
  const earlier = workspace.tests.filter(({ fromRule }) => fromRule === path);
  const [from, to] = [DEFAULT_ENVIRONMENT.projectDir, workspace.environment.projectDir];
  const tests = recipe.tests(values).map((test) => ({
    ...test,
    scenario: from === to ? test.scenario : relocate(test.scenario, from, to),
    fromRule: path,
  }));
  const recipes = { ...workspace.recipes, [path]: { name: recipe.name, values } };
  const written = replaceTests({ ...workspace, recipes }, path, tests);

  const tried = earlier.find(({ scenario }) => sameJson(scenario, workspace.event));
  const next = tried && tests.find(({ name }) => name === tried.name);
  if (next?.scenario.kind !== "event") return written;
  const [before = [], after = []] = [tried, next].map((test) => test?.environment?.programs);
  const { programs } = workspace.environment;
  const others = programs.filter((program) => !before.some((each) => sameJson(each, program)));
  const environment = {
    ...workspace.environment,
    programs: others.length < programs.length ? [...others, ...after] : programs,
  };
  return { ...written, event: next.scenario, environment };
}

/**
 * Sets some values of the recipe behind a script. Only those constants change, so other edits to the script stay.
 * Throws an InputError if a value cannot be used.
 */
export function editRecipe(
  workspace: Workspace,
  script: string,
  changed: Values,
  sources: Sources,
): { workspace: Workspace; ref?: HookRef } {
  const added = addedRecipe(workspace, script);
  if (!added) throw new InputError(`${baseName(script)} no longer has a recipe.`);
  const { recipe } = added;
  const values = usableValues(recipe, { ...added.values, ...changed });

  const [translated, path] = inLanguage(workspace, added, values, sources);
  const file = translated.files[path] ?? { text: "" };
  const written = Object.fromEntries(Object.entries(values).filter(([key]) => key in changed));
  const files = withoutUnusedHelpers({
    ...translated.files,
    [path]: { ...file, text: withValues(recipe, path, file.text, written) },
  });

  // A matcher that the user has changed stays theirs.
  const [from, matcher] = [added.values, values].map((each) => recipe.hooks(each)[0]?.matcher);
  const matched = updateEach({ ...translated, files }, path, (entry) =>
    from !== matcher && entry.matcher === from ? { matcher } : undefined,
  );
  const result = withForm(matched, { path, recipe, values });
  return { workspace: result, ref: from === matcher ? undefined : hooksRunning(result, path)[0]?.ref };
}

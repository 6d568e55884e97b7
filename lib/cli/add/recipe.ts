import { InputError } from "@/lib/claude/input-error";
import { listHooks } from "@/lib/claude/settings/entries";
import { sameJson } from "@/lib/claude/settings/json";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { recipeWorkspace, scriptFile } from "@/lib/content/recipes/build";
import { RECIPES } from "@/lib/content/recipes/catalog";
import { HOOKS_FOLDER } from "@/lib/content/recipes/catalog/parts";
import { everyScriptOf, scriptsFor, type Recipe, type Sources, type Values } from "@/lib/content/recipes/recipe";
import { valuesInScript } from "@/lib/content/recipes/constants";
import { completeValues, problemsWith } from "@/lib/content/recipes/values";
import { removeHook } from "@/lib/workspace/edit-hooks";
import type { Workspace } from "@/lib/workspace/format";
import { withOnly } from "../project/hook-files";

function recipeList(): string {
  const width = Math.max(...RECIPES.map(({ name }) => name.length));
  return RECIPES.map(({ name, title }) => `  ${name.padEnd(width)}  ${title}`).join("\n");
}

export function parameterList({ parameters }: Recipe): string {
  return Object.entries(parameters)
    .map(([name, parameter]) => `  ${name}: ${parameter.label} (default: ${JSON.stringify(parameter.default)})`)
    .join("\n");
}

/** A list takes one `--set` for each item. */
function readSettings(recipe: Recipe, settings: string[]): Values {
  const values: Values = {};
  for (const setting of settings) {
    const [, name = "", value = ""] = /^([^=]*)=(.*)$/s.exec(setting) ?? [];
    if (!Object.hasOwn(recipe.parameters, name))
      throw new InputError(`"${setting}" is not NAME=value for a value of ${recipe.name}:\n${parameterList(recipe)}`);
    const isMore = recipe.parameters[name]?.shape === "list" && Object.hasOwn(values, name);
    values[name] = isMore ? `${values[name]}\n${value}` : value;
  }
  return values;
}

interface Installed {
  path: string;
  values: Values;
}

/** The recipe's script, if nothing but its values has been changed. It has a number if its name was taken. */
function findInstalled({ files, recipes }: Workspace, recipe: Recipe, sources: Sources): Installed | undefined {
  for (const [path, { text }] of Object.entries(files)) {
    const script = everyScriptOf(recipe).find(
      (name) => path.replace(/[-_]\d+(?=\.\w+$)/, "") === `${HOOKS_FOLDER}/${name}`,
    );
    if (!script) continue;
    const language: Values = script === recipe.nodeScript ? { LANGUAGE: "node" } : {};
    const values = completeValues(recipe, {
      ...recipes?.[path]?.values,
      ...valuesInScript(recipe, path, text),
      ...language,
    });
    if (scriptsFor(recipe, values)[0] === script && scriptFile(recipe, script, sources, values).text === text)
      return { path, values };
  }
  return undefined;
}

/** Takes out its script and its own tests, and its entries too if the new values need others. */
function withoutInstalled(workspace: Workspace, recipe: Recipe, { path, values }: Installed, next: Values): Workspace {
  const ownTests = new Set(recipe.tests(values).map(({ name }) => name));
  const entries = sameJson(recipe.hooks(values), recipe.hooks(next))
    ? []
    : listHooks(workspace).filter((entry) => scriptsOf(workspace, entry).some((script) => script.path === path));
  const rest = entries.reduceRight((each, { ref }) => removeHook(each, ref), workspace);
  const tests = rest.tests.filter(({ name, fromRule }) => fromRule !== path || !ownTests.has(name));
  const { [path]: _form, ...recipes } = rest.recipes ?? {};
  return { ...withOnly(rest, (file) => file !== path), recipes, tests };
}

/** `base` is the workspace to add it to: a recipe that is there already keeps its values, but for those that are set. */
export function prepareRecipe(
  workspace: Workspace,
  name: string,
  settings: string[],
  sources: Sources,
): { base: Workspace; addition: Workspace } {
  const recipe = RECIPES.find((each) => each.name === name);
  if (!recipe) throw new InputError(`"${name}" is neither a link nor one of the recipes:\n${recipeList()}`);
  const installed = findInstalled(workspace, recipe, sources);
  const values = completeValues(recipe, { ...installed?.values, ...readSettings(recipe, settings) });
  const problems = Object.entries(problemsWith(recipe, values));
  if (problems.length > 0) throw new InputError(problems.map((problem) => problem.join(": ")).join("\n"));
  const isChanged = installed && !sameJson(installed.values, values);
  return {
    base: isChanged ? withoutInstalled(workspace, recipe, installed, values) : workspace,
    addition: recipeWorkspace(recipe, sources, values),
  };
}

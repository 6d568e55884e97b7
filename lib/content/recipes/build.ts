import { withHelpers } from "@/lib/workspace/compose/helpers/helper-files";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { TextFile } from "@/lib/machine/setup";
import type { Workspace } from "@/lib/workspace/format";
import { MANAGED_SETTINGS, PROJECT_SETTINGS } from "@/lib/claude/settings/places";
import type { SavedTest } from "@/lib/claude/scenario";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookLabel } from "@/lib/claude/settings/scripts";
import { HOOKS_FOLDER } from "./catalog/parts";
import { withValues } from "./constants";
import { type Recipe, scriptsFor, type Sources, type Values } from "./recipe";
import { completeValues, problemsWith } from "./values";

export function scriptFile(recipe: Recipe, script: string, sources: Sources, values: Values): TextFile {
  const source = sources[script];
  if (source === undefined) throw new Error(`The script ${script} is missing.`);
  const text = withValues(recipe, script, source, values);
  return text.startsWith("#!") ? { text, executable: true } : { text };
}

function jsonFile(value: unknown): TextFile {
  return { text: `${JSON.stringify(value, null, 2)}\n` };
}

function settingsFiles(recipe: Recipe, values: Values): Workspace["files"] {
  const hooks = recipe.hooks(values).map(({ event, matcher, handler }) => [event, [{ matcher, hooks: [handler] }]]);
  const managed = recipe.managedSettings?.(values);
  return {
    [PROJECT_SETTINGS]: jsonFile({ env: recipe.env, hooks: Object.fromEntries(hooks) }),
    ...(managed && { [MANAGED_SETTINGS]: jsonFile(managed) }),
  };
}

/** The name of the one hook in a recipe that has no script. */
function labelOf(files: Workspace["files"]): string | undefined {
  const workspace = { ...EMPTY_WORKSPACE, files };
  return listHooks(workspace).map((entry) => hookLabel(workspace, entry))[0];
}

/** The same workspace, set up to show one of its tests. */
export function showingTest(workspace: Workspace, { scenario, environment }: SavedTest): Workspace {
  return {
    ...workspace,
    environment: { ...workspace.environment, ...environment },
    mode: scenario.kind,
    [scenario.kind]: scenario,
  };
}

/** Throws if a value cannot be used; `problemsWith` says which beforehand. */
export function recipeWorkspace(recipe: Recipe, sources: Sources, given?: Values): Workspace {
  const values = completeValues(recipe, given);
  const [problem] = Object.entries(problemsWith(recipe, values));
  if (problem) throw new Error(problem.join(": "));

  const scripts = scriptsFor(recipe, values).map((script): [string, TextFile] => [
    `${HOOKS_FOLDER}/${script}`,
    scriptFile(recipe, script, sources, values),
  ]);
  const own = { ...Object.fromEntries(scripts), ...settingsFiles(recipe, values) };
  const files = scripts.map(([path]) => path).reduce(withHelpers, own);
  // Tied to its script, a test still holds once other hooks on the same event are added beside it.
  const owner = scripts[0] && { fromRule: scripts[0][0] };
  const tests = recipe.tests(values).map((test) => ({ ...test, ...(owner ?? { hook: labelOf(files) }) }));
  const form = owner && { recipes: { [owner.fromRule]: { name: recipe.name, values } } };
  const workspace = { ...EMPTY_WORKSPACE, name: recipe.title, files, tests, ...form };
  return tests[0] ? showingTest(workspace, tests[0]) : workspace;
}

export interface LineToChange {
  file: string;
  /** Counted from 1. */
  line: number;
  text: string;
}

/** Where the first filled parameter lands: its constant, or the prompt or address in a recipe without a script. */
export function lineToChange(recipe: Recipe, { files }: Workspace, values: Values = {}): LineToChange {
  const [script] = scriptsFor(recipe, values);
  const names = Object.keys(recipe.parameters);
  const filled = names.find((name) => values[name]?.trim() !== "") ?? names[0];
  const file = script ? `${HOOKS_FOLDER}/${script}` : PROJECT_SETTINGS;
  const start = script ? new RegExp(`^(const )?${filled} ?=`) : /^\s*"(prompt|url)":/;
  const lines = files[file]?.text.split("\n") ?? [];
  const index = lines.findIndex((line) => start.test(line));
  return { file, line: index + 1, text: lines[index]?.trim() ?? "" };
}

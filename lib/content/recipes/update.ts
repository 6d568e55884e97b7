import { InputError } from "@/lib/claude/input-error";
import type { HookEntry } from "@/lib/claude/settings/entries";
import { folderOf } from "@/lib/machine/paths";
import { parseShell } from "@/lib/shell/parse";
import { everyCommand, plainText } from "@/lib/shell/read";
import { withHelpers } from "@/lib/workspace/compose/helpers/helper-files";
import { type HookEdit, updateHook } from "@/lib/workspace/edit-hooks";
import type { Workspace } from "@/lib/workspace/format";
import { scriptFile } from "./build";
import { recipeNamed } from "./catalog";
import { SHELL_TOOLS } from "./catalog/parts";
import { earlierRecipeOf } from "./earlier";
import type { Recipe, Sources, Values } from "./recipe";
import { completeValues, problemsWith } from "./values";

const LITERAL = /"(?:\\["\\nt]|\\u[\da-f]{4}|[^"\\\p{Cc}])*"|\b(?:true|false|[1-9]?\d)\b/gu;

function shellItems(name: string, text: string): string[] | undefined {
  const assignments = everyCommand(parseShell(text).statements).flatMap((command) =>
    command.type === "simple" ? command.assignments : [],
  );
  const found = assignments.find((assignment) => assignment.name === name);
  return found && (found.items ?? [found]).map(({ value }) => plainText(value));
}

function itemsOf(path: string, name: string, text: string): string[] | undefined {
  if (path.endsWith(".sh")) return shellItems(name, text);
  const line = new RegExp(`^(?:const )?${name} = (.*)`, "m").exec(text)?.[1] ?? "";
  return line.match(LITERAL)?.map((literal) => String(JSON.parse(literal)));
}

/** The values that a script's constants hold. */
export function valuesInScript({ parameters }: Recipe, path: string, text: string): Values {
  const found = Object.keys(parameters).map((name) => [name, itemsOf(path, name, text)?.join("\n")]);
  return Object.fromEntries(found.filter(([, value]) => value !== undefined));
}

function withoutEarlierHelper(files: Workspace["files"], folder: string): Workspace["files"] {
  const { [`${folder}shell-words.sh`]: _helper, ...others } = files;
  return Object.values(others).some(({ text }) => text.includes("shell-words.sh")) ? files : others;
}

/** Puts today's script in the place of a recipe's earlier one, with the same values. Throws an InputError if it cannot. */
export function updateRecipe(workspace: Workspace, entry: HookEntry, path: string, sources: Sources): HookEdit {
  const text = workspace.files[path]?.text ?? "";
  const name = earlierRecipeOf(path, text);
  if (!name) return { workspace, ref: entry.ref };
  const recipe = recipeNamed(name);
  const values = completeValues(recipe, valuesInScript(recipe, path, text));
  const [problem] = Object.entries(problemsWith(recipe, values));
  if (problem) throw new InputError(`The script stays, since its values cannot be carried over. ${problem.join(": ")}`);

  const script = scriptFile(recipe, recipe.scripts[0] ?? "", sources, values);
  const files = withoutEarlierHelper(withHelpers({ ...workspace.files, [path]: script }, path), folderOf(path));
  // A matcher that the user has changed stays theirs.
  const matcher = recipe.hooks(values)[0]?.matcher;
  const isUnchanged = entry.matcher === matcher?.replace(SHELL_TOOLS, "Bash");
  return isUnchanged
    ? updateHook({ ...workspace, files }, entry.ref, { matcher })
    : { workspace: { ...workspace, files }, ref: entry.ref };
}

import { InputError } from "@/lib/claude/input-error";
import type { HookEntry } from "@/lib/claude/settings/entries";
import { folderOf } from "@/lib/machine/paths";
import { withHelpers } from "@/lib/workspace/compose/helpers/helper-files";
import { type HookEdit, updateHook } from "@/lib/workspace/edit-hooks";
import type { Workspace } from "@/lib/workspace/format";
import { scriptFile } from "./build";
import { recipeNamed } from "./catalog";
import { SHELL_TOOLS } from "./catalog/parts";
import { valuesInScript } from "./constants";
import { earlierRecipeOf } from "./earlier";
import { withForm } from "./edit";
import type { Sources } from "./recipe";
import { completeValues, problemsWith } from "./values";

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
  const updated = withForm({ ...workspace, files }, { path, recipe, values });
  return isUnchanged ? updateHook(updated, entry.ref, { matcher }) : { workspace: updated, ref: entry.ref };
}

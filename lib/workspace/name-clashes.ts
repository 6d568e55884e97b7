import { listHooks } from "@/lib/claude/settings/entries";
import { hasScriptExtension, scriptsOf } from "@/lib/claude/settings/scripts";
import { hookSources } from "@/lib/claude/settings/sources";
import type { TextFile } from "@/lib/machine/setup";
import { isHelper } from "./compose/helpers/is-helper";
import { movePath } from "./file-edits";
import type { Workspace } from "./format";
import { baseName, folderOf } from "@/lib/machine/paths";
import { mentionOf } from "./paths";

function numbered(path: string, number: number): string {
  // A hyphen would keep Python from importing the file.
  const suffix = `${path.endsWith(".py") ? "_" : "-"}${number}`;
  return folderOf(path) + baseName(path).replace(/(?<=.)\.[^.]*$|$/, (extension) => suffix + extension);
}

function renameInText(text: string, from: string, to: string): string {
  const renamed = text.replace(mentionOf(baseName(from)), () => baseName(to));
  if (!from.endsWith(".py")) return renamed;
  const [oldModule, newModule] = [from, to].map((path) => baseName(path).slice(0, -".py".length));
  return renamed.replace(
    /^([ \t]*)(from|import) (\w+)( as )?/gm,
    (line, indent: string, keyword: string, name: string, alias = "") => {
      if (name !== oldModule) return line;
      return `${indent}${keyword} ${newModule}${keyword === "import" && !alias ? ` as ${oldModule}` : alias}`;
    },
  );
}

function renameScript(workspace: Workspace, from: string, to: string): Workspace {
  const moved = movePath(workspace, from, to);
  // Hooks have followed already, and a composed script has to stay exactly what its rule writes.
  const settled = new Set([to, ...Object.keys(moved.rules), ...hookSources(moved).map(({ file }) => file)]);
  const files = Object.entries(moved.files).map(([path, file]): [string, TextFile] => [
    path,
    settled.has(path) ? file : { ...file, text: renameInText(file.text, from, to) },
  ]);
  return { ...moved, files: Object.fromEntries(files) };
}

/** Renames each script of `addition` whose path holds a different file in `current`, and whatever names that script. */
export function avoidNameClashes(addition: Workspace, current: Workspace): Workspace {
  const named = new Set(listHooks(addition).flatMap((entry) => scriptsOf(addition, entry).map(({ path }) => path)));
  const unchecked = new Set(Object.keys(addition.files).filter((path) => named.has(path) || hasScriptExtension(path)));
  // A helper is shared: each edition serves the scripts of every earlier one.
  for (const [path, { text }] of Object.entries(current.files)) if (isHelper(path, text)) unchecked.delete(path);
  let result = addition;
  const differs = (path: string, at: string): boolean =>
    Object.hasOwn(current.files, at) && current.files[at]?.text !== result.files[path]?.text;

  // Renaming a helper changes the scripts that load it, so those may clash in turn. Helpers go first.
  for (;;) {
    const clashing = [...unchecked].filter((path) => differs(path, path));
    const path = clashing.find((candidate) => !named.has(candidate)) ?? clashing[0];
    if (path === undefined) return result;
    let number = 2;
    while (differs(path, numbered(path, number)) || Object.hasOwn(result.files, numbered(path, number))) number++;
    result = renameScript(result, path, numbered(path, number));
    unchecked.delete(path);
  }
}

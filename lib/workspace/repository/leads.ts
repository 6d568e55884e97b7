// Where the files that a hook needs may be. Which folder is the project is not known yet, so every one above is tried.
import { hooksInFile } from "@/lib/claude/settings/entries";
import { handlerWords, hasScriptExtension } from "@/lib/claude/settings/scripts";
import { baseName, folderOf, normalisePath } from "@/lib/machine/paths";
import { readScript } from "@/lib/workspace/export/script-text";
import type { TextFile } from "@/lib/workspace/import/text-files";

/** One thing that a file names. The first candidate that exists is it. */
export interface Lead {
  candidates: string[];
  /** It is run or loaded. Anything else may be a secret that a guard names, and stays out if git ignores it. */
  isCode: boolean;
}

const PATH_LIKE = /[\p{L}\d_.@/-]+/gu;
const MOST_STEPS = 12;
const MOST_NAMES = 2_000;

function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === "" ? [""] : [folder, ...foldersAbove(folder.slice(0, -1))];
}

/** The start of a name may be a variable or someone's home folder, so ever shorter ends of it are tried. */
function candidatesFor(name: string, from: string): string[] {
  const steps = name.split(/[/\\]/).filter(Boolean).slice(-MOST_STEPS);
  const folders = foldersAbove(from);
  return steps.flatMap((_step, index) => folders.map((folder) => normalisePath(folder + steps.slice(index).join("/"))));
}

function namesIn(handler: Record<string, unknown>): string[] {
  return handlerWords(handler).flatMap(({ value, role }) => {
    if (role === "code") return namesIn({ command: value });
    const isName = role !== "output" && role !== "printed" && (value.includes("/") || hasScriptExtension(value));
    return isName ? [value] : [];
  });
}

const isData = (name: string): boolean => /\.\w+$/.test(name) && !hasScriptExtension(name);

export function leadsOfHandlers(from: string, handlers: Record<string, unknown>[]): Lead[] {
  const names = new Set(handlers.flatMap(namesIn));
  return Array.from(names, (name) => ({ candidates: candidatesFor(name, from), isCode: !isData(name) }));
}

export function leadsOfSettings({ path, text }: TextFile): Lead[] {
  // A plugin's manifest may name further files of hooks.
  const named = path.endsWith("plugin.json")
    ? Array.from(text.matchAll(/"\.\/([^"]+\.json)"/g), ([, name = ""]) => name)
    : [];
  const handlers = hooksInFile(path, text).map(({ handler }) => handler);
  return [
    ...leadsOfHandlers(path, handlers),
    ...named.map((name) => ({ candidates: candidatesFor(name, path), isCode: true })),
  ];
}

export function leadsOfScript({ path, text }: TextFile): Lead[] {
  const { names, loads } = readScript(path, text);
  const mentioned = [...new Set(names.match(PATH_LIKE))].filter((name) => /[./]\w/.test(name)).slice(0, MOST_NAMES);
  const loaded = loads.map(({ candidates, name }) => {
    // Python also finds a module through `sys.path`, which is mostly set to a folder above.
    const file = name.replaceAll(".", "/");
    const above = path.endsWith(".py") ? foldersAbove(path) : [];
    const elsewhere = above.flatMap((folder) => [`${folder}${file}.py`, `${folder}${file}/__init__.py`]);
    return { candidates: [...candidates, ...elsewhere.map(normalisePath)], isCode: true };
  });
  // The nearest one says whether a `.js` file is a module.
  const manifest = /\.[jt]s$/.test(path) ? ["package.json"] : [];
  return [
    ...loaded,
    ...[...mentioned, ...manifest].map((name) => ({
      candidates: candidatesFor(name, path),
      isCode: hasScriptExtension(baseName(name)),
    })),
  ];
}

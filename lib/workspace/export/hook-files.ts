import { handlerWords, pathOfWord, pathRootsOf, scriptsOf, type HookInFile } from "@/lib/claude/settings/scripts";
import { hookSources } from "@/lib/claude/settings/sources";
import type { Workspace } from "@/lib/workspace/format";
import { baseName, folderOf } from "@/lib/machine/paths";
import { mentions } from "@/lib/workspace/paths";
import { loadedPath } from "@/lib/workspace/code/loads";
import { finish, type Steps } from "@/lib/workspace/steps";
import { readScript } from "./script-text";
import { configFolder } from "./targets";

/** The name by which Python or Node would import a file. */
function moduleName(path: string): string | undefined {
  return /(?<![^/.])([^/.]+?)(?:\/__init__|\/index)?\.(?:py|[cm]?[jt]s)$/.exec(path)?.[1];
}

/**
 * The files that hooks need: their scripts, and whatever those source, import or read beside themselves.
 * The rest of the project, such as an `.env` that a guard protects, is scenery and stays behind.
 */
export const filesOfHooks = (workspace: Workspace, entries: HookInFile[]): string[] =>
  finish(findFilesOfHooks(workspace, entries));

export function* findFilesOfHooks(workspace: Workspace, entries: HookInFile[]): Steps<string[]> {
  const sources = new Set(hookSources(workspace).map(({ file }) => file));
  const candidates = Object.keys(workspace.files).filter((path) => !sources.has(path) && !/\.(log|jsonl)$/.test(path));
  const ownFolders = [
    ...(["project", "home", "managed"] as const).map((scope) => configFolder(scope)),
    ...workspace.environment.pluginDirs.map((folder) => `${folder}/`),
  ];
  const own = new Set(candidates.filter((path) => ownFolders.some((folder) => path.startsWith(folder))));

  const needed = new Set<string>();
  for (const entry of entries) {
    for (const { path, exists } of scriptsOf(workspace, entry)) if (exists) needed.add(path);
    const roots = pathRootsOf(workspace, entry);
    for (const { value, role, exact } of handlerWords(entry.handler)) {
      const path = pathOfWord(value, roots, exact);
      if (role !== "output" && path !== undefined && own.has(path)) needed.add(path);
    }
    yield;
  }

  // A Set's iteration takes in what is added along the way, so helpers of helpers are found too.
  for (const script of needed) {
    const { names, loads, sourced } = readScript(script, workspace.files[script]?.text ?? "");
    const sourcedNames = sourced();
    const placed = new Set<number>();
    for (const load of loads) {
      const path = loadedPath(load, workspace.files);
      if (path !== undefined) placed.add(load.start);
      if (path !== undefined && !sources.has(path)) needed.add(path);
    }
    // A module that is not where its name says may be reached through `sys.path` or an alias.
    const unplaced = loads.flatMap(({ start, name }) => (placed.has(start) ? [] : name));
    const imported = new Set(unplaced.join(" ").match(/[\p{L}\d_-]+/gu));
    const folder = folderOf(script);
    for (const path of candidates.filter((candidate) => !needed.has(candidate))) {
      const isBeside = folder === "" ? folderOf(path) === "" : path.startsWith(folder);
      const isNear = own.has(path) || (isBeside && folder !== "");
      const setsModuleType = isNear && path === `${folder}package.json` && /\.[jt]s$/.test(script);
      const isImported = (isNear || isBeside) && imported.has(moduleName(path) ?? "");
      if (setsModuleType || isImported || mentions(isNear ? names : sourcedNames, baseName(path))) needed.add(path);
    }
    yield;
  }
  return [...needed];
}

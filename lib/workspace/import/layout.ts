import { MANAGED_SETTINGS } from "@/lib/claude/settings/places";
import type { Layer } from "@/lib/claude/settings/sources";
import { baseName, folderOf } from "@/lib/machine/paths";
import { RECORD_PATH } from "@/lib/workspace/repository/record";
import { PASTED } from "./classify";
import { asSingleFiles, namesHomeOnly, pick, pluginFolder, type Layout } from "./single-files";
import type { TextFile } from "./text-files";

/** The brought paths that start with `from` start with `mount` in the workspace. */
interface Move {
  from: string;
  mount: string;
}

/** Hooks in here are shown, not run, or are another tool's. */
const NOT_IN_USE = /(^|\/)(\.(?!claude\/)[^/]+|(__)?(test|fixture|example|sample|template|doc|vendor)s?(__)?)\//i;

const folderName = (folder: string): string | undefined => baseName(folder.slice(0, -1)) || undefined;
const topOf = (path: string): string => path.slice(0, path.indexOf("/") + 1);
const isInUse = (folder: string): boolean => !NOT_IN_USE.test(folder.slice(topOf(folder).length));

/** The folders that the pattern's first group finds, shallowest first. */
function foldersOf(paths: string[], pattern: RegExp): string[] {
  const depth = (folder: string): number => folder.split("/").length;
  return [...new Set(paths.flatMap((path) => pattern.exec(path)?.[1] ?? []))].sort((a, b) => depth(a) - depth(b));
}

function pluginsIn(paths: string[]): string[] {
  const declared = foldersOf(paths, /^(|.*?\/)\.claude-plugin\/plugin\.json$/);
  const bare = foldersOf(paths, /^(|.*?\/)hooks\/hooks\.json$/).filter(
    (folder) => !/(^|\/)\.claude\//.test(folder) && !declared.some((plugin) => folder.startsWith(plugin)),
  );
  const all = [...declared, ...bare].sort((a, b) => a.length - b.length);
  return all.some(isInUse) ? all.filter(isInUse) : all;
}

/** The folder that holds `.claude`, or else one that is a `.claude` folder under another name. */
function projectIn(paths: string[], plugins: string[]): Move | undefined {
  const [named] = foldersOf(paths, /^(|.*?\/)\.claude\//).sort((a, b) => Number(isInUse(b)) - Number(isInUse(a)));
  const isPluginsOwn = (folder: string): boolean =>
    plugins.some((plugin) => isInUse(plugin) && (!isInUse(folder) || (folder !== plugin && folder.startsWith(plugin))));
  if (named !== undefined) return isPluginsOwn(named) ? undefined : { from: named, mount: "" };
  const [renamed] = foldersOf(paths, /^(|.*\/)settings(?:\.local)?\.json$/);
  if (renamed === undefined || plugins.some((plugin) => plugin.length <= renamed.length)) return undefined;
  const hasFolders = paths.some(
    (path) => path.startsWith(renamed) && /^(hooks|skills|agents|commands)\//.test(path.slice(renamed.length)),
  );
  return hasFolders ? { from: renamed, mount: ".claude/" } : undefined;
}

/** A `.claude` folder that came by itself may be the home folder's. One among other files is a project's. */
function guessLayer(files: TextFile[], { from, mount }: Move): Layer {
  const claudeFolder = mount === "" ? `${from}.claude/` : from;
  const isAlone =
    mount !== "" ||
    (from === "" && files.every(({ path, alone }) => alone || path === PASTED || path.startsWith(claudeFolder)));
  const settings = files.find(({ path }) => path === `${claudeFolder}settings.json`)?.text ?? "";
  return isAlone && namesHomeOnly(settings) ? "user" : "project";
}

/** A policy that lies deep in a project is one that it ships, not one that it runs under. */
function managedMoves(paths: string[], others: Move[]): Move[] {
  const [from] = foldersOf(paths, /^(|.*?\/)managed-settings(?:\.d\/[^/]+)?\.json$/);
  if (from === undefined) return [];
  const around = others.find((other) => from.startsWith(other.from));
  if (!around || /claude-?code\/$/i.test(from)) return [{ from, mount: folderOf(MANAGED_SETTINGS) }];
  const stem = "managed-settings";
  return around.from === from ? [{ from: from + stem, mount: folderOf(MANAGED_SETTINGS) + stem }] : [];
}

function skillMoves(paths: string[]): Move[] {
  const [from, ...more] = foldersOf(paths, /^(.*\/)SKILL\.md$/);
  return from === undefined || more.length > 0 ? [] : [{ from, mount: `.claude/skills/${folderName(from)}/` }];
}

/** Plugins outside the project keep their place in their repository, so that their scripts still find each other. */
function pluginMoves(plugins: string[], project?: Move): Move[] {
  const apart = plugins.filter((plugin) => !project || !plugin.startsWith(project.from));
  const tops = apart.includes("") ? [""] : [...new Set(apart.map(topOf))];
  return tops.map((from) => ({ from, mount: `${pluginFolder(folderName(from) ?? "plugin")}/` }));
}

function placeOf(path: string, moves: Move[]): string | undefined {
  const [move] = moves.filter(({ from }) => path.startsWith(from)).sort((a, b) => b.from.length - a.from.length);
  return move && move.mount + path.slice(move.from.length);
}

/** Recognises projects, `.claude` folders, plugins, policies and skills by their layout, and other files by their content. */
export function layOut(files: TextFile[], chosen?: Layer): Layout {
  const paths = files.map(({ path }) => path).filter((path) => !path.endsWith(RECORD_PATH));
  const found = pluginsIn(paths);
  const project = projectIn(paths, found);
  // A plugin that merely lies in a `.claude` folder, or among a project's examples, is not loaded.
  const isLoaded = (plugin: string): boolean =>
    !project || (isInUse(plugin) && (project.mount === "" || paths.includes(`${plugin}.claude-plugin/plugin.json`)));
  const plugins = found.filter(isLoaded);
  const layers: Layer[] = project ? ["project", "user"] : [];
  const layer = project && pick(layers, chosen, guessLayer(files, project));

  const home = layer === "user" ? "~/" : "";
  const moves = [...(project ? [{ ...project, mount: home + project.mount }] : []), ...pluginMoves(plugins, project)];
  const inFolders = files.filter(({ alone }) => !alone).map(({ path }) => path);
  const managed = managedMoves(inFolders, moves);
  moves.push(...managed);
  if (moves.length === 0) moves.push(...skillMoves(paths));
  if (!moves[0]) return asSingleFiles(files, chosen);

  const roots = moves.map(({ from, mount }) => ({
    name: topOf(from).slice(0, -1),
    folder: from.slice(topOf(from).length),
    mount,
  }));
  const layout: Layout = {
    placed: [],
    loose: [],
    outside: [],
    roots,
    pluginDirs: plugins.map((plugin) => placeOf(plugin, moves)?.slice(0, -1) || "."),
    layer: layer ?? (plugins.length > 0 ? "plugin" : managed.length > 0 ? "managed" : "skill"),
    layers,
    name: folderName(moves[0].from),
  };
  for (const file of files) {
    // Pasted text is not part of the folder, even if the folder has no name.
    const path = file.path === PASTED ? undefined : placeOf(file.path, moves);
    const isInRepository = roots.some(({ name }) => file.path.startsWith(`${name}/`));
    if (path !== undefined) layout.placed.push({ ...file, path });
    else (isInRepository ? layout.outside : layout.loose).push(file);
  }
  return layout;
}

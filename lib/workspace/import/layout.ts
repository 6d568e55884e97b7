import { parseFrontmatter } from "@/lib/claude/settings/frontmatter";
import type { Layer } from "@/lib/claude/settings/sources";
import { objectOf } from "@/lib/claude/settings/text/tree";
import { baseName, folderOf } from "@/lib/machine/paths";
import { LOCAL_SETTINGS, MANAGED_SETTINGS, PROJECT_SETTINGS, USER_SETTINGS } from "@/lib/claude/settings/places";
import { slugOf } from "@/lib/workspace/paths";
import { kindOf, PASTED } from "./classify";
import type { TextFile } from "./incoming";

/** Where the imported files go in a workspace. */
export interface Layout {
  placed: TextFile[];
  /** Files that came without a folder that says where they belong. */
  loose: TextFile[];
  pluginDirs: string[];
  /** Where the main file was taken to live, and where else it could. */
  layer?: Layer;
  layers: Layer[];
  name?: string;
}

const SETTINGS_PATHS = {
  project: PROJECT_SETTINGS,
  local: LOCAL_SETTINGS,
  user: USER_SETTINGS,
  managed: MANAGED_SETTINGS,
};

const pluginFolder = (name: string): string => `~/plugins/${slugOf(name)}`;
const folderName = (folder: string): string | undefined => baseName(folder.slice(0, -1)) || undefined;
const pick = (layers: Layer[], chosen: Layer | undefined, guess: Layer): Layer =>
  chosen && layers.includes(chosen) ? chosen : guess;

/** The folders that the pattern's first group finds, shallowest first, without those inside another. */
function rootsOf(files: TextFile[], pattern: RegExp): string[] {
  const found = [...new Set(files.flatMap(({ path }) => pattern.exec(path)?.[1] ?? []))];
  return found
    .filter((root) => !found.some((other) => other !== root && root.startsWith(other)))
    .sort((a, b) => a.length - b.length);
}

function moved(files: TextFile[], from: string, place: (rest: string) => string): Pick<Layout, "placed" | "loose"> {
  // A file that was added on its own is not part of the folder, even if the folder has no name.
  const isInside = ({ path }: TextFile): boolean => path.startsWith(from) && path !== PASTED;
  return {
    placed: files.filter(isInside).map((file) => ({ ...file, path: place(file.path.slice(from.length)) })),
    loose: files.filter((file) => !isInside(file)),
  };
}

const namesHomeOnly = (text: string): boolean =>
  /(~|HOME\}?\\?"?)\/\.claude\//.test(text) && !/CLAUDE_PROJECT_DIR|[\s"]\.claude\//.test(text);

function asPlugin(files: TextFile[], root: string): Layout {
  const folder = pluginFolder(folderName(root) ?? "plugin");
  const place = (rest: string): string => (rest.startsWith(".claude/") ? rest : `${folder}/${rest}`);
  return { ...moved(files, root, place), pluginDirs: [folder], layer: "plugin", layers: [], name: folderName(root) };
}

/** A marketplace holds several plugins, and each is loaded where it lies. */
function asMarketplace(files: TextFile[], roots: string[]): Layout {
  let root = roots[0] ?? "";
  const inFolders = files.filter(({ path, alone }) => !alone && path !== PASTED);
  while (!inFolders.every(({ path }) => path.startsWith(root))) root = folderOf(root.slice(0, -1));
  const place = (rest: string): string => `${pluginFolder(folderName(root) ?? "marketplace")}/${rest}`;
  const pluginDirs = roots.map((folder) => place(folder.slice(root.length, -1)));
  return { ...moved(files, root, place), pluginDirs, layer: "plugin", layers: [], name: folderName(root) };
}

function asProject(files: TextFile[], root: string, claudeFolder: string, chosen?: Layer): Layout {
  const settings = files.find(({ path }) => path === `${root}${claudeFolder}settings.json`)?.text ?? "";
  const layers: Layer[] = ["project", "user"];
  const layer = pick(layers, chosen, namesHomeOnly(settings) ? "user" : "project");
  const place = (rest: string): string => (layer === "user" ? "~/" : "") + (claudeFolder ? rest : `.claude/${rest}`);
  const layout = moved(files, root, place);
  const pluginDirs = layout.placed.flatMap(({ path }) => /^(.+)\/\.claude-plugin\/plugin\.json$/.exec(path)?.[1] ?? []);
  return { ...layout, pluginDirs, layer, layers, name: folderName(root) };
}

function guessLayer({ path, text }: TextFile): Layer {
  if (/\.local\b/.test(path)) return "local";
  if (/managed/.test(path)) return "managed";
  if (/hooks\.json$/.test(path) || (text.includes("CLAUDE_PLUGIN_ROOT") && !/settings/.test(path))) return "plugin";
  return namesHomeOnly(text) ? "user" : "project";
}

function frontmatterPlace({ path, text }: TextFile, chosen?: Layer): { layer: Layer; path: string } {
  const fields = objectOf(parseFrontmatter(text).root);
  const name = slugOf(typeof fields.name === "string" ? fields.name : baseName(path).replace(/\.md$/i, ""));
  const isSkill = /skill/i.test(path) || (path === PASTED && !("tools" in fields));
  const layer = pick(["skill", "agent"], chosen, isSkill ? "skill" : "agent");
  return { layer, path: layer === "skill" ? `.claude/skills/${name}/SKILL.md` : `.claude/agents/${name}.md` };
}

function asSingleFiles(files: TextFile[], chosen?: Layer): Layout {
  const layout: Layout = { placed: [], loose: [], pluginDirs: [], layers: [] };
  for (const file of files) {
    const kind = kindOf(file);
    const choice = layout.layer ? undefined : chosen;
    let place: { layer: Layer; path: string } | undefined;
    const layers: Layer[] =
      kind === "settings" ? ["project", "local", "user", "managed", "plugin"] : ["skill", "agent"];
    if (kind === "frontmatter") place = frontmatterPlace(file, choice);
    if (kind === "settings") {
      const layer = pick(layers, choice, guessLayer(file));
      if (layer === "plugin") layout.pluginDirs = [pluginFolder("plugin")];
      const path = SETTINGS_PATHS[layer as keyof typeof SETTINGS_PATHS] ?? `${pluginFolder("plugin")}/hooks/hooks.json`;
      place = { layer, path };
    }
    if (!place || layout.placed.some(({ path }) => path === place.path)) {
      layout.loose.push(file);
      continue;
    }
    layout.placed.push({ ...file, path: place.path });
    if (!layout.layer) Object.assign(layout, { layer: place.layer, layers });
  }
  return layout;
}

/** Recognises a project, a `.claude` folder, a plugin or a skill by its layout, and other files by their content. */
export function layOut(files: TextFile[], chosen?: Layer): Layout {
  const [project] = rootsOf(files, /^(|.*?\/)\.claude\//);
  const [renamed] = rootsOf(files, /^(|.*\/)settings(?:\.local)?\.json$/);
  const hasFolders = files.some(({ path }) => /^(hooks|skills|agents|commands)\//.test(path.slice(renamed?.length)));
  const unnamed = hasFolders ? renamed : undefined;
  const plugins = rootsOf(
    files.filter(({ path }) => !/(^|\/)\.claude\//.test(path)),
    /^(|.*?\/)(?:hooks\/hooks|\.claude-plugin\/plugin)\.json$/,
  );
  const [plugin] = plugins;
  if (plugin !== undefined && plugin.length <= ((project ?? unnamed)?.length ?? Infinity))
    return plugins.length > 1 ? asMarketplace(files, plugins) : asPlugin(files, plugin);
  if (project !== undefined) return asProject(files, project, ".claude/", chosen);
  if (unnamed !== undefined) return asProject(files, unnamed, "", chosen);

  const skills = files.filter(({ path }) => path.endsWith("/SKILL.md"));
  if (skills[0] && skills.length === 1) {
    const root = folderOf(skills[0].path);
    const layout = moved(files, root, (rest) => `.claude/skills/${folderName(root)}/${rest}`);
    return { ...layout, pluginDirs: [], layer: "skill", layers: [], name: folderName(root) };
  }
  return asSingleFiles(files, chosen);
}

import { parseFrontmatter } from "@/lib/claude/settings/frontmatter";
import { LOCAL_SETTINGS, MANAGED_SETTINGS, PROJECT_SETTINGS, USER_SETTINGS } from "@/lib/claude/settings/places";
import type { Layer } from "@/lib/claude/settings/sources";
import { objectOf } from "@/lib/claude/settings/text/tree";
import { baseName } from "@/lib/machine/paths";
import type { Root } from "@/lib/workspace/format";
import { slugOf } from "@/lib/workspace/paths";
import { kindOf, PASTED } from "./classify";
import type { TextFile } from "./text-files";

/** Where the imported files go in a workspace. */
export interface Layout {
  placed: TextFile[];
  /** Files that came without a folder that says where they belong. */
  loose: TextFile[];
  /** Files of a repository that lie outside its project and plugins. */
  outside: TextFile[];
  roots: Root[];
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

export const pluginFolder = (name: string): string => `~/plugins/${slugOf(name)}`;
export const pick = (layers: Layer[], chosen: Layer | undefined, guess: Layer): Layer =>
  chosen && layers.includes(chosen) ? chosen : guess;

export const namesHomeOnly = (text: string): boolean =>
  /(~|HOME\}?\\?"?|\/(Users|home)\/[^/"]+)\/\.claude\//.test(text) && !/CLAUDE_PROJECT_DIR|[\s"]\.claude\//.test(text);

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

/** Places files that came without a folder, by their content. */
export function asSingleFiles(files: TextFile[], chosen?: Layer): Layout {
  const layout: Layout = { placed: [], loose: [], outside: [], roots: [], pluginDirs: [], layers: [] };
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

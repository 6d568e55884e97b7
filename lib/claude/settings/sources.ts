import type { Setup } from "@/lib/claude/setup";
import { LOCAL_SETTINGS, MANAGED_DEFINITIONS, MANAGED_SETTINGS, PROJECT_SETTINGS, USER_SETTINGS } from "./places";
import { enabledPluginDirs } from "./plugins";

export type Layer = "managed" | "user" | "project" | "local" | "plugin" | "skill" | "agent";

/** A file that Claude Code reads hooks from. */
export interface HookSource {
  /** A workspace path. */
  file: string;
  layer: Layer;
  format: "json" | "frontmatter";
  /** The plugin's folder, as a workspace path, for a plugin's hooks and for the skills and agents inside it. */
  pluginRoot?: string;
}

/** An administrator's further files. They apply after the main one, in the order of their names. */
const MANAGED_DROP_IN = /^\/etc\/claude-code\/managed-settings\.d\/[^./][^/]*\.json$/;

const SETTINGS_FILES: HookSource[] = [
  { file: USER_SETTINGS, layer: "user", format: "json" },
  { file: PROJECT_SETTINGS, layer: "project", format: "json" },
  { file: LOCAL_SETTINGS, layer: "local", format: "json" },
];

const SKILL_FILE = /^(skills\/[^/]+\/SKILL|commands\/.+)\.md$/;
const AGENT_FILE = /^agents\/.+\.md$/;

function folderPrefix(folder: string): string {
  return folder === "" || folder === "." ? "" : `${folder.replace(/(?<!\/)\/+$/, "")}/`;
}

function frontmatterSources(paths: string[], folder: string, pluginRoot?: string): HookSource[] {
  const prefix = folderPrefix(folder);
  return paths.flatMap((file): HookSource[] => {
    if (!file.startsWith(prefix)) return [];
    const inside = file.slice(prefix.length);
    if (!SKILL_FILE.test(inside) && !AGENT_FILE.test(inside)) return [];
    const source: HookSource = { file, layer: AGENT_FILE.test(inside) ? "agent" : "skill", format: "frontmatter" };
    return [pluginRoot === undefined ? source : { ...source, pluginRoot }];
  });
}

export const pluginManifest = (root: string): string => `${folderPrefix(root)}.claude-plugin/plugin.json`;

/** Besides hooks/hooks.json, a plugin's manifest may hold hooks itself or name files that do. */
function pluginHookFiles(files: Setup["files"], root: string): string[] {
  const prefix = folderPrefix(root);
  const manifest = pluginManifest(root);
  const [, inline, names = ""] =
    /"hooks"\s*:\s*(?:(\{)|("[^"]+"|\[[^[\]{]*\]))/.exec(files[manifest]?.text ?? "") ?? [];
  const named = Array.from(names.matchAll(/"\.\/([^"]+)"/g), ([, name]) => prefix + name);
  return [...new Set([`${prefix}hooks/hooks.json`, ...(inline ? [manifest] : []), ...named])];
}

/** The files of this setup that Claude Code would read hooks from. Skill and agent files may hold none. */
export function hookSources({ files, environment }: Setup): HookSource[] {
  const paths = Object.keys(files).sort();
  const managed = [MANAGED_SETTINGS, ...paths.filter((path) => MANAGED_DROP_IN.test(path))];
  const plugins = [...new Set([...environment.pluginDirs, ...enabledPluginDirs(files, managed)])];
  const pluginFiles = plugins.flatMap((pluginRoot) =>
    pluginHookFiles(files, pluginRoot).map((file): HookSource => ({
      file,
      layer: "plugin",
      format: "json",
      pluginRoot,
    })),
  );
  const managedFiles = managed.map((file): HookSource => ({ file, layer: "managed", format: "json" }));
  return [
    ...[...managedFiles, ...SETTINGS_FILES, ...pluginFiles].filter(({ file }) => Object.hasOwn(files, file)),
    ...frontmatterSources(paths, MANAGED_DEFINITIONS),
    ...frontmatterSources(paths, ".claude"),
    ...frontmatterSources(paths, "~/.claude"),
    ...plugins.flatMap((root) => (root === ".claude" ? [] : frontmatterSources(paths, root, root))),
  ];
}

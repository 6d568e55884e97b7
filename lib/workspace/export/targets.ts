import type { HookSource, Layer } from "@/lib/claude/settings/sources";
import { toMixed } from "@/lib/machine/drives";
import { baseName } from "@/lib/machine/paths";
import { PLATFORM_BASICS, type PlatformName } from "@/lib/machine/platform/names";
import { LOCAL_SETTINGS, MANAGED_SETTINGS, PROJECT_SETTINGS, USER_SETTINGS } from "@/lib/claude/settings/places";
import { slugOf } from "@/lib/workspace/paths";

/** With its closing slash. `C:/…` is the one spelling that Git Bash, PowerShell and Node all read. */
function managedFolderOf(system: PlatformName): string {
  const { managedFolder, hasDrives } = PLATFORM_BASICS[system];
  return `${hasDrives ? toMixed(managedFolder) : managedFolder}/`;
}

export interface Target {
  layer: Layer;
  /** Of the plugin, skill or agent. */
  name: string;
  /** Decides where managed settings live. */
  system: PlatformName;
}

/** What the paths of a file are relative to. */
export type Scope = "project" | "home" | "managed" | "plugin";

interface TargetSpec {
  label: string;
  /** Whom the hooks then apply to. */
  reach: string;
  scope: Scope;
  file: (target: Target) => string;
}

export const TARGETS: Record<Layer, TargetSpec> = {
  project: {
    label: "Project",
    reach: "Everyone who works on this project.",
    scope: "project",
    file: () => PROJECT_SETTINGS,
  },
  local: {
    label: "Local",
    reach: "Only you, in this project.",
    scope: "project",
    file: () => LOCAL_SETTINGS,
  },
  user: { label: "User", reach: "Only you, in all your projects.", scope: "home", file: () => USER_SETTINGS },
  managed: {
    label: "Managed",
    reach: "Everyone on the machine; installing needs administrator rights.",
    scope: "managed",
    file: ({ system }) => managedFolderOf(system) + baseName(MANAGED_SETTINGS),
  },
  plugin: {
    label: "Plugin",
    reach: "Wherever the plugin is enabled.",
    scope: "plugin",
    file: () => "hooks/hooks.json",
  },
  skill: {
    label: "Skill",
    reach: "From when the skill is invoked until the session ends.",
    scope: "project",
    file: ({ name }) => `.claude/skills/${name}/SKILL.md`,
  },
  agent: {
    label: "Agent",
    reach: "Only while this subagent runs; a Stop hook fires as SubagentStop.",
    scope: "project",
    file: ({ name }) => `.claude/agents/${name}.md`,
  },
};

export const SCOPE_FOLDERS: Record<Scope, string> = {
  project: "your project's folder",
  home: "your home folder",
  managed: "the managed settings folder",
  plugin: "the plugin's folder",
};

export const targetFile = (target: Target): string =>
  TARGETS[target.layer].file({ ...target, name: slugOf(target.name) });

export const isSettingsLayer = (layer: Layer): boolean => !["plugin", "skill", "agent"].includes(layer);

/** Claude Code's own folder in a scope, with its closing slash. */
export function configFolder(scope: Scope, system: Target["system"] = "linux"): string {
  return { project: ".claude/", home: "~/.claude/", managed: managedFolderOf(system), plugin: "" }[scope];
}

export function scopeOf({ file, pluginRoot }: HookSource): Scope {
  if (pluginRoot !== undefined) return "plugin";
  return file.startsWith("~/") ? "home" : file.startsWith("/") ? "managed" : "project";
}

/** The target that a file of the workspace already is. */
export function targetOf(
  { file, layer, pluginRoot }: HookSource,
  workspaceName: string,
  system: PlatformName = "linux",
): Target {
  const ownName = layer === "plugin" ? pluginRoot : /([^/]+?)(?:\/SKILL)?\.md$/.exec(file)?.[1];
  return {
    layer,
    name: slugOf(baseName(ownName === "." ? workspaceName : (ownName ?? workspaceName))),
    system,
  };
}

import { listHooks } from "@/lib/claude/settings/entries";
import { hookSources, pluginManifest } from "@/lib/claude/settings/sources";
import { filesOfHooks } from "@/lib/workspace/export/hook-files";
import type { Workspace } from "@/lib/workspace/format";

/** The settings, and what the hooks run, those that are switched off included. */
export function hookFilesOf(workspace: Workspace): Set<string> {
  const parked = workspace.parkedHooks.map(({ file, handler }) => ({ ref: { file }, handler }));
  return new Set([
    ...hookSources(workspace).map(({ file }) => file),
    ...workspace.environment.pluginDirs.map(pluginManifest),
    ...filesOfHooks(workspace, [...listHooks(workspace), ...parked]),
  ]);
}

export function withOnly(workspace: Workspace, isKept: (path: string) => boolean): Workspace {
  return { ...workspace, files: Object.fromEntries(Object.entries(workspace.files).filter(([path]) => isKept(path))) };
}

import { hooksInFile } from "@/lib/claude/settings/entries";
import { scriptPaths, type PathRoots } from "@/lib/claude/settings/scripts";
import type { SettingsDocument } from "@/lib/claude/settings/text/document";
import type { Hook } from "@/lib/claude/settings/text/hook-edits";
import { mapInSteps, type Steps } from "@/lib/workspace/steps";
import type { Bundle } from "./bundle";

/** A script of ours whose path is in use on the user's machine. Their settings give its name, but not what it does. */
export interface Clash {
  path: string;
  state: "not-compared" | "same" | "differs";
  /** The hooks of ours that may depend on it. */
  hooks: Hook[];
}

/** `theirScripts` holds the text of the user's own copies, by path, as far as they were shown. */
export function* clashesWith(
  existing: SettingsDocument,
  { hooks, scripts }: Bundle,
  roots: PathRoots,
  theirScripts: ReadonlyMap<string, string> = new Map(),
): Steps<Clash[]> {
  const theirHooks = hooksInFile(existing.file, existing.text, existing.root);
  const inUse = new Set((yield* mapInSteps(theirHooks, ({ handler }) => scriptPaths(handler, roots))).flat());
  if (inUse.size === 0) return [];
  const runs = yield* mapInSteps(hooks, (hook) => ({ hook, paths: scriptPaths(hook.handler, roots) }));
  const sharing = runs.filter(({ paths }) => paths.some((path) => inUse.has(path)));

  const clashes = yield* mapInSteps(scripts, ({ path, text }): Clash[] => {
    const runners = runs.filter(({ paths }) => paths.includes(path));
    // No settings file names a helper, so it counts as installed wherever a script that may load it is.
    const isHelper = runners.length === 0;
    if (!inUse.has(path) && !(isHelper && sharing.length > 0)) return [];
    const theirs = theirScripts.get(path);
    const state = theirs === undefined ? "not-compared" : theirs === text ? "same" : "differs";
    return [{ path, state, hooks: (isHelper ? sharing : runners).map(({ hook }) => hook) }];
  });
  return clashes.flat();
}

/** What stands against calling a hook installed, though its settings entry is there. */
export function doubtAbout(hook: Hook, clashes: Clash[]): "not-compared" | "differs" | undefined {
  const states = clashes.filter(({ hooks }) => hooks.includes(hook)).map(({ state }) => state);
  return (["differs", "not-compared"] as const).find((state) => states.includes(state));
}

import { unfinishedIn } from "@/lib/workspace/compose/unfinished";
import { traitsOf } from "@/lib/claude/protocol/events";
import { hooksInFile, type HookEntry } from "@/lib/claude/settings/entries";
import { describeProblem, parseJson } from "@/lib/claude/settings/json";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { withEvent } from "@/lib/claude/settings/merge";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { hookSources, type HookSource } from "@/lib/claude/settings/sources";
import { parseSettingsText } from "@/lib/claude/settings/text/document";
import type { Hook } from "@/lib/claude/settings/text/hook-edits";
import { objectOf } from "@/lib/claude/settings/text/tree";
import { isHelper } from "@/lib/workspace/compose/helpers/is-helper";
import type { Workspace } from "@/lib/workspace/format";
import { InputError } from "@/lib/claude/input-error";
import { mapInSteps, type Steps } from "@/lib/workspace/steps";
import { findFilesOfHooks } from "./hook-files";
import { newHomeWarnings } from "./new-home";
import { needsOf } from "./needs";
import { planRelocation, relocateHandler, relocateScript, strandedHelper, type Relocation } from "./relocate";
import { readScript, type ScriptText } from "./script-text";
import { isSettingsLayer, targetFile, TARGETS, type Target } from "./targets";
import type { Feature } from "@/lib/claude/versions/features";
import { newestFeature } from "@/lib/claude/versions/needed";

export interface ExportFile {
  /** Relative to the project or plugin, `~/` for the home folder, or absolute. */
  path: string;
  text: string;
  executable?: boolean;
  /** The installer leaves a file of this name alone. */
  onlyIfMissing?: boolean;
  /** Fingerprints of the texts that it may take the place of, being a later version of them. */
  replaces?: string[];
}

/** One file's hooks and everything they need, with paths rewritten for a target. */
export interface Bundle {
  hooks: Hook[];
  /** The source's hooks that stay behind, as the target would write them. */
  leftOut: Hook[];
  /** Where each exported file goes, by its workspace path. */
  places: Map<string, string>;
  /** The source's keys beside `hooks`, where the target can hold them. */
  settings: Record<string, unknown>;
  scripts: ExportFile[];
  needs: string[];
  /** What decides the oldest Claude Code that these hooks work in. */
  newest?: Feature;
  /** Backticks mark code. */
  warnings: string[];
}

const listed = (names: string[]): string => names.map((name) => `\`${name}\``).join(", ");

function settingsIn({ file, layer }: HookSource, workspace: Workspace): Record<string, unknown> {
  if (!isSettingsLayer(layer)) return {};
  const { hooks, $schema, ...settings } = objectOf(parseJson(workspace.files[file]?.text ?? "").root);
  return settings;
}

const isBroken = ({ file, format }: HookSource, { files }: Workspace): boolean =>
  format === "json" && parseJson(files[file]?.text ?? "").problem?.tolerable === false;

export interface ExportableSource extends HookSource {
  hookCount: number;
}

/** The files that hold something to export, with their number of hooks; the fullest first. */
export function exportableSources(workspace: Workspace): ExportableSource[] {
  return hookSources(workspace)
    .map((source) => ({
      ...source,
      hookCount: hooksInFile(source.file, workspace.files[source.file]?.text ?? "").length,
    }))
    .filter(
      (source) =>
        source.hookCount > 0 || isBroken(source, workspace) || Object.keys(settingsIn(source, workspace)).length > 0,
    )
    .sort((a, b) => b.hookCount - a.hookCount);
}

function leftBehind(workspace: Workspace, source: HookSource, parked: number): string[] {
  const others = exportableSources({ ...workspace, files: { ...workspace.files, [source.file]: { text: "" } } });
  return [
    ...others.map((other) => {
      const keys = Object.keys(settingsIn(other, workspace));
      const held = [(other.hookCount > 0 || keys.length === 0) && "hooks", keys.length > 0 && listed(keys)]
        .filter(Boolean)
        .join(" and ");
      return `This workspace also has ${held} in \`${other.file}\`. Export that file too: choose it under From.`;
    }),
    ...(parked > 0
      ? [parked === 1 ? "A switched-off hook is left out." : `${parked} switched-off hooks are left out.`]
      : []),
  ];
}

export interface BundleRequest {
  source: HookSource;
  target: Target;
  /** The keys of the hooks that stay behind. */
  leftOut?: ReadonlySet<string>;
  /** Leave out `.claude/hookline.json`, and with it the switched-off hooks. */
  withoutRecord?: boolean;
}

/** Throws an InputError if the source file is broken. */
export function* bundleHooks(workspace: Workspace, request: BundleRequest): Steps<Bundle> {
  const { source, target, leftOut, withoutRecord } = request;
  const text = workspace.files[source.file]?.text ?? "";
  const { root, problem } = parseSettingsText(source.file, text);
  if (problem && !problem.tolerable)
    throw new InputError(`Mend the workspace's ${source.file} first, at ${describeProblem(problem)}.`);
  const all = hooksInFile(source.file, text, root);
  const [entries, staying] = [false, true].map((stays) =>
    all.filter(({ ref }) => (leftOut?.has(hookKey(ref)) ?? false) === stays),
  ) as [HookEntry[], HookEntry[]];
  const parked = workspace.parkedHooks
    .filter(({ file }) => file === source.file)
    .map(({ file, handler }) => ({ ref: { file }, handler }));
  const takesParked = !withoutRecord && target.layer !== "managed" && source.file === targetFile(target);
  const paths = yield* findFilesOfHooks(workspace, takesParked ? [...entries, ...parked] : entries);
  const relocation = planRelocation(paths, source, target, workspace.environment);
  const leavesAgent = source.layer === "agent" && target.layer !== "agent";
  const moved = ({ ref, matcher, handler }: HookEntry, how: Relocation): Hook => ({
    // Outside an agent's file, only this name means the end of a subagent.
    event: (leavesAgent && traitsOf(ref.event).inAgentFile) || ref.event,
    matcher,
    handler: relocateHandler(handler, how),
  });
  const hooks = yield* mapInSteps(entries, (entry) => moved(entry, relocation));
  const stayingPaths = yield* findFilesOfHooks(workspace, staying);
  const stayingRelocation = planRelocation(stayingPaths, source, target, workspace.environment);
  const warnings = [
    ...newHomeWarnings(entries.map(withEvent), source, target.layer),
    ...leftBehind(workspace, source, takesParked ? 0 : parked.length),
  ];

  const texts: ScriptText[] = [];
  const places = new Map(paths.map((path) => [path, relocation.moves.get(path)?.path ?? path]));
  const scripts = yield* mapInSteps([...places], ([path, place]): ExportFile => {
    const { text: original = "", executable } = workspace.files[path] ?? {};
    const file = { path: place, text: relocateScript(path, original, relocation), executable };
    const read = readScript(path, file.text);
    // Our own helpers name many programs, and start none.
    if (!isHelper(path, original)) texts.push(read);
    const unfinished = unfinishedIn(workspace, path);
    if (unfinished) warnings.push(`The rule of \`${place}\` has an unfinished condition. ${unfinished.consequence}`);
    const stranded = strandedHelper(path, read.code, relocation);
    if (stranded)
      warnings.push(`\`${place}\` still looks for \`${stranded}\` in its old place. Load it relative to the script.`);
    return file;
  });

  const named = yield* mapInSteps(entries, (entry) => scriptsOf(workspace, entry));
  const missing = new Set(named.flat().flatMap(({ path, exists }) => (exists ? [] : path)));
  if (missing.size > 0) warnings.push(`Not in this workspace, so neither exported nor moved: ${listed([...missing])}.`);
  const unset = target.layer === "skill" ? /CLAUDE_PLUGIN_(?!ROOT)/ : /CLAUDE_PLUGIN_/;
  if (target.layer !== "plugin" && unset.test(JSON.stringify(hooks))) {
    warnings.push("A hook uses a `CLAUDE_PLUGIN_` variable, which is set only inside a plugin.");
  }
  const settings = settingsIn(source, workspace);
  const keys = Object.keys(settings);
  const holdsSettings = isSettingsLayer(target.layer);
  if (!holdsSettings && keys.length > 0) {
    warnings.push(
      `A ${TARGETS[target.layer].label.toLowerCase()} file holds only hooks. Add ${listed(keys)} to a settings file yourself.`,
    );
  }
  if (holdsSettings && target.layer !== "managed" && keys.includes("allowManagedHooksOnly")) {
    warnings.push("`allowManagedHooksOnly` counts only in managed settings.");
  }
  const needs = yield* needsOf(hooks, texts, workspace.environment);
  const newest = newestFeature(workspace, entries, target.layer);
  const stays = staying.map((entry) => moved(entry, stayingRelocation));
  return { hooks, leftOut: stays, places, settings: holdsSettings ? settings : {}, scripts, needs, newest, warnings };
}

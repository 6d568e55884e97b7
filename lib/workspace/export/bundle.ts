import { traitsOf } from "@/lib/claude/protocol/events";
import { hooksInFile } from "@/lib/claude/settings/entries";
import { describeProblem, parseJson } from "@/lib/claude/settings/json";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { hookSources, type HookSource } from "@/lib/claude/settings/sources";
import { parseSettingsText } from "@/lib/claude/settings/text/document";
import type { Hook } from "@/lib/claude/settings/text/hook-edits";
import { objectOf } from "@/lib/claude/settings/text/tree";
import type { Workspace } from "@/lib/workspace/format";
import { InputError } from "@/lib/claude/input-error";
import { filesOfHooks } from "./hook-files";
import { needsOf } from "./needs";
import { planRelocation, relocateHandler, relocateScript, strandedHelper } from "./relocate";
import { readScript, type ScriptText } from "./script-text";
import { isSettingsLayer, TARGETS, type Target } from "./targets";

export interface ExportFile {
  /** Relative to the project or plugin, `~/` for the home folder, or absolute. */
  path: string;
  text: string;
  executable?: boolean;
  /** The installer leaves a file of this name alone. */
  onlyIfMissing?: boolean;
}

/** One file's hooks and everything they need, with paths rewritten for a target. */
export interface Bundle {
  hooks: Hook[];
  /** The source's keys beside `hooks`, where the target can hold them. */
  settings: Record<string, unknown>;
  scripts: ExportFile[];
  needs: string[];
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

function leftBehind(workspace: Workspace, source: HookSource): string[] {
  const others = exportableSources(workspace).filter(({ file }) => file !== source.file);
  const parked = workspace.parkedHooks.filter(({ file }) => file === source.file).length;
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

/** Throws an InputError if the source file is broken. */
export function bundleHooks(workspace: Workspace, source: HookSource, target: Target): Bundle {
  const text = workspace.files[source.file]?.text ?? "";
  const { root, problem } = parseSettingsText(source.file, text);
  if (problem && !problem.tolerable)
    throw new InputError(`Mend the workspace's ${source.file} first, at ${describeProblem(problem)}.`);
  const entries = hooksInFile(source.file, text, root);
  const paths = filesOfHooks(workspace, entries);
  const relocation = planRelocation(paths, source, target, workspace.environment.projectDir);
  const leavesAgent = source.layer === "agent" && target.layer !== "agent";
  const hooks = entries.map(({ ref, matcher, handler }) => ({
    // Outside an agent's file, only this name means the end of a subagent.
    event: (leavesAgent && traitsOf(ref.event).inAgentFile) || ref.event,
    matcher,
    handler: relocateHandler(handler, relocation),
  }));
  const warnings = leftBehind(workspace, source);

  const texts: ScriptText[] = [];
  const scripts = paths.map((path): ExportFile => {
    const { text: original = "", executable } = workspace.files[path] ?? {};
    const moved = {
      path: relocation.moves.get(path)?.path ?? path,
      text: relocateScript(path, original, relocation),
      executable,
    };
    const read = readScript(path, moved.text);
    texts.push(read);
    const stranded = strandedHelper(path, read.code, relocation);
    if (stranded)
      warnings.push(
        `\`${moved.path}\` still looks for \`${stranded}\` in its old place. Load it relative to the script.`,
      );
    return moved;
  });

  const missing = new Set(
    entries.flatMap((entry) =>
      scriptsOf(workspace, entry)
        .filter(({ exists }) => !exists)
        .map(({ path }) => path),
    ),
  );
  if (missing.size > 0) warnings.push(`Not in this workspace, so neither exported nor moved: ${listed([...missing])}.`);
  if (target.layer !== "plugin" && JSON.stringify(hooks).includes("CLAUDE_PLUGIN_")) {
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
  const needs = needsOf(hooks, texts, workspace.environment);
  return { hooks, settings: holdsSettings ? settings : {}, scripts, needs, warnings };
}

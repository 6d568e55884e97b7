import { hooksInFile } from "@/lib/claude/settings/entries";
import { describeProblem, sameJson } from "@/lib/claude/settings/json";
import { mergeHooks, mergeSettings, type HookChange } from "@/lib/claude/settings/merge";
import type { HookSource } from "@/lib/claude/settings/sources";
import { parseSettingsText, SettingsDocument } from "@/lib/claude/settings/text/document";
import type { Hook } from "@/lib/claude/settings/text/hook-edits";
import type { Workspace } from "@/lib/workspace/format";
import { InputError } from "@/lib/claude/input-error";
import { fingerprintOf } from "@/lib/workspace/known-hooks";
import { INPUT_LIMITS, SIZE_LIMIT_LABEL } from "@/lib/claude/input-limits";
import { slugOf } from "@/lib/workspace/paths";
import { bundleHooks, type Bundle, type ExportFile } from "./bundle";
import { clashesWith, type Clash } from "./clashes";
import { hasMalformedEntries, remarksOn } from "./remarks";
import { targetFile, targetOf, type Target } from "./targets";

export interface ExportRequest {
  source: HookSource;
  target: Target;
  /** The target file as the user has it now; empty if there is none. */
  existing: string;
  /** Leave out the source's keys beside `hooks`. */
  hooksOnly?: boolean;
  /** Identities of the hooks to add beside their earlier copy. */
  keepBoth?: ReadonlySet<string>;
  /** The text of the scripts that the user has now, by path. */
  theirScripts?: ReadonlyMap<string, string>;
}

export interface ExportPlan extends Bundle {
  target: Target;
  existing: string;
  /** The target file after the merge. */
  merged: ExportFile;
  changes: HookChange[];
  clashes: Clash[];
  /** The keys beside `hooks` that can be merged too. */
  otherKeys: string[];
  knownHooks: string[];
}

// A merge goes hook by hook, so it cannot carry what is not written as a hook.
const MALFORMED_SOURCE =
  "Some entries in the workspace are malformed, and may be left out or changed. Mend them under Problems first.";

function newFile({ layer, name }: Target): string {
  if (layer !== "skill" && layer !== "agent") return "";
  return `---\nname: ${JSON.stringify(name)}\ndescription: Say here when Claude should use this ${layer}.\n---\n\nWrite the ${layer}'s instructions here.\n`;
}

function manifestFor(workspace: Workspace, { pluginRoot }: HookSource, { name }: Target): ExportFile {
  const path = ".claude-plugin/plugin.json";
  const text = workspace.files[`${pluginRoot}/${path}`]?.text ?? `${JSON.stringify({ name }, null, 2)}\n`;
  return { path, text, onlyIfMissing: true };
}

function openExisting(file: string, text: string): SettingsDocument {
  if (text.length > INPUT_LIMITS.bytes)
    throw new InputError(`Your file is larger than ${SIZE_LIMIT_LABEL}, which is the limit.`);
  const { problem } = parseSettingsText(file, text);
  if (problem && !problem.tolerable) throw new InputError(`Your file is broken at ${describeProblem(problem)}.`);
  if (file.endsWith(".md") && /^\s*\{\s*"/.test(text))
    throw new InputError("This is JSON, but the target is a Markdown file.");
  return new SettingsDocument(file, text);
}

/** Throws an InputError if the user's file, or the workspace's own, is too broken to merge. */
export function planExport(workspace: Workspace, request: ExportRequest): ExportPlan {
  const { source, existing, hooksOnly, keepBoth = new Set<string>() } = request;
  const target = { ...request.target, name: slugOf(request.target.name) };
  const bundle = bundleHooks(workspace, source, target);
  const path = targetFile(target);
  const settings = hooksOnly ? {} : bundle.settings;
  const known = new Set(workspace.knownHooks);
  const wasOurs = (hook: Hook): boolean => known.has(fingerprintOf(hook));

  const isNew = existing.trim() === "";
  const ownText = workspace.files[source.file]?.text ?? "";
  const ownHooks = hooksInFile(source.file, ownText).map(({ handler }) => handler);
  // A file that goes back where it came from keeps its own layout and whatever else it holds.
  const goesBack =
    isNew &&
    !hooksOnly &&
    sameJson(target, targetOf(source, target.name)) &&
    sameJson(
      ownHooks,
      bundle.hooks.map(({ handler }) => handler),
    );
  const document = openExisting(path, isNew ? newFile(target) : existing);
  const roots = { projectDir: workspace.environment.projectDir, pluginRoot: "" };
  const clashes = clashesWith(document, bundle, roots, request.theirScripts);
  const differing = mergeSettings(document, settings);
  const changes = mergeHooks(document, bundle.hooks, { roots, wasOurs, keepBoth });
  const result = goesBack ? new SettingsDocument(path, ownText) : document;

  return {
    ...bundle,
    settings,
    target,
    existing: isNew ? "" : existing,
    merged: { path, text: result.text },
    changes,
    clashes,
    scripts: target.layer === "plugin" ? [...bundle.scripts, manifestFor(workspace, source, target)] : bundle.scripts,
    otherKeys: Object.keys(bundle.settings),
    knownHooks: [...known],
    warnings: [
      ...remarksOn(result, bundle.hooks, wasOurs),
      ...differing.map((key) => `Your file keeps its own \`${key}\`, which differs from the workspace's.`),
      ...(!goesBack && hasMalformedEntries(source.file, ownText) ? [MALFORMED_SOURCE] : []),
      ...bundle.warnings,
    ],
  };
}

import { hooksInFile } from "@/lib/claude/settings/entries";
import { describeProblem, sameJson } from "@/lib/claude/settings/json";
import { mergeHooks, mergeSettings, type HookChange } from "@/lib/claude/settings/merge";
import { scriptPaths, type PathRoots } from "@/lib/claude/settings/scripts";
import { parseSettingsText, SettingsDocument } from "@/lib/claude/settings/text/document";
import type { Hook } from "@/lib/claude/settings/text/hook-edits";
import type { Workspace } from "@/lib/workspace/format";
import { attempt, InputError } from "@/lib/claude/input-error";
import { fingerprintOf, fingerprintOfText } from "@/lib/workspace/known-hooks";
import { INPUT_LIMITS, SIZE_LIMIT_LABEL } from "@/lib/claude/input-limits";
import { slugOf } from "@/lib/workspace/paths";
import { parentFolder } from "@/lib/machine/paths";
import type { Steps } from "@/lib/workspace/steps";
import { bundleHooks, type Bundle, type BundleRequest, type ExportFile } from "./bundle";
import { clashesWith, type Clash } from "./clashes";
import { manifestFor } from "./manifest";
import { goesUnasked, lostVariables } from "./other-keys";
import { recordFileFor } from "./record-file";
import { hasMalformedEntries, remarksOn } from "./remarks";
import { targetFile, targetOf, type Target } from "./targets";

export interface ExportRequest extends BundleRequest {
  /** The target file as the user has it now. If empty, it is as it was imported, or else there is none. */
  existing: string;
  /** Whether each of the source's keys beside `hooks` goes along, where the user has said. */
  keyChoices?: ReadonlyMap<string, boolean>;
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
  formerNames: ReadonlyMap<string, string[]>;
  /** `existing` is the file as it was imported. */
  isAgainstImport: boolean;
  /** `.claude/hookline.json`. */
  record?: ExportFile;
}

// A merge goes hook by hook, so it cannot carry what is not written as a hook.
const MALFORMED_SOURCE =
  "Some entries in the workspace are malformed, and may be left out or changed. Mend them under Problems first.";

function newFile({ layer, name }: Target): string {
  if (layer !== "skill" && layer !== "agent") return "";
  return `---\nname: ${JSON.stringify(name)}\ndescription: Say here when Claude should use this ${layer}.\n---\n\nWrite the ${layer}'s instructions here.\n`;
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

/** A script that was imported may be replaced by its edited self. */
function withImportedVersions(scripts: ExportFile[], imported: ReadonlyMap<string, string>): ExportFile[] {
  return scripts.map((file) => {
    const text = imported.get(file.path);
    return text === undefined || text === file.text ? file : { ...file, replaces: [fingerprintOfText(text)] };
  });
}

function renamedScripts(changes: HookChange[], roots: PathRoots): string[] {
  return changes.flatMap(({ hook, action, earlier }) => {
    const [old, now] =
      earlier && action === "replaced" ? [earlier, hook].map(({ handler }) => scriptPaths(handler, roots)[0]) : [];
    return old && now && old !== now
      ? `\`${now}\` takes over from \`${old}\`, which stays on disk until you delete it.`
      : [];
  });
}

/** Throws an InputError if the user's file, or the workspace's own, is too broken to merge. */
export function* planInSteps(workspace: Workspace, request: ExportRequest): Steps<ExportPlan> {
  const { source, keyChoices, keepBoth = new Set<string>() } = request;
  const target = { ...request.target, name: slugOf(request.target.name) };
  const bundle = yield* bundleHooks(workspace, { ...request, target });
  const path = targetFile(target);
  const [chosen, declined] = [true, false].map((goes) =>
    Object.entries(bundle.settings).filter(
      ([key, value]) => (keyChoices?.get(key) ?? goesUnasked(key, value, source.layer, target.layer)) === goes,
    ),
  );
  const settings = Object.fromEntries(chosen ?? []);
  // A hook that stays behind is forgotten, so that the merge replaces no copy of it.
  const forgotten = new Set(bundle.leftOut.map(fingerprintOf));
  const known = new Set(workspace.knownHooks?.filter((fingerprint) => !forgotten.has(fingerprint)));
  const wasOurs = (hook: Hook): boolean => known.has(fingerprintOf(hook));
  const formerNames = new Map(Object.entries(workspace.formerNames ?? {}));

  const imported = new Map(Object.entries(workspace.baseline?.files ?? {}).map(([file, { text }]) => [file, text]));
  const isPasted = request.existing.trim() !== "";
  const isAgainstImport = !isPasted && imported.has(path);
  const existing = isPasted ? request.existing : (imported.get(path) ?? "");
  const ownText = workspace.files[source.file]?.text ?? "";
  const ownHooks = hooksInFile(source.file, ownText).map(({ handler }) => handler);
  // A file that goes back where it came from keeps its own layout and whatever else it holds.
  const goesBack =
    !isPasted &&
    declined?.length === 0 &&
    keepBoth.size === 0 &&
    source.file.endsWith(path) &&
    sameJson(target, targetOf(source, target.name)) &&
    sameJson(
      ownHooks,
      bundle.hooks.map(({ handler }) => handler),
    );
  yield;
  // The imported file may be the broken one that has been mended here.
  const mended = goesBack && attempt(() => openExisting(path, existing)).error !== undefined;
  const document = openExisting(path, existing.trim() === "" || mended ? newFile(target) : existing);
  const roots = { ...workspace.environment, pluginRoot: target.layer === "skill" ? parentFolder(path) : "" };
  const clashes = yield* clashesWith(document, bundle, roots, isAgainstImport ? imported : request.theirScripts);
  const differing = mergeSettings(document, settings);
  yield;
  const changes = mergeHooks(document, bundle.hooks, { roots, wasOurs, formerNames, keepBoth });
  yield;
  const result = goesBack ? new SettingsDocument(path, ownText) : document;
  const remarks = remarksOn(result, bundle.hooks, wasOurs);
  yield;
  const manifest = target.layer === "plugin" ? manifestFor(workspace, source, target) : undefined;
  const texts = [JSON.stringify(bundle.hooks), ...bundle.scripts.map(({ text }) => text)];

  return {
    ...bundle,
    settings,
    target,
    existing,
    isAgainstImport,
    merged: { path, text: result.text },
    changes,
    // What was not imported is new, so there is nothing to compare it with.
    clashes: clashes.filter(({ state }) => !isAgainstImport || state !== "not-compared"),
    scripts: [...withImportedVersions(bundle.scripts, imported), ...(manifest ? [manifest.file] : [])],
    record: request.withoutRecord ? undefined : recordFileFor(workspace, source, target, bundle),
    otherKeys: Object.keys(bundle.settings),
    knownHooks: [...known],
    formerNames,
    warnings: [
      ...remarks,
      ...renamedScripts(changes, roots),
      ...(goesBack ? [] : differing).map(
        (key) => `Your file keeps its own \`${key}\`, which differs from the workspace's.`,
      ),
      ...lostVariables(Object.fromEntries(declined ?? []).env, texts),
      ...(!goesBack && hasMalformedEntries(source.file, ownText) ? [MALFORMED_SOURCE] : []),
      ...(manifest?.warnings ?? []),
      ...bundle.warnings,
    ],
  };
}

import { canonicalJson } from "@/lib/claude/settings/json";
import { mergeSettings } from "@/lib/claude/settings/merge";
import { hookSources } from "@/lib/claude/settings/sources";
import { SettingsDocument } from "@/lib/claude/settings/text/document";
import { objectOf } from "@/lib/claude/settings/text/tree";
import { withNewerHelper } from "./compose/helpers/helper-files";
import { checkFiles } from "./document";
import type { Environment } from "@/lib/claude/environment";
import type { TextFile } from "@/lib/machine/setup";
import type { Baseline, Workspace } from "./format";
import { InputError } from "@/lib/claude/input-error";
import { RECORD_PATH } from "./repository/record";
import { isInRoots } from "./repository/roots";
import { avoidNameClashes } from "./name-clashes";

function union<T>(first: T[], second: T[], keyOf: (item: T) => string = canonicalJson): T[] {
  const known = new Set(first.map(keyOf));
  return [...first, ...second.filter((item) => !known.has(keyOf(item)))];
}

/** Groups are carried over as they are written, faults and unknown fields included. */
function mergeSource(file: string, current: TextFile, text: string, withSettings: boolean): TextFile {
  if (current.text === text) return current;
  const document = new SettingsDocument(file, current.text);
  const { hooks, ...settings } = objectOf(new SettingsDocument(file, text).root);
  if (withSettings) mergeSettings(document, settings);
  const [clash] = hooks === undefined ? [] : mergeSettings(document, { hooks });
  if (clash)
    throw new InputError(`In ${file}, "${clash}" has another shape on each side, so the two cannot be merged.`);
  return { ...current, text: document.text };
}

function combineEnvironments(current: Environment, added: Environment): Environment {
  return {
    ...current,
    ...(added.otherHome && { otherHome: current.otherHome ?? added.otherHome }),
    variables: { ...added.variables, ...current.variables },
    pluginDirs: union(current.pluginDirs, added.pluginDirs),
    programs: union(current.programs, added.programs, ({ command }) => command),
    httpReplies: { ...added.httpReplies, ...current.httpReplies },
    modelReplies: current.modelReplies.length > 0 ? current.modelReplies : added.modelReplies,
    mcpReplies: { ...added.mcpReplies, ...current.mcpReplies },
  };
}

/** A folder whose place in the workspace is taken by another's is only a source of hooks, and gets no baseline. */
function combineBaselines(ours: Baseline | undefined, added: Baseline | undefined): Baseline | undefined {
  if (!ours || !added) return ours ?? added;
  const roots = added.roots.filter(({ mount }) => !ours.roots.some((root) => root.mount === mount));
  const isTaken = (path: string): boolean => isInRoots(ours.roots, path) && !isInRoots(roots, path);
  const files = Object.fromEntries(
    Object.entries(added.files).filter(([path]) => !isTaken(path) && !path.endsWith(RECORD_PATH)),
  );
  return { ...ours, roots: [...ours.roots, ...roots], files: { ...files, ...ours.files } };
}

/**
 * Adds one workspace to another and shows the addition's scenario. Nothing in `current` is overwritten: settings files
 * are merged, a script whose name is taken gets a new one, and of any other file the current one stays.
 * Throws an InputError if a settings file that both have is broken, or if the files would be too many or too large to open again.
 */
export function combineWorkspaces(current: Workspace, given: Workspace): Workspace {
  const addition = avoidNameClashes(given, current);
  const files = Object.keys(addition.files).reduce(withNewerHelper, { ...addition.files, ...current.files });
  for (const { file, format } of hookSources(addition)) {
    const [ours, added] = [current.files[file], addition.files[file]];
    if (ours && added) files[file] = mergeSource(file, ours, added.text, format === "json");
  }
  checkFiles(files);
  const baseline = combineBaselines(current.baseline, given.baseline);
  const environment = combineEnvironments(current.environment, addition.environment);
  // An added test passes only in the world that it was written for.
  const differences = Object.entries(addition.environment).filter(
    ([key, value]) =>
      key !== "pluginDirs" &&
      canonicalJson(value) !== canonicalJson(environment[key]) &&
      !/^(\[\]|\{\})$/.test(canonicalJson(value)),
  );
  const tests = addition.tests.map((test) =>
    differences.length > 0
      ? { ...test, environment: { ...Object.fromEntries(differences), ...test.environment } }
      : test,
  );
  return {
    ...current,
    files,
    environment,
    parkedHooks: union(current.parkedHooks, addition.parkedHooks),
    rules: { ...addition.rules, ...current.rules },
    ...(addition.recipes && { recipes: { ...addition.recipes, ...current.recipes } }),
    tests: union(current.tests, tests, ({ environment, ...test }) => canonicalJson(test)),
    knownHooks: addition.knownHooks ? union(current.knownHooks ?? [], addition.knownHooks) : current.knownHooks,
    ...(baseline && { baseline }),
    mode: addition.mode,
    [addition.mode]: addition[addition.mode],
  };
}

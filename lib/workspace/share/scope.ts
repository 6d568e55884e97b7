// What goes into a link. An imported repository is mostly scenery, which a reader of its hooks does not need.
import { listHooks } from "@/lib/claude/settings/entries";
import { hookKey, type HookRef } from "@/lib/claude/settings/hook-ref";
import { hookSources, pluginManifest } from "@/lib/claude/settings/sources";
import { baseName } from "@/lib/machine/paths";
import type { TextFile } from "@/lib/machine/setup";
import { withoutBaseline } from "@/lib/workspace/baseline";
import { isHelper } from "@/lib/workspace/compose/helpers/is-helper";
import { findFilesOfHooks } from "@/lib/workspace/export/hook-files";
import { isSettingsLayer } from "@/lib/workspace/export/targets";
import type { Workspace } from "@/lib/workspace/format";
import { mentions } from "@/lib/workspace/paths";
import { repositoryRecordOf } from "@/lib/workspace/repository/recorded";
import { finish, type Steps } from "@/lib/workspace/steps";
import { trimmed } from "./settings";
import { triedWith } from "./tried";

/** One hook, all hooks, or the whole workspace. */
export type ShareScope = HookRef | "hooks" | "everything";

/** A file that is only named may be one that a guard protects, such as a lock file. A large one stays behind. */
const MOST_CHARACTERS_IN_NAMED = 4_000;
const MOST_CHARACTERS_IN_SMALL = 20_000;
const PRIVATE_FILE = /^\.env|^id_|^\.(npmrc|netrc)$|\.(pem|key)$|secret|credential/i;

/** The small files that a script or a payload names. Of one that may be private, only its presence is shared. */
function namedFiles(files: Workspace["files"], text: string): [string, TextFile][] {
  return Object.entries(files).flatMap(([path, file]): [string, TextFile][] => {
    if (!mentions(text, path.replace(/^~\//, ""))) return [];
    if (PRIVATE_FILE.test(baseName(path))) return [[path, { text: "" }]];
    return file.text.length > MOST_CHARACTERS_IN_NAMED ? [] : [[path, file]];
  });
}

function* narrowed(workspace: Workspace, scope: HookRef | "hooks"): Steps<Workspace> {
  const all = listHooks(workspace);
  const only = scope === "hooks" ? undefined : all.find(({ ref }) => hookKey(ref) === hookKey(scope));
  const hooks = scope === "hooks" ? all : all.filter((hook) => hook === only);
  const parkedHooks = scope === "hooks" ? workspace.parkedHooks : [];
  const entries = [...hooks, ...parkedHooks.map(({ file, handler }) => ({ ref: { file }, handler }))];
  const scripts = yield* findFilesOfHooks(workspace, entries);
  const others = all.filter((hook) => hook !== only);
  const { mode, event, session, tests } = only ? triedWith(workspace, only, others, scripts) : workspace;

  const needed = Object.entries(workspace.files).filter(([path]) => scripts.includes(path));
  const ownTexts = needed.flatMap(([path, { text }]) => (isHelper(path, text) ? [] : text));
  const code = [JSON.stringify(entries.map(({ handler }) => handler)), ...ownTexts].join("\n");
  const sources = hookSources(workspace);
  const withHooks = new Set(entries.map(({ ref }) => ref.file));
  const pluginDirs = [
    ...new Set(
      sources.flatMap(({ file, pluginRoot }) => (withHooks.has(file) && pluginRoot !== undefined ? pluginRoot : [])),
    ),
  ];
  const manifests = pluginDirs.map(pluginManifest);

  // A repository's record holds the files that its tests need.
  const scenery = tests.length > 0 ? (repositoryRecordOf(workspace)?.scenery ?? []) : [];

  const files = new Map([
    ...namedFiles(workspace.files, code + JSON.stringify([event, session, tests])),
    ...Object.entries(workspace.files).filter(([path]) => manifests.includes(path) || scenery.includes(path)),
    ...needed,
  ]);
  for (const source of sources) {
    const file = workspace.files[source.file];
    files.delete(source.file);
    const isNeeded = withHooks.has(source.file) || manifests.includes(source.file);
    if (!file || !(isNeeded || isSettingsLayer(source.layer))) continue;
    const text = trimmed(source, file.text, code, only);
    if (isNeeded || /\w/.test(text)) files.set(source.file, { ...file, text });
    yield;
  }

  const ofKeptScripts = <Form>(forms: Record<string, Form>): Record<string, Form> =>
    Object.fromEntries(Object.entries(forms).filter(([path]) => files.has(path)));
  const { knownHooks, knownRecords, formerNames, ...rest } = workspace;
  return {
    ...rest,
    ...{ mode, event, session, tests, parkedHooks },
    files: Object.fromEntries(files),
    rules: ofKeptScripts(workspace.rules),
    ...(workspace.recipes && { recipes: ofKeptScripts(workspace.recipes) }),
    environment: { ...workspace.environment, pluginDirs },
  };
}

export function* shareInSteps(workspace: Workspace, scope: ShareScope): Steps<Workspace> {
  return withoutBaseline(scope === "everything" ? workspace : yield* narrowed(workspace, scope));
}

/** The workspace that a link holds: the hooks in scope, with the files, forms and tests that they need. */
export const workspaceToShare = (workspace: Workspace, scope: ShareScope): Workspace =>
  finish(shareInSteps(workspace, scope));

/** What was made here goes whole. A repository, or a workspace of that size, goes without its scenery. */
export function usualScope(workspace: Workspace): ShareScope {
  const ownFiles = Object.entries(workspace.files).filter(([path, { text }]) => !isHelper(path, text));
  const size = ownFiles.reduce((sum, [, { text }]) => sum + text.length, 0);
  const isLarge = workspace.baseline !== undefined || size > MOST_CHARACTERS_IN_SMALL;
  return isLarge && listHooks(workspace).length > 0 ? "hooks" : "everything";
}

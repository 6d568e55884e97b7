// Between a workspace and its `.claude/hookline.json`.
import { attempt } from "@/lib/claude/input-error";
import { isJsonObject, own } from "@/lib/claude/protocol/json";
import { listHooks } from "@/lib/claude/settings/entries";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { canonicalJson } from "@/lib/claude/settings/json";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { withoutDefaults } from "@/lib/workspace/document";
import type { Workspace } from "@/lib/workspace/format";
import { sha256Of } from "@/lib/workspace/known-hooks";
import { FORM_FIELDS, parseRecord, RECORD_PATH, type HooklineRecord, type RecordFields } from "./record";
import { recordFolderOf } from "./roots";

/** The other side's name for a path, or undefined if that file does not go there. */
type Rename = (path: string) => string | undefined;

function renameKeys<Value>(record: Record<string, Value>, rename: Rename): Record<string, Value> {
  const renamed = Object.entries(record).map(([path, value]) => [rename(path), value]);
  return Object.fromEntries(renamed.filter(([path]) => path !== undefined));
}

function renameForms(fields: Record<string, unknown>, rename: Rename): Record<string, object> {
  return Object.fromEntries(
    FORM_FIELDS.flatMap((field) => {
      const forms = fields[field];
      return isJsonObject(forms) ? [[field, renameKeys(forms, rename)]] : [];
    }),
  );
}

/** What belongs to files that `rename` leaves behind stays behind too. `scenery` is the files that only tests need. */
export function recordFieldsOf(workspace: Workspace, rename: Rename, scenery: string[]): RecordFields {
  // These two follow from the repository's files.
  const { pluginDirs, otherHome, ...environment } = withoutDefaults(workspace.environment, DEFAULT_ENVIRONMENT);
  const fields = {
    ...renameForms(workspace, rename),
    parkedHooks: workspace.parkedHooks.map((hook) => ({ ...hook, file: rename(hook.file) })).filter(({ file }) => file),
    environment,
    files: Object.fromEntries(scenery.map((path) => [path, workspace.files[path]])),
    tests: workspace.tests.flatMap((test) => {
      const fromRule = test.fromRule && rename(test.fromRule);
      return test.fromRule && !fromRule ? [] : [{ ...test, fromRule }];
    }),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => Object.keys(value).length > 0));
}

/** An environment alone is no reason to add a file to a repository, unless it names the team's oldest version. */
export const isWorthAFile = ({ environment, ...fields }: RecordFields): boolean =>
  Object.keys(fields).length > 0 || environment?.oldestVersion !== undefined;

export const fingerprintOfRecord = (fields: RecordFields): string => sha256Of(canonicalJson(fields)).slice(0, 16);

/** These may hold hooks, in any folder that a test loads as a plugin. */
const DEFINITION = /(^|\/)(skills\/[^/]+\/SKILL|(agents|commands)\/.+)\.md$/;

/** A file that Claude Code or a hook would use has to be on disk, so the record never stands in for one. */
export function sceneryAmong(paths: string[], workspace: Workspace): string[] {
  if (paths.length === 0) return [];
  const run = new Set(listHooks(workspace).flatMap((entry) => scriptsOf(workspace, entry).map(({ path }) => path)));
  return paths.filter(
    (path) => !/^~?\/|(^|\/)(\.claude(-plugin)?|hooks)\//.test(path) && !DEFINITION.test(path) && !run.has(path),
  );
}

/** The files are the repository's, so a script that was changed there stands, and a form without a script goes. */
export function withRecord(workspace: Workspace, record: HooklineRecord, folder: string): Workspace {
  const present: Rename = (path) => (Object.hasOwn(workspace.files, folder + path) ? folder + path : undefined);
  const tests = record.tests?.map(({ fromRule, ...test }) => {
    const script = fromRule && present(fromRule);
    return script ? { ...test, fromRule: script } : test;
  });
  const scenery = new Set(sceneryAmong(Object.keys(record.files ?? {}), workspace));
  return {
    ...workspace,
    ...renameForms(record, present),
    name: record.name ?? workspace.name,
    files: { ...renameKeys(record.files ?? {}, (path) => (scenery.has(path) ? path : undefined)), ...workspace.files },
    parkedHooks: record.parkedHooks?.map((hook) => ({ ...hook, file: folder + hook.file })) ?? [],
    environment: { ...workspace.environment, ...record.environment, pluginDirs: workspace.environment.pluginDirs },
    tests: tests ?? [],
  };
}

export interface RepositoryRecord {
  /** As a workspace path. */
  path: string;
  /** As it was imported. */
  earlier?: string;
  fields: RecordFields;
  scenery: string[];
}

/** Undefined where the repository's file could not be read, and so is an ordinary file of the workspace. */
export function repositoryRecordOf(workspace: Workspace): RepositoryRecord | undefined {
  const { files: imported = {}, roots } = workspace.baseline ?? {};
  const folder = recordFolderOf(roots);
  const path = folder + RECORD_PATH;
  if (Object.hasOwn(workspace.files, path)) return undefined;
  const text = own(imported, path)?.text ?? "";
  const record = attempt(() => parseRecord(text)).value;
  const earlier = record && text;
  const held = sceneryAmong(Object.keys(record?.files ?? {}), workspace);
  const scenery = held.filter((file) => Object.hasOwn(workspace.files, file) && !Object.hasOwn(imported, file));
  const rename: Rename = (file) => {
    const rest = file.slice(folder.length);
    return file.startsWith(folder) && !/^~?\//.test(rest) ? rest : undefined;
  };
  return { path, earlier, scenery, fields: recordFieldsOf(workspace, rename, scenery) };
}

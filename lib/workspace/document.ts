import { sameJson } from "@/lib/claude/settings/json";
import { packBaseline, withoutBaseline } from "./baseline";
import { DEFAULT_ENVIRONMENT, EMPTY_WORKSPACE } from "./defaults";
import type { Workspace } from "./format";
import { InputError } from "@/lib/claude/input-error";
import { INPUT_LIMITS, SIZE_LIMIT_LABEL, TOO_MANY_FILES } from "@/lib/claude/input-limits";
import { isWorkspacePath } from "./paths";

export const FORMAT_VERSION = 1;
export const STARTS_AS_WORKSPACE = /^\s*\{\s*"hookline"\s*:/;

export function withoutDefaults(value: object, defaults: object): Record<string, unknown> {
  const known = new Map(Object.entries(defaults));
  return Object.fromEntries(Object.entries(value).filter(([key, member]) => !sameJson(member, known.get(key))));
}

/** The text that links, storage and workspace files all hold. */
export function writeDocument(workspace: Workspace, indent?: number): string {
  const environment = withoutDefaults(workspace.environment, DEFAULT_ENVIRONMENT);
  const fields = withoutDefaults(
    { ...workspace, environment, baseline: packBaseline(workspace) },
    { ...EMPTY_WORKSPACE, environment: {} },
  );
  return JSON.stringify({ hookline: FORMAT_VERSION, ...fields }, null, indent);
}

/** For Download. A large one goes without indentation, which could make it too large to open again. */
export function writeWorkspaceFile(given: Workspace): string {
  const workspace = withoutBaseline(given);
  const compact = writeDocument(workspace);
  const indented = compact.length < INPUT_LIMITS.bytes / 10 ? writeDocument(workspace, 2) : compact;
  return `${indented.length < INPUT_LIMITS.bytes ? indented : compact}\n`;
}

export function checkVersion(version: unknown): void {
  if (version === FORMAT_VERSION) return;
  if (typeof version !== "number" || !(version > FORMAT_VERSION))
    throw new InputError('It is not a Hookline workspace: "hookline" has to be a format number.');
  throw new InputError(
    `It was made by a newer Hookline (format ${version}; this one reads format ${FORMAT_VERSION}). Reload the page, or update your copy of Hookline.`,
  );
}

export function checkPaths(paths: string[]): void {
  if (paths.length > INPUT_LIMITS.files) throw new InputError(TOO_MANY_FILES);
  const bad = paths.find((path) => !isWorkspacePath(path));
  if (bad !== undefined)
    throw new InputError(`It names a file that cannot be in a workspace: ${JSON.stringify(bad.slice(0, 200))}.`);
}

/** Edits and the ways in share this check, so that whatever is saved opens again. Escapes do not count. */
export function checkFiles(files: Workspace["files"]): void {
  checkPaths(Object.keys(files));
  if (Object.values(files).reduce((sum, { text }) => sum + text.length, 0) > INPUT_LIMITS.bytes)
    throw new InputError(`It holds more than ${SIZE_LIMIT_LABEL}, which is the limit.`);
}

import { updateHook } from "./edit-hooks";
import { listHooks, type HookEntry } from "@/lib/claude/settings/entries";
import { pathRootsOf } from "@/lib/claude/settings/scripts";
import type { TextFile } from "@/lib/machine/setup";
import type { Workspace } from "./format";
import { InputError } from "@/lib/claude/input-error";
import { INPUT_LIMITS, TOO_MANY_FILES } from "@/lib/claude/input-limits";
import { normalisePath, workspacePath, isInside } from "@/lib/machine/paths";
import { isWorkspacePath } from "./paths";
import { noteRename } from "./former-names";
import { followMove } from "./follow-move";

const SHEBANGS: [RegExp, string][] = [
  [/\.(sh|bash)$/, "bash"],
  [/\.py$/, "python3"],
  [/(^|\/)hooks\/.*\.[cm]?js$/, "node"],
];

function mapKeys<Value>(
  record: Record<string, Value>,
  keyFor: (key: string) => string | undefined,
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) => {
      const changed = keyFor(key);
      return changed === undefined ? [] : [[changed, value]];
    }),
  );
}

/** The workspace path for what was typed, if nothing is there yet. `leaving` is about to move away. */
export function vacantPath({ files, environment }: Workspace, typed: string, leaving?: string): string {
  const text = typed.trim();
  const path = workspacePath(normalisePath(text), environment.projectDir);
  if (text === "" || text.endsWith("/")) throw new InputError("End the path with a name.");
  if (!isWorkspacePath(path))
    throw new InputError("That path cannot be used. Write it from the project, from ~/ or from /, without “..”.");
  const taken = Object.keys(files).find(
    (other) => !(leaving && isInside(other, leaving)) && (isInside(other, path) || isInside(path, other)),
  );
  if (taken === undefined) return path;
  throw new InputError(
    isInside(taken, path) ? `${path} already exists.` : `${taken} is a file, so nothing can go inside it.`,
  );
}

function emptyFile(path: string): TextFile {
  const interpreter = SHEBANGS.find(([pattern]) => pattern.test(path))?.[1];
  if (interpreter) return { text: `#!/usr/bin/env ${interpreter}\n`, executable: true };
  return { text: path.endsWith(".json") ? "{}\n" : "" };
}

export function putFile(workspace: Workspace, path: string, file = emptyFile(path)): Workspace {
  const files = { ...workspace.files, [path]: file };
  if (Object.keys(files).length > INPUT_LIMITS.files) throw new InputError(`This workspace is full. ${TOO_MANY_FILES}`);
  return { ...workspace, files };
}

/** Carries along what belongs to each file: its form, its tests, its switched-off hooks and its state in git. */
function relocate(workspace: Workspace, pathAfter: (path: string) => string | undefined): Workspace {
  const { files, rules, recipes, tests, parkedHooks, environment } = workspace;
  const follow = <Key extends string, Item extends Partial<Record<Key, string>>>(items: Item[], key: Key): Item[] =>
    items.flatMap((item) => {
      const path = item[key];
      if (path === undefined) return [item];
      return pathAfter(path) === undefined ? [] : [{ ...item, [key]: pathAfter(path) }];
    });
  return {
    ...workspace,
    files: mapKeys(files, pathAfter),
    rules: mapKeys(rules, pathAfter),
    ...(recipes && { recipes: mapKeys(recipes, pathAfter) }),
    tests: follow(tests, "fromRule"),
    parkedHooks: follow(parkedHooks, "file"),
    environment: {
      ...environment,
      pluginDirs: environment.pluginDirs.flatMap((folder) => pathAfter(folder) ?? []),
      git: environment.git && { ...environment.git, dirty: follow(environment.git.dirty, "path") },
    },
  };
}

/** Deletes a file, or a folder with all that is in it. */
export function deletePath(workspace: Workspace, target: string): Workspace {
  return relocate(workspace, (path) => (isInside(path, target) ? undefined : path));
}

function repointHooks(workspace: Workspace, pathAfter: (path: string) => string): Workspace {
  const repointed = (handler: HookEntry["handler"], file: string): HookEntry["handler"] =>
    followMove(handler, pathRootsOf(workspace, { handler, ref: { file } }), pathAfter);

  let result = {
    ...workspace,
    parkedHooks: workspace.parkedHooks.map((hook) => ({ ...hook, handler: repointed(hook.handler, hook.file) })),
  };
  for (const entry of listHooks(workspace)) {
    const handler = repointed(entry.handler, entry.ref.file);
    if (handler !== entry.handler) result = updateHook(result, entry.ref, { handler }).workspace;
  }
  return result;
}

/** Moves a file or a folder. */
export function movePath(workspace: Workspace, from: string, to: string): Workspace {
  const pathAfter = (path: string): string => (isInside(path, from) ? to + path.slice(from.length) : path);
  return noteRename(relocate(repointHooks(workspace, pathAfter), pathAfter), from, to);
}

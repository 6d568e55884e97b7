import { attempt } from "@/lib/claude/input-error";
import { own } from "@/lib/claude/protocol/json";
import { listHooks } from "@/lib/claude/settings/entries";
import { canonicalJson } from "@/lib/claude/settings/json";
import { withEvent } from "@/lib/claude/settings/merge";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { isSameFile } from "@/lib/workspace/baseline";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { checkFiles } from "@/lib/workspace/document";
import type { Workspace } from "@/lib/workspace/format";
import { fromRepository } from "@/lib/workspace/import/from-repository";
import { fingerprintOf } from "@/lib/workspace/known-hooks";
import { joinFile } from "@/lib/workspace/take-back";
import { joinValues } from "@/lib/workspace/three-way";
import { FORM_FIELDS } from "./record";
import { isInRoots } from "./roots";

export interface Update {
  workspace: Workspace;
  /** Files that were changed both here and in the repository, in ways that do not join. The repository's stand. */
  conflicts: string[];
}

/** Whether an import is the project that is open: `sure` by its folder's name, `likely` by its hooks. */
export function sameProject(current: Workspace, imported: Workspace): "sure" | "likely" | undefined {
  const [ours, theirs] = [current, imported].map(({ baseline }) => baseline?.roots[0]);
  if (ours?.name && ours.name === theirs?.name && ours.mount === theirs.mount) return "sure";
  if (!imported.baseline) return undefined;
  const known = new Set(current.knownHooks);
  const hooks = listHooks(imported).filter(({ ref }) => Object.hasOwn(current.files, ref.file));
  const isKnown = hooks.some(
    (entry) =>
      known.has(fingerprintOf(withEvent(entry))) ||
      scriptsOf(imported, entry).some(({ path }) => own(current.baseline?.files ?? {}, path)),
  );
  return isKnown ? "likely" : undefined;
}

/** The workspace as it was imported. */
function startOf({ baseline }: Workspace): Workspace {
  return baseline
    ? fromRepository({ ...EMPTY_WORKSPACE, files: baseline.files }, baseline.roots).workspace
    : EMPTY_WORKSPACE;
}

/** Where both sides changed the same thing, the repository's stands. */
function joinOrTheirs(base: unknown, ours: unknown, theirs: unknown): unknown {
  const { value, error } = attempt(() => joinValues(base, ours, theirs, joinOrTheirs));
  return error ? theirs : value;
}

/** What was added here is kept after the repository's. An item that was edited counts as removed and added. */
function joinSets<Item>(base: Item[], ours: Item[], theirs: Item[]): Item[] {
  const [was, our, their] = [base, ours, theirs].map((items) => new Set(items.map(canonicalJson)));
  return [
    ...theirs.filter((item) => our?.has(canonicalJson(item)) || !was?.has(canonicalJson(item))),
    ...ours.filter((item) => !their?.has(canonicalJson(item)) && !was?.has(canonicalJson(item))),
  ];
}

function joinFiles(
  start: Workspace,
  current: Workspace,
  imported: Workspace,
): { files: Workspace["files"]; conflicts: string[] } {
  const files: Workspace["files"] = {};
  const conflicts: string[] = [];
  // What came from elsewhere, such as the home folder beside a project, was not deleted by this import's lacking it.
  const isElsewhere = (path: string): boolean =>
    !Object.hasOwn(imported.files, path) && !isInRoots(imported.baseline?.roots ?? [], path);
  for (const path of Object.keys({ ...imported.files, ...current.files })) {
    const [was, ours, theirs] = [start, current, imported].map((side) => own(side.files, path));
    const isSettled = isElsewhere(path) || isSameFile(was, theirs) || isSameFile(ours, theirs);
    const { value, error } = attempt(() => (isSettled ? ours : joinFile(was, ours, theirs, path)) as typeof ours);
    if (error) conflicts.push(path);
    const file = error ? theirs : value;
    if (file) files[path] = file;
  }
  return { files, conflicts };
}

/** Takes in what changed in the repository since the last import, and keeps what was changed here. */
export function updateWorkspace(current: Workspace, imported: Workspace): Update {
  const start = startOf(current);
  const { files, conflicts } = joinFiles(start, current, imported);
  checkFiles(files);
  const forms = FORM_FIELDS.filter((field) => current[field] ?? imported[field]).map((field) => {
    const joined = joinOrTheirs(start[field] ?? {}, current[field] ?? {}, imported[field] ?? {});
    return [field, Object.fromEntries(Object.entries(joined ?? {}).filter(([path]) => Object.hasOwn(files, path)))];
  });
  const { roots = [], files: newFiles = {} } = imported.baseline ?? {};
  const elsewhere = Object.entries(current.baseline?.files ?? {}).filter(([path]) => !isInRoots(roots, path));
  const otherRoots = current.baseline?.roots.filter(({ mount }) => !roots.some((root) => root.mount === mount)) ?? [];
  const pluginDirs = [...new Set([...imported.environment.pluginDirs, ...current.environment.pluginDirs])];
  const environment = joinOrTheirs(
    start.environment,
    current.environment,
    imported.environment,
  ) as Workspace["environment"];
  const workspace: Workspace = {
    ...current,
    ...Object.fromEntries(forms),
    files,
    environment: { ...environment, pluginDirs },
    tests: joinSets(start.tests, current.tests, imported.tests),
    parkedHooks: joinSets(start.parkedHooks, current.parkedHooks, imported.parkedHooks),
    knownHooks: [...new Set([...(current.knownHooks ?? []), ...(imported.knownHooks ?? [])])],
    baseline: {
      ...imported.baseline,
      roots: [...roots, ...otherRoots],
      files: { ...Object.fromEntries(elsewhere), ...newFiles },
    },
  };
  return { workspace, conflicts };
}

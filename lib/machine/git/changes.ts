import { splitLines } from "../programs/lines";
import { toText } from "@/lib/shell/bytes";
import type { Entry, Snapshot } from "./objects";
import type { PathFilter } from "./paths";
import type { Repository } from "./repository";
import { workingFiles } from "./worktree";

export interface Change {
  status: "A" | "D" | "M" | "R";
  path: string;
  /** Differs from `path` after a rename. */
  oldPath: string;
  before?: Entry;
  after?: Entry;
}

export function changedPaths(before: Snapshot, after: Snapshot): string[] {
  const differs = (a?: Entry, b?: Entry): boolean => a?.id !== b?.id || a?.mode !== b?.mode;
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => differs(before.get(path), after.get(path)))
    .sort();
}

/** Only a file that moved unchanged counts as renamed. */
export function changesBetween(
  before: Snapshot,
  after: Snapshot,
  selected: PathFilter = () => true,
  findRenames = true,
): Change[] {
  const paths = changedPaths(before, after).filter(selected);
  const deleted = new Map(
    paths.filter((path) => findRenames && !after.has(path)).map((path) => [before.get(path)?.id, path]),
  );
  const moved = new Set<string>();
  const changes = paths.map((path): Change => {
    const oldPath = before.has(path) ? undefined : deleted.get(after.get(path)?.id);
    if (oldPath === undefined || moved.has(oldPath)) {
      return {
        status: !before.has(path) ? "A" : after.has(path) ? "M" : "D",
        path,
        oldPath: path,
        before: before.get(path),
        after: after.get(path),
      };
    }
    moved.add(oldPath);
    return { status: "R", path, oldPath, before: before.get(oldPath), after: after.get(path) };
  });
  return changes.filter(({ path }) => !moved.has(path));
}

export function unstagedChanges(repository: Repository, selected?: PathFilter): Change[] {
  const { index } = repository;
  return changesBetween(index, workingFiles(repository, index.keys()), selected, false);
}

/** Real git also calls it a rename when half of a deleted file turns up in a new one. */
export function noteLikelyRenames({ objects, process }: Repository, changes: Change[]): void {
  const linesOf = (entry?: Entry): string[] => (entry ? splitLines(toText(objects.blob(entry.id))) : []);
  const deleted = changes.filter(({ status }) => status === "D");
  if (deleted.length === 0) return;
  const added = new Set(changes.flatMap(({ status, after }) => (status === "A" ? linesOf(after) : [])));
  const moved = deleted.find(({ before }) => {
    const lines = linesOf(before);
    return lines.length > 0 && lines.filter((line) => added.has(line)).length * 2 >= lines.length;
  });
  if (moved)
    process.system.caveat({
      message: `The playground's git lists ${moved.path} as deleted, where yours may list it as renamed and edited.`,
    });
}

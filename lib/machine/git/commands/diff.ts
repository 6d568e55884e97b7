import { joinLines } from "../../programs/lines";
import type { Call } from "../../programs/utility";
import { changesBetween, type Change } from "../changes";
import type { GitCommand } from "../command";
import type { Snapshot } from "../objects";
import { compareFiles, DIFF_OPTIONS, filterChanges, formatChanges } from "../patch";
import { pathFilter } from "../paths";
import type { Repository } from "../repository";
import { mergeBase, revision, revisionsAndPaths, splitRange } from "../revisions";
import { workingFiles } from "../worktree";

function sides(call: Call, repository: Repository, revisions: string[]): [Snapshot, Snapshot] {
  const { objects, index } = repository;
  const ranges = revisions.map(splitRange);
  const [first, second] = ranges.flatMap((range) => range.sides).map((text) => revision(repository, text));
  if (first && second)
    return [
      objects.filesOf(ranges[0]?.dots === "..." ? mergeBase(repository, first, second) : first),
      objects.filesOf(second),
    ];
  if (call.has("cached")) return [objects.filesOf(first ?? repository.head), index];
  if (first && call.name === "diff-tree")
    return [objects.filesOf(objects.commit(first).parents[0] ?? first), objects.filesOf(first)];
  return [first ? objects.filesOf(first) : index, workingFiles(repository, index.keys())];
}

function whitespaceErrors(repository: Repository, change: Change): string[] {
  const { edits, fresh } = compareFiles(repository, change);
  const numbers = edits.flatMap(({ newFrom, newTo }) =>
    Array.from({ length: newTo - newFrom }, (_, index) => newFrom + index),
  );
  return numbers.flatMap((number) => {
    const line = (fresh[number] ?? "").replace(/\n$/, "");
    const place = `${change.path}:${number + 1}`;
    if (/^([<=>])\1{6}( |$)/.test(line)) return `${place}: leftover conflict marker`;
    return /\s$/.test(line) ? [`${place}: trailing whitespace.`, `+${line}`] : [];
  });
}

function printDiff(call: Call, repository: Repository): number {
  const { revisions, paths } = revisionsAndPaths(call, repository);
  const [before, after] = sides(call, repository, revisions);
  let changes = filterChanges(
    call,
    changesBetween(before, after, pathFilter(repository, paths), call.name === "diff" && !call.has("no-renames")),
  );
  if (call.has("relative")) {
    const { prefix } = repository;
    changes = changes
      .filter(({ path }) => path.startsWith(prefix))
      .map((change) => ({
        ...change,
        path: change.path.slice(prefix.length),
        oldPath: change.oldPath.replace(prefix, ""),
      }));
  }
  if (call.has("check")) {
    const errors = changes.flatMap((change) => whitespaceErrors(repository, change));
    call.print(joinLines(errors));
    return errors.length > 0 ? 2 : 0;
  }
  const raw = ({ before, after, status, path }: Change): string => {
    const ids = [before, call.has("cached") || call.name === "diff-tree" ? after : undefined].map(
      (entry) => entry?.id ?? "0".repeat(40),
    );
    return `:${before?.mode ?? "000000"} ${after?.mode ?? "000000"} ${ids.join(" ")} ${status}\t${path}`;
  };
  if (!call.has("quiet")) {
    if (call.name === "diff-tree" && !call.has("no-commit-id") && revisions.length === 1 && changes.length > 0)
      call.print(`${revision(repository, revisions[0] ?? "")}\n`);
    call.print(
      formatChanges(call, repository, changes, call.name === "diff") ||
        (call.has("s") ? "" : joinLines(changes.map(raw))),
    );
  }
  return call.has("quiet", "exit-code") && changes.length > 0 ? 1 : 0;
}

/** Also diff-index, diff-files and diff-tree. */
export const diff: GitCommand = {
  options: `${DIFF_OPTIONS} cached|staged quiet exit-code check relative ignore-submodules? no-commit-id r`,
  run: printDiff,
};

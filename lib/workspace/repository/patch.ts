import { formatPatch, structuredPatch, type StructuredPatchHunk } from "diff";
import type { TextFile } from "@/lib/machine/setup";
import type { FileChange } from "./changes";

/** The search for the shortest diff takes the square of this. */
const MOST_EDITS = 400;
const CONTEXT_LINES = 3;

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

function signed(sign: string, lines: string[]): string[] {
  return lines.flatMap((line) =>
    line.endsWith("\n") ? sign + line.slice(0, -1) : [sign + line, "\\ No newline at end of file"],
  );
}

/** One hunk that replaces everything between the first difference and the last. */
function coarseHunk(before: string, after: string): StructuredPatchHunk {
  const [old, now] = [linesOf(before), linesOf(after)];
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-tail - 1) === now.at(-tail - 1)) tail++;
  const start = Math.max(head - CONTEXT_LINES, 0);
  const unseen = start + Math.max(tail - CONTEXT_LINES, 0);
  const lines = [
    ...signed(" ", old.slice(start, head)),
    ...signed("-", old.slice(head, old.length - tail)),
    ...signed("+", now.slice(head, now.length - tail)),
    ...signed(" ", old.slice(old.length - tail).slice(0, CONTEXT_LINES)),
  ];
  return {
    oldStart: start + 1,
    newStart: start + 1,
    oldLines: old.length - unseen,
    newLines: now.length - unseen,
    lines,
  };
}

export function hunksOf(before: string, after: string): StructuredPatchHunk[] {
  if (before === after) return [];
  const options = { context: CONTEXT_LINES, maxEditLength: MOST_EDITS };
  return structuredPatch("", "", before, after, "", "", options)?.hunks ?? [coarseHunk(before, after)];
}

const modeOf = (file?: TextFile): string | undefined => file && (file.executable ? "100755" : "100644");

function patchOfFile({ file, before, after }: FileChange): string {
  return formatPatch({
    isGit: true,
    isCreate: !before,
    isDelete: !after,
    oldFileName: before ? `a/${file}` : "/dev/null",
    newFileName: after ? `b/${file}` : "/dev/null",
    oldHeader: undefined,
    newHeader: undefined,
    ...(modeOf(before) !== modeOf(after) && { oldMode: modeOf(before), newMode: modeOf(after) }),
    hunks: hunksOf(before?.text ?? "", after?.text ?? ""),
  });
}

/** For `git apply`, of changes that share a base. Git passes over the `description` above the first diff. */
export function patchOf(changes: FileChange[], description = ""): string {
  return (description && `${description.trimEnd()}\n\n`) + changes.map(patchOfFile).join("");
}

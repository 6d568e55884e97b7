import { counted } from "../counted";
import { joinLines, linesWithEnds } from "../programs/lines";
import { parseCount, Unreproduced } from "../programs/options";
import { editsBetween, unifiedHunks, type Edit } from "../programs/text/diff";
import type { Call } from "../programs/utility";
import { toText } from "@/lib/shell/bytes";
import { noteLikelyRenames, type Change } from "./changes";
import { quotePath } from "./paths";
import type { Repository } from "./repository";
import { abbreviate } from "./revisions";

export const DIFF_OPTIONS =
  "p|u|patch s|no-patch U|unified= name-only name-status stat M|find-renames color? numstat shortstat diff-filter= z no-renames no-color no-ext-diff";
const STAT_WIDTH = 80;

interface FileDiff extends Change {
  old: string[];
  fresh: string[];
  edits: Edit[];
  binary: boolean;
  added: number;
  removed: number;
}

export function compareFiles({ objects }: Repository, change: Change): FileDiff {
  const texts = [change.before, change.after].map((entry) => (entry ? toText(objects.blob(entry.id)) : ""));
  const binary = texts.some((text) => text.includes("\0"));
  const [old = [], fresh = []] = texts.map((text) => linesWithEnds(text));
  const edits = binary ? [] : editsBetween(old, fresh);
  const added = edits.reduce((sum, { newFrom, newTo }) => sum + newTo - newFrom, 0);
  return {
    ...change,
    old,
    fresh,
    edits,
    binary,
    added,
    removed: edits.reduce((sum, { from, to }) => sum + to - from, 0),
  };
}

function patch(
  repository: Repository,
  { status, path, oldPath, before, after, old, fresh, edits, binary }: FileDiff,
  context: number,
): string {
  const [a, b] = [quotePath(repository, `a/${oldPath}`), quotePath(repository, `b/${path}`)];
  const lines = [`diff --git ${a} ${b}`];
  if (!before || !after) lines.push(`${before ? "deleted" : "new"} file mode ${(before ?? after)?.mode}`);
  else if (before.mode !== after.mode) lines.push(`old mode ${before.mode}`, `new mode ${after.mode}`);
  if (status === "R") lines.push("similarity index 100%", `rename from ${oldPath}`, `rename to ${path}`);
  const ids = [before, after].map((entry) => abbreviate(entry?.id ?? "0000000")).join("..");
  if (before?.id !== after?.id) lines.push(`index ${ids}${before?.mode === after?.mode ? ` ${after?.mode}` : ""}`);
  const [from, to] = [before ? a : "/dev/null", after ? b : "/dev/null"];
  if (binary) lines.push(`Binary files ${from} and ${to} differ`);
  if (edits.length > 0)
    lines.push(...[`--- ${from}`, `+++ ${to}`].map((line) => (line.includes(" ", 4) ? `${line}\t` : line)));
  const heading = (start: number): string =>
    ` ${
      old
        .slice(0, start)
        .findLast((line) => /^[A-Za-z_$]/.test(line))
        ?.slice(0, 80) ?? ""
    }`.trimEnd();
  return joinLines(lines) + unifiedHunks(old, fresh, edits, context, heading);
}

export function totals(files: FileDiff[]): string {
  const count = (number: number, noun: string, rest: string): string => ` ${counted(number, noun)}${rest}`;
  const added = files.reduce((sum, file) => sum + file.added, 0);
  const removed = files.reduce((sum, file) => sum + file.removed, 0);
  const parts = [
    count(files.length, "file", " changed"),
    added || !removed ? count(added, "insertion", "(+)") : "",
    removed || !added ? count(removed, "deletion", "(-)") : "",
  ];
  return `${parts.filter(Boolean).join(",")}\n`;
}

/** Such as `src/{old.ts => new.ts}` for a rename. */
export function statName(repository: Repository, { path, oldPath }: Change): string {
  if (path === oldPath) return quotePath(repository, path);
  const [, start, from, end, to] = /^((?:.*\/)?)(.*?)((?:\/.*)?)\0\1(.*)\3$/s.exec(`${oldPath}\0${path}`) ?? [];
  return start || end ? `${start}{${from} => ${to}}${end}` : `${oldPath} => ${path}`;
}

function histogram(repository: Repository, files: FileDiff[]): string {
  const most = Math.max(...files.map(({ added, removed }) => added + removed));
  const digits = Math.max(String(most).length, files.some(({ binary }) => binary) ? 3 : 0);
  const longest = Math.max(...files.map((file) => statName(repository, file).length));
  const room = STAT_WIDTH - digits - 6;
  const graph = Math.max(Math.min(most, (STAT_WIDTH * 3) / 8 - digits - 6), room - longest);
  const width = Math.min(longest, room - graph);
  const scale = (count: number): number =>
    most <= graph || count === 0 ? count : 1 + Math.floor((count * (graph - 1)) / most);
  const row = (file: FileDiff): string => {
    const { added, removed, binary, old, fresh } = file;
    const name = statName(repository, file);
    const total = Math.max(scale(added + removed), added && removed ? 2 : 0);
    const plus = added < removed ? scale(added) : total - scale(removed);
    const change = binary
      ? `Bin ${old.join("").length} -> ${fresh.join("").length} bytes`
      : `${String(added + removed).padStart(digits)} ${"+".repeat(plus)}${"-".repeat(total - plus)}`;
    return ` ${(name.length > width ? `...${name.slice(3 - width).replace(/^[^/]*(?=\/)/, "")}` : name).padEnd(width)} | ${change}`.trimEnd();
  };
  return joinLines(files.map(row));
}

export function filterChanges(call: Call, changes: Change[]): Change[] {
  const letters = call.value("diff-filter") ?? "";
  return changes.filter(
    ({ status }) => !letters.includes(status.toLowerCase()) && (letters.includes(status) || !/[A-Z]/.test(letters)),
  );
}

/** The changes in whichever forms the options ask for. */
export function formatChanges(call: Call, repository: Repository, changes: Change[], patchByDefault: boolean): string {
  if (changes.length === 0 || call.has("s")) return "";
  if (call.has("color") && !/^(never|auto)$/.test(call.value("color") ?? "")) throw new Unreproduced("coloured output");
  if (!call.has("no-renames") && !call.name.startsWith("diff-")) noteLikelyRenames(repository, changes);
  if (call.has("name-only", "name-status")) {
    const row = ({ status, path, oldPath }: Change): string[] =>
      call.has("name-only") ? [path] : status === "R" ? ["R100", oldPath, path] : [status, path];
    return call.has("z")
      ? joinLines(changes.flatMap(row), "\0")
      : joinLines(
          changes.map((change) =>
            row(change)
              .map((cell) => quotePath(repository, cell))
              .join("\t"),
          ),
        );
  }
  const summarized = call.has("stat", "numstat", "shortstat");
  if (!summarized && !patchByDefault && !call.has("p", "U")) return "";
  const files = changes.map((change) => compareFiles(repository, change));
  let text = "";
  if (call.has("numstat"))
    text += joinLines(
      files.map((file) => `${file.binary ? "-\t-" : `${file.added}\t${file.removed}`}\t${statName(repository, file)}`),
      call.has("z") ? "\0" : "\n",
    );
  if (call.has("stat")) text += histogram(repository, files);
  if (call.has("stat", "shortstat")) text += totals(files);
  if (summarized && !call.has("p", "U")) return text;
  return (
    (text && `${text}\n`) +
    files.map((file) => patch(repository, file, parseCount(call.value("U") ?? "3", "context"))).join("")
  );
}

import { diffArrays } from "diff";
import { joinPath } from "../../paths";
import { lastName } from "../files/names";
import { linesWithEnds } from "../lines";
import { parseCount, Unreproduced } from "../options";
import { strftime } from "../time/format";
import { utility, type Call } from "../utility";

/** Lines `from` up to `to` of the old text became lines `newFrom` up to `newTo`. Counted from 0. */
export interface Edit {
  from: number;
  to: number;
  newFrom: number;
  newTo: number;
}

const MOST_EDITS = 4000;

export function editsBetween(before: string[], after: string[]): Edit[] {
  const parts = diffArrays(before, after, {
    maxEditLength: before.length > 0 && after.length > 0 ? MOST_EDITS : Infinity,
  });
  if (!parts) throw new Unreproduced(`a comparison with more than ${MOST_EDITS} changed lines`);
  const edits: Edit[] = [];
  let [old, fresh] = [0, 0];
  for (const { added, removed, count } of parts) {
    const edit = { from: old, newFrom: fresh, to: (old += added ? 0 : count), newTo: (fresh += removed ? 0 : count) };
    const last = edits.at(-1);
    if (!added && !removed) continue;
    if (last?.to === edit.from && last.newTo === edit.newFrom) Object.assign(last, { to: edit.to, newTo: edit.newTo });
    else edits.push(edit);
  }
  return edits;
}

function marked(mark: string, lines: string[]): string {
  return lines.map((line) => mark + (line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`)).join("");
}

/** `heading` gives what follows a hunk's `@@`, from the number of lines before it. */
export function unifiedHunks(
  before: string[],
  after: string[],
  edits: Edit[],
  context: number,
  heading = (_start: number): string => "",
): string {
  const range = (from: number, to: number): string =>
    to - from === 1 ? `${to}` : `${to === from ? from : from + 1},${to - from}`;
  let text = "";
  let hunk: { from: number; newFrom: number; body: string } | undefined;
  for (const [index, { from, to, newFrom, newTo }] of edits.entries()) {
    const lead = Math.min(context, from);
    hunk ??= { from: from - lead, newFrom: newFrom - lead, body: marked(" ", before.slice(from - lead, from)) };
    const gap = (edits[index + 1]?.from ?? Infinity) - to;
    const trail = before.slice(to, to + (gap > context * 2 ? context : gap));
    hunk.body += marked("-", before.slice(from, to)) + marked("+", after.slice(newFrom, newTo)) + marked(" ", trail);
    if (gap <= context * 2) continue;
    text += `@@ -${range(hunk.from, to + trail.length)} +${range(hunk.newFrom, newTo + trail.length)} @@${heading(hunk.from)}\n${hunk.body}`;
    hunk = undefined;
  }
  return text;
}

function normalHunk(before: string[], after: string[], { from, to, newFrom, newTo }: Edit): string {
  const range = (start: number, end: number): string => (end - start > 1 ? `${start + 1},${end}` : `${end}`);
  const kind = from === to ? "a" : newFrom === newTo ? "d" : "c";
  return `${range(from, to)}${kind}${range(newFrom, newTo)}\n${marked("< ", before.slice(from, to))}${kind === "c" ? "---\n" : ""}${marked("> ", after.slice(newFrom, newTo))}`;
}

function comparable(call: Call, line: string): string {
  if (call.has("strip-trailing-cr")) line = line.replace("\r\n", "\n");
  if (call.has("w", "b")) line = line.trimEnd().replace(/\s+/g, call.has("w") ? "" : " ");
  return call.has("i") ? line.toLowerCase() : line;
}

export const diff = utility(
  {
    options:
      "u U= unified? q|brief s|report-identical-files i|ignore-case w|ignore-all-space b|ignore-space-change strip-trailing-cr label= a|text",
    failure: 2,
  },
  (call) => {
    const operands = call.requireOperands(2, 2);
    if (operands.every((name) => call.stat(name)?.kind === "directory")) throw new Unreproduced("comparing folders");
    const names = operands.map((name, index) =>
      call.stat(name)?.kind === "directory" ? joinPath(name, lastName(operands[1 - index] ?? "")) : name,
    );
    const [before = [], after = []] = names.map((name) => linesWithEnds(call.readText(name)));
    const edits = editsBetween(
      before.map((line) => comparable(call, line)),
      after.map((line) => comparable(call, line)),
    );
    const title = (index: number): string =>
      call.values("label")[index] ??
      `${names[index]}\t${strftime("%F %T.%N %z", call.stat(names[index] ?? "")?.modifiedMs || call.process.system.now())}`;
    if (edits.length === 0) {
      if (call.has("s")) call.print(`Files ${names.join(" and ")} are identical\n`);
      return 0;
    }
    if (call.has("q")) call.print(`Files ${names.join(" and ")} differ\n`);
    else if (call.has("u", "U", "unified"))
      call.print(
        `--- ${title(0)}\n+++ ${title(1)}\n${unifiedHunks(before, after, edits, parseCount(call.value("U") || call.value("unified") || "3", "context length"))}`,
      );
    else call.print(edits.map((edit) => normalHunk(before, after, edit)).join(""));
    return 1;
  },
);

export const cmp = utility({ options: "s|quiet|silent", failure: 2 }, (call) => {
  const [first = "", second = "-"] = call.requireOperands(1, 2);
  if (call.has("s") && [first, second].some((name) => name !== "-" && !call.stat(name))) return 2;
  const [a, b] = [call.read(first), call.read(second)];
  const shared = Math.min(a.length, b.length);
  const at = a.subarray(0, shared).findIndex((byte, index) => byte !== b[index]);
  if (at < 0 && a.length === b.length) return 0;
  if (call.has("s")) return 1;
  if (at < 0) call.warn(`EOF on ${a.length < b.length ? first : second} after byte ${shared}`);
  else
    call.print(
      `${first} ${second} differ: byte ${at + 1}, line ${a.subarray(0, at).filter((byte) => byte === 10).length + 1}\n`,
    );
  return 1;
});

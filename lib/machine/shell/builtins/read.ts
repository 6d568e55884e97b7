import type { Input } from "../../process";
import { toText } from "@/lib/shell/bytes";
import { BuiltinError } from "../control";
import { isBlank, joinPieces, type Piece, separatorsOf, splitFields } from "../expand/fields";
import { assign, assignArray, parseReference } from "../parameters";
import { PipeEnd } from "../run/pipe";
import type { Shell } from "../shell";
import { type Builtin, type Flags, parseFlags, USAGE } from "./builtin";
import { misses } from "../release";

function inputOf(shell: Shell, { flags }: Flags): Input {
  const number = flags.get("u") ?? "0";
  const input = shell.descriptors.get(Number(number))?.input;
  if (!input) throw new BuiltinError(`${number}: invalid file descriptor: Bad file descriptor`);
  return input;
}

function delimiterOf({ flags }: Flags): string {
  return (flags.get("d") ?? "\n").charAt(0) || "\0";
}

function readCharacter(input: Input): string {
  const [lead] = input.read(1);
  if (lead === undefined) return "";
  const following = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : lead >= 0xc0 ? 1 : 0;
  return toText(Uint8Array.of(lead, ...input.read(following)));
}

/** `complete` is false when the input ended first. */
function readRecord(input: Input, options: Flags): { text: string; complete: boolean } {
  const { flags } = options;
  const delimiter = flags.has("N") ? undefined : delimiterOf(options);
  const count = Number(flags.get("N") ?? flags.get("n") ?? Infinity);
  let text = "";
  for (let taken = 0; taken < count; taken++) {
    const chunk = count === Infinity ? toText(input.readUntil(delimiter?.charCodeAt(0) ?? 0)) : readCharacter(input);
    if (chunk === "") return { text, complete: false };
    const ends = delimiter !== undefined && chunk.endsWith(delimiter);
    const escaped = !flags.has("r") && /(?<!\\)(\\\\)*\\.$/s.test(count === Infinity ? chunk : text + chunk);
    if (ends && !escaped) return { text: text + chunk.slice(0, -1), complete: true };
    text += chunk;
  }
  return { text, complete: true };
}

function piecesOf(text: string, raw: boolean): Piece[] {
  if (raw) return [{ kind: "expanded", text }];
  const stretches = text
    .split(/\\(.?)/s)
    .map((stretch, index): Piece => ({ kind: index % 2 ? "quoted" : "expanded", text: stretch }));
  return stretches.filter(({ kind, text }) => text !== "" && !(kind === "quoted" && text === "\n"));
}

/** Splits like a command line, except that the last name takes all that is left. */
function splitInto(count: number, pieces: Piece[], separators: string): string[] {
  const fields = splitFields(pieces, separators).map((field) => joinPieces(field));
  if (fields.length <= count) return fields;

  const text = joinPieces(pieces);
  const mask = joinPieces(pieces, (quoted) => "\0".repeat(quoted.length));
  const blankAt = (at: number): boolean => isBlank(mask.charAt(at)) && separators.includes(mask.charAt(at));
  let start = 0;
  while (blankAt(start)) start++;
  for (const field of fields.slice(0, count - 1)) {
    start += field.length;
    while (blankAt(start)) start++;
    if (separators.includes(mask.charAt(start))) start++;
    while (blankAt(start)) start++;
  }
  let end = text.length;
  while (blankAt(end - 1)) end--;
  return [...fields.slice(0, count - 1), text.slice(start, end)];
}

export const read: Builtin = (shell, args) => {
  const options = parseFlags(shell, args, shell.bash ? "ersa:d:i:n:N:p:t:u:" : "rp:", "read");
  const { flags, operands } = options;
  if (!shell.bash && operands.length === 0) throw new BuiltinError("arg count", USAGE);
  const input = inputOf(shell, options);
  if (input instanceof PipeEnd && input.waitedMs > Number(flags.get("t")) * 1000)
    shell.unsupported("read -t on a pipe whose writer is slow");
  const timeout = flags.get("t");
  if (timeout !== undefined && /^0$|\./.test(timeout) && misses(shell, "fractionalTimeout")) {
    if (timeout === "0") return 1;
    throw new BuiltinError(`${timeout}: invalid timeout specification`);
  }
  if (Number(timeout) === 0) return 0;

  const { text, complete } = readRecord(input, options);
  const pieces = piecesOf(text.replaceAll("\0", ""), flags.has("r"));
  const separators = flags.has("N") ? "" : separatorsOf(shell);
  const array = flags.get("a");
  if (array !== undefined) assignArray(shell, array, splitInto(Infinity, pieces, separators));
  else if (operands.length === 0) assign(shell, "REPLY", joinPieces(pieces));
  else {
    const values = splitInto(operands.length, pieces, separators);
    for (const [index, name] of operands.entries()) assign(shell, parseReference(shell, name), values[index] ?? "");
  }
  return Number(!complete);
};

export const mapfile: Builtin = (shell, args) => {
  const options = parseFlags(shell, args, "td:n:O:s:u:C:c:");
  const { flags, operands } = options;
  if (flags.has("C")) shell.unsupported("the callback of mapfile");
  const { name } = parseReference(shell, operands[0] ?? "MAPFILE");
  const input = inputOf(shell, options);
  const delimiter = delimiterOf(options);
  const skip = Number(flags.get("s") ?? 0);
  const count = Number(flags.get("n")) || Infinity;

  if (!flags.has("O")) assignArray(shell, name, []);
  for (let index = -skip; index < count; index++) {
    const line = toText(input.readUntil(delimiter.charCodeAt(0)));
    if (line === "") break;
    const trimmed = (flags.has("t") || delimiter === "\0") && line.endsWith(delimiter) ? line.slice(0, -1) : line;
    if (index >= 0) assign(shell, { name, key: index + Number(flags.get("O") ?? 0) }, trimmed);
  }
  return 0;
};

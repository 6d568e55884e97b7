import { Buffer } from "buffer";

/** Lines without their ends. A last line that has no end still counts. */
export function splitLines(text: string, end = "\n"): string[] {
  const lines = text.split(end);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export function joinLines(lines: string[], end = "\n"): string {
  return lines.map((line) => line + end).join("");
}

export function linesWithEnds(text: string, end = "\n"): string[] {
  const lines = text.split(end);
  const last = lines.pop();
  return lines.map((line) => line + end).concat(last || []);
}

/** One character for each byte, for the programs that know nothing of UTF-8. */
export function toByteString(data: Uint8Array | string): string {
  return Buffer.from(data).toString("latin1");
}

export function fromByteString(text: string): Uint8Array {
  return Buffer.from(text, "latin1");
}

/** The order of the C locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", "\\": "\\" };

/** C's backslash escapes. `other` says what any further escaped character stands for. */
export function unescapeText(text: string, other = (character: string): string => `\\${character}`): string {
  return text.replace(/\\(?:([0-7]{1,3})|([^]))/g, (_, octal: string | undefined, character: string) =>
    octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[character] ?? other(character)),
  );
}

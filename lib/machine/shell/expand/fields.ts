import { ShellError } from "../control";
import { textOf } from "../parameters";
import type { Shell } from "../shell";
import { glob } from "./glob";
import { escapePattern } from "./pattern";

/** A stretch of an expanded word. Only `expanded` text is split, and only `quoted` text is safe from globbing. */
export interface Piece {
  /** A `break` parts the words of `$@`, and its text joins them where one string is wanted. */
  kind: "literal" | "quoted" | "expanded" | "break";
  text: string;
}

export function joinPieces(pieces: Piece[], escapeQuoted?: (text: string) => string): string {
  let joined = "";
  for (const { kind, text } of pieces) joined += escapeQuoted && kind === "quoted" ? escapeQuoted(text) : text;
  return joined;
}

export function separatorsOf(shell: Shell): string {
  return textOf(shell, "IFS") ?? " \t\n";
}

export const isBlank = (char: string): boolean => char === " " || char === "\t" || char === "\n";

export function splitFields(pieces: Piece[], separators: string): Piece[][] {
  const fields: Piece[][] = [];
  let field: Piece[] = [];
  /** Blanks ended the last field, so a separator that follows is part of the same gap. */
  let inGap = false;
  function endField(): void {
    fields.push(field);
    field = [];
  }

  for (const piece of pieces) {
    if (piece.kind === "break") {
      if (field.length > 0) endField();
    } else if (piece.kind !== "expanded") field.push(piece);
    else {
      const { text } = piece;
      for (let start = 0, at = 0; at <= text.length; at++) {
        const char = text.charAt(at);
        if (at < text.length && !separators.includes(char)) continue;
        if (at > start) field.push({ kind: "literal", text: text.slice(start, at) });
        start = at + 1;
        if (at === text.length) break;
        const filled = field.length > 0;
        if (filled || (!isBlank(char) && !inGap)) endField();
        inGap = isBlank(char) && (filled || inGap);
      }
    }
  }
  if (field.length > 0) endField();
  return fields;
}

export function expandPaths(shell: Shell, field: Piece[]): string[] {
  const { options } = shell;
  const wild = !options.has("noglob") && field.some(({ kind, text }) => kind !== "quoted" && /[*?(\]]/.test(text));
  const paths = wild ? glob(shell, joinPieces(field, escapePattern)) : undefined;
  if (paths?.length === 0 && options.has("failglob")) throw new ShellError(`no match: ${joinPieces(field)}`, "line");
  return paths && (paths.length > 0 || options.has("nullglob")) ? paths : [joinPieces(field)];
}

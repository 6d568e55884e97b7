export type Anchor =
  | "start"
  | "end"
  | "textStart"
  | "textEnd"
  | "boundary"
  | "inside"
  | "wordStart"
  | "wordEnd"
  | "noWordBefore"
  | "noWordAfter";

export type Pattern =
  /** One character, as the source of a JavaScript expression. */
  | { type: "set"; source: string }
  | { type: "anchor"; anchor: Anchor }
  | { type: "sequence"; items: Pattern[] }
  | { type: "choice"; items: Pattern[] }
  | { type: "group"; index: number; body: Pattern }
  | { type: "repeat"; min: number; max: number; body: Pattern }
  | { type: "backreference"; index: number };

/** The whole match, then each group. */
export type Match = (string | undefined)[] & { 0: string; index: number };

export interface Regex {
  groupCount: number;
  test(text: string): boolean;
  exec(text: string, from?: number): Match | null;
}

/** The message is the one that GNU tools print. */
export class RegexError extends SyntaxError {}

export const WORD = "\\p{L}\\p{Nd}_";
export const SPACE = " \\t-\\r\\u1680\\u2000-\\u2006\\u2008-\\u200a\\u2028\\u2029\\u205f\\u3000";

export const CHARACTER_CLASSES = new Map([
  ["alpha", "\\p{L}"],
  ["digit", "0-9"],
  ["alnum", "\\p{L}\\p{Nd}"],
  ["upper", "\\p{Lu}"],
  ["lower", "\\p{Ll}"],
  ["space", SPACE],
  ["blank", " \\t"],
  ["punct", "\\p{P}\\p{S}"],
  ["print", "\\P{Cc}"],
  ["graph", "\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}"],
  ["cntrl", "\\p{Cc}"],
  ["xdigit", "0-9A-Fa-f"],
]);

/** Safe inside and outside a JavaScript character class. */
export function literal(character: string): string {
  return /\w/.test(character) ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

/** First and last code point, both included. */
export type Range = [from: number, to: number];

/** A pattern in the terms that jq, Python and JavaScript all read alike. */
export type Pattern =
  | { kind: "character"; character: string }
  | { kind: "set"; ranges: Range[]; negated: boolean }
  /** `dot` is anything but a line break. `end` also holds before a final line break. */
  | { kind: "dot" | "anything" | "start" | "end" }
  | { kind: "boundary"; opensWord?: boolean }
  | { kind: "group"; branches: Pattern[][] }
  | { kind: "ahead"; branches: Pattern[][]; negated: boolean }
  | { kind: "repeat"; item: Pattern; min: number; max: number };

export type Branches = Pattern[][];

/** Its message says, in words for the form, why a pattern is refused. */
export class PatternError extends Error {}

export function codeOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}

/** Ranges from their ends, two characters each: "09az". */
export function rangesOf(ends: string): Range[] {
  return Array.from(ends.matchAll(/(.)(.)/gs), ([, from = "", to = ""]) => [codeOf(from), codeOf(to)]);
}

export const WORD_RANGES = rangesOf("AZaz09__");

export function inRanges(ranges: Range[], character: string): boolean {
  const code = codeOf(character);
  return ranges.some(([from, to]) => from <= code && code <= to);
}

export function literal(text: string): Pattern[] {
  return Array.from(text, (character) => ({ kind: "character", character }));
}

export function anyNumberOf(item: Pattern): Pattern {
  return { kind: "repeat", item, min: 0, max: Infinity };
}

export function optional(items: Pattern[]): Pattern {
  return { kind: "repeat", item: { kind: "group", branches: [items] }, min: 0, max: 1 };
}

export function noneOf(characters: string): Pattern {
  return { kind: "set", negated: true, ranges: Array.from(characters, (each) => [codeOf(each), codeOf(each)]) };
}

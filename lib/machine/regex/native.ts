import { WORD, type Anchor, type Match, type Pattern, type Regex } from "./syntax";

const LETTER = `[${WORD}]`;
const WORD_START = `(?<!${LETTER})(?=${LETTER})`;
const WORD_END = `(?<=${LETTER})(?!${LETTER})`;

export const ANCHOR_SOURCES: Record<Anchor, string> = {
  start: "^",
  end: "$",
  textStart: "(?<![^])",
  textEnd: "(?![^])",
  boundary: `(?:${WORD_START}|${WORD_END})`,
  inside: `(?!${WORD_START}|${WORD_END})`,
  wordStart: WORD_START,
  wordEnd: WORD_END,
  noWordBefore: `(?<!${LETTER})`,
  noWordAfter: `(?!${LETTER})`,
};

export function nativeSource(pattern: Pattern): string {
  switch (pattern.type) {
    case "set":
      return pattern.source;
    case "anchor":
      return ANCHOR_SOURCES[pattern.anchor];
    case "sequence":
      return pattern.items.map(nativeSource).join("");
    case "choice":
      return `(?:${pattern.items.map(nativeSource).join("|")})`;
    case "group":
      return `(${nativeSource(pattern.body)})`;
    case "repeat":
      return `(?:${nativeSource(pattern.body)}){${pattern.min},${pattern.max === Infinity ? "" : pattern.max}}`;
    case "backreference":
      return `(?:\\${pattern.index})`;
  }
}

export function nativeRegex(source: string, flags: string, groupCount: number): Regex {
  const expression = new RegExp(source, `${flags}g`);
  const exec = (text: string, from = 0): Match | null => {
    expression.lastIndex = from;
    return expression.exec(text);
  };
  return { groupCount, exec, test: (text) => exec(text) !== null };
}

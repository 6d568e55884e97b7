import type { Branches, Pattern, Range } from "./tree";

/** jq and Python share one spelling. JavaScript differs in `.`, `$` and `\b`. */
export type Dialect = "perl" | "javascript";

const WORD = "[A-Za-z0-9_]";
const NAMED = new Map([
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["\t", "\\t"],
]);

function hex(character: string): string {
  return `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`;
}

function renderCharacter(character: string, special: RegExp): string {
  if (character < " " || character === "\x7f") return NAMED.get(character) ?? hex(character);
  return special.test(character) ? `\\${character}` : character;
}

function renderRanges(ranges: Range[]): string {
  const member = (code: number): string => renderCharacter(String.fromCodePoint(code), /[\\\][^-]/);
  // Doubled, as at the ends of two ranges, these are set operators in some engines.
  const end = (code: number): string => member(code).replace(/[&~|]/, hex);
  const members = ranges.map(([from, to]) => (from === to ? member(from) : `${end(from)}-${end(to)}`));
  return [...new Set(members)].join("");
}

function renderCount(min: number, max: number): string {
  if (max === Infinity) return ["*", "+"][min] ?? `{${min},}`;
  if (min === max) return `{${min}}`;
  return max === 1 ? "?" : `{${min},${max}}`;
}

function renderItem(item: Pattern, dialect: Dialect): string {
  const isPerl = dialect === "perl";
  switch (item.kind) {
    case "character":
      return renderCharacter(item.character, /[\\^$.|?*+()[\]{}]/);
    case "set":
      return `[${item.negated ? "^" : ""}${renderRanges(item.ranges)}]`;
    case "dot":
      return isPerl ? "." : "[^\\n]";
    case "anything":
      return "[\\s\\S]";
    case "start":
      return "^";
    case "end":
      return isPerl ? "$" : "(?=\\n?$)";
    case "boundary":
      // jq and Python count letters beyond ASCII as part of a word, so their own `\b` will not do.
      return isPerl ? `(?${item.opensWord ? "<" : ""}!${WORD})` : "\\b";
    case "group":
      return `(${renderPattern(item.branches, dialect)})`;
    case "ahead":
      return `(?${item.negated ? "!" : "="}${renderPattern(item.branches, dialect)})`;
    case "repeat":
      return renderItem(item.item, dialect) + renderCount(item.min, item.max);
  }
}

export function renderPattern(branches: Branches, dialect: Dialect): string {
  return branches.map((branch) => branch.map((item) => renderItem(item, dialect)).join("")).join("|");
}

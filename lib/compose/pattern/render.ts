import type { Branches, Pattern, Range } from "./tree";

/** jq and Python share one spelling. JavaScript differs in `.` and `$`. */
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
  const member = (code: number): string => {
    const character = String.fromCodePoint(code);
    // Doubled, these are set operators in some engines.
    return "&~|:".includes(character) && ranges.length > 1 ? hex(character) : renderCharacter(character, /[\\\][^-]/);
  };
  const members = ranges.map(([from, to]) => (from === to ? member(from) : `${member(from)}-${member(to)}`));
  return [...new Set(members)].join("");
}

function renderCount(min: number, max: number): string {
  if (max === Infinity) return ["*", "+"][min] ?? `{${min},}`;
  if (min === max) return `{${min}}`;
  return max === 1 ? "?" : `{${min},${max}}`;
}

function isWordCharacter(item: Pattern | undefined): boolean {
  return item?.kind === "character" && /\w/.test(item.character);
}

/** jq and Python count letters beyond ASCII as part of a word, so their own `\b` will not do. */
function renderBoundary(before: Pattern | undefined, after: Pattern | undefined): string {
  if (isWordCharacter(after)) return `(?<!${WORD})`;
  if (isWordCharacter(before)) return `(?!${WORD})`;
  return `(?:(?<!${WORD})(?=${WORD})|(?<=${WORD})(?!${WORD}))`;
}

function renderItem(item: Pattern, dialect: Dialect, before?: Pattern, after?: Pattern): string {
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
      return isPerl ? renderBoundary(before, after) : "\\b";
    case "group":
      return `(${renderPattern(item.branches, dialect)})`;
    case "ahead":
      return `(?${item.negated ? "!" : "="}${renderPattern(item.branches, dialect)})`;
    case "repeat":
      return renderItem(item.item, dialect) + renderCount(item.min, item.max);
  }
}

export function renderPattern(branches: Branches, dialect: Dialect): string {
  return branches
    .map((branch) => branch.map((item, at) => renderItem(item, dialect, branch[at - 1], branch[at + 1])).join(""))
    .join("|");
}

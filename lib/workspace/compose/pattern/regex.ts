import { Reader } from "./reader";
import { type Branches, codeOf, inRanges, type Pattern, PatternError, type Range, rangesOf, WORD_RANGES } from "./tree";

const MAX_REPEATS = 200;
const UNCLOSED_SET = "A `[` is never closed.";

// The three languages draw these classes differently beyond ASCII, so they are spelled out.
const SHORTHANDS = new Map([
  ["d", rangesOf("09")],
  ["w", WORD_RANGES],
  ["s", rangesOf("  \t\t\r\r\n\n")],
]);
const CONTROLS = new Map([
  ["n", "\n"],
  ["r", "\r"],
  ["t", "\t"],
]);
const SIMPLE_REPEATS = new Map([
  ["*", { min: 0, max: Infinity }],
  ["+", { min: 1, max: Infinity }],
  ["?", { min: 0, max: 1 }],
]);

function unportable(what: string, advice = ""): PatternError {
  return new PatternError(`${what} is not read alike by jq, Python and Node. ${advice}`.trim());
}

function escaped(reader: Reader): string {
  const hex = reader.match(/^x([0-7][\da-f])/i)?.[1];
  if (hex) return String.fromCodePoint(parseInt(hex, 16));
  const character = reader.next("The pattern ends in a backslash.");
  const control = CONTROLS.get(character);
  if (control) return control;
  if (/[1-9]/.test(character)) throw unportable("A back reference");
  if (/[AzZ]/.test(character)) throw unportable(`\`\\${character}\``, "Use `^` and `$`.");
  if (/[a-z0<>]/i.test(character)) throw unportable(`\`\\${character}\``);
  return character;
}

function setMember(reader: Reader): number {
  const character = reader.next(UNCLOSED_SET);
  return codeOf(character === "\\" ? escaped(reader) : character);
}

function parseSet(reader: Reader): Pattern {
  const negated = reader.skip("^");
  const ranges: Range[] = [];
  if (reader.rest.startsWith("]")) throw unportable("A `]` at the start of a set", "Write `\\]`.");
  while (!reader.skip("]")) {
    if (reader.match(/^\[:\w+:\]/)) throw unportable("A class such as `[:space:]`", "Use `\\s`, `\\d` or `\\w`.");
    const shorthand = SHORTHANDS.get(reader.match(/^\\([dws])/)?.[1] ?? "");
    if (shorthand) {
      ranges.push(...shorthand);
      continue;
    }
    const from = setMember(reader);
    const to = reader.match(/^-(?!\]|\\[dws])/) ? setMember(reader) : from;
    if (to < from) throw new PatternError("A range in `[ ]` runs backwards.");
    ranges.push([from, to]);
  }
  return { kind: "set", ranges, negated };
}

function parseGroup(reader: Reader): Pattern {
  if (reader.match(/^\?<[=!]/)) throw unportable("Looking behind", "Add a second condition with “does not”.");
  const opening = reader.match(/^\?[:=!]/)?.[0] ?? "?:";
  if (reader.rest.startsWith("?")) throw unportable("This kind of `(?…)`", "Only `(?i)`, at the very start, is.");
  const branches = parseBranches(reader);
  if (!reader.skip(")")) throw new PatternError("A `(` is never closed. For the character itself, write `\\(`.");
  return opening === "?:" ? { kind: "group", branches } : { kind: "ahead", branches, negated: opening === "?!" };
}

function parseAtom(reader: Reader): Pattern {
  if (reader.skip("[\\s\\S]")) return { kind: "anything" };
  if (reader.skip("\\b")) return { kind: "boundary" };
  const letter = reader.match(/^\\([dws])/i)?.[1] ?? "";
  const ranges = SHORTHANDS.get(letter.toLowerCase());
  if (ranges) return { kind: "set", ranges, negated: letter !== letter.toLowerCase() };

  const character = reader.next();
  if (SIMPLE_REPEATS.has(character)) {
    throw new PatternError(
      `\`${character}\` has nothing to repeat. For the character itself, write \`\\${character}\`.`,
    );
  }
  if (character === "(") return parseGroup(reader);
  if (character === "[") return parseSet(reader);
  if (character === ".") return { kind: "dot" };
  if (character === "^") return { kind: "start" };
  if (character === "$" && /^[^|)]/.test(reader.rest)) {
    throw new PatternError(
      "`$` is the end of the text, so nothing can follow it. For the character itself, write `\\$`.",
    );
  }
  if (character === "$") return { kind: "end" };
  return { kind: "character", character: character === "\\" ? escaped(reader) : character };
}

function parseCount(reader: Reader): { min: number; max: number } | undefined {
  if (reader.match(/^\{,\d+\}/)) throw unportable("`{,n}`", "Write `{0,n}`.");
  const [symbol = "", low, comma, high] = reader.match(/^(?:[*+?]|\{(\d+)(,?)(\d*)\})/) ?? [];
  if (low === undefined) return SIMPLE_REPEATS.get(symbol);
  const min = Number(low);
  const max = comma ? Number(high || Infinity) : min;
  if (max < min) throw new PatternError(`\`${symbol}\` counts backwards.`);
  if (Number(high || low) > MAX_REPEATS) throw new PatternError(`A count can be ${MAX_REPEATS} at most.`);
  return { min, max };
}

function isPosition(item: Pattern): boolean {
  if (item.kind === "group") return item.branches.some((branch) => branch.length > 0 && branch.every(isPosition));
  return ["start", "end", "boundary", "ahead"].includes(item.kind);
}

function parseRepeat(reader: Reader): Pattern {
  const item = parseAtom(reader);
  const count = parseCount(reader);
  if (!count) return item;
  if (isPosition(item)) throw unportable("Repeating a position such as `^` or `\\b`");
  // Whether a text matches does not depend on a repeat being lazy.
  reader.skip("?");
  if (parseCount(reader)) throw unportable("A repeat of a repeat", "Put the first in `( )`.");
  return { kind: "repeat", item, ...count };
}

/** Whether the first (0) or last (-1) character that an item matches is always part of a word. */
function hasWordAt(edge: 0 | -1, item: Pattern | undefined): boolean {
  if (item?.kind === "group") return item.branches.every((branch) => hasWordAt(edge, branch.at(edge)));
  if (item?.kind === "repeat") return item.min > 0 && hasWordAt(edge, item.item);
  if (item?.kind === "character") return inRanges(WORD_RANGES, item.character);
  if (item?.kind !== "set" || item.negated) return false;
  return item.ranges.every(([from, to]) => WORD_RANGES.some(([low, high]) => low <= from && to <= high));
}

function withBoundarySide(item: Pattern, at: number, branch: Pattern[]): Pattern {
  if (item.kind !== "boundary") return item;
  const opensWord = hasWordAt(0, branch[at + 1]);
  if (opensWord || hasWordAt(-1, branch[at - 1])) return { ...item, opensWord };
  throw unportable("A `\\b` that is not next to a letter, a digit or `\\w`");
}

function parseBranches(reader: Reader): Branches {
  const branches: Branches = [];
  do {
    const branch: Pattern[] = [];
    while (/^[^|)]/.test(reader.rest)) branch.push(parseRepeat(reader));
    branches.push(branch.map(withBoundarySide));
  } while (reader.skip("|"));
  return branches;
}

function otherCase([from, to]: Range): Range[] {
  const shifted = (first: number, by: number): Range => [Math.max(from, first) + by, Math.min(to, first + 25) + by];
  return [shifted(codeOf("a"), -32), shifted(codeOf("A"), 32)].filter(([low, high]) => low <= high);
}

/** Each language folds case in its own way, so both cases go into the pattern. */
function ignoringCase(item: Pattern): Pattern {
  if ("branches" in item) return { ...item, branches: item.branches.map((branch) => branch.map(ignoringCase)) };
  if (item.kind === "repeat") return { ...item, item: ignoringCase(item.item) };
  if (item.kind === "set") return { ...item, ranges: [...item.ranges, ...item.ranges.flatMap(otherCase)] };
  if (item.kind !== "character") return item;
  const cases = new Set([item.character, item.character.toLowerCase(), item.character.toUpperCase()]);
  const codes = [...cases].filter((each) => [...each].length === 1).map(codeOf);
  return codes.length > 1 ? { kind: "set", negated: false, ranges: codes.map((code) => [code, code]) } : item;
}

/** Reads a regular expression, or throws a PatternError when the languages would not agree on it. */
export function parseRegex(source: string): Branches {
  const reader = new Reader(source);
  const ignoreCase = reader.skip("(?i)");
  const branches = parseBranches(reader);
  if (reader.rest) throw new PatternError("A `)` has no `(`. For the character itself, write `\\)`.");
  return ignoreCase ? branches.map((branch) => branch.map(ignoringCase)) : branches;
}

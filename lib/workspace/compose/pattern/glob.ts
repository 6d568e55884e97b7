import { Reader } from "./reader";
import {
  anyNumberOf,
  type Branches,
  codeOf,
  literal,
  noneOf,
  optional,
  type Pattern,
  PatternError,
  type Range,
} from "./tree";

const ANY_TEXT = anyNumberOf({ kind: "anything" });

/** Paths arrive in full, and each person's home folder has another name. */
const ANY_HOME = "{/home/*,/Users/*,/root,?:/Users/*}";

function parseSet(reader: Reader): Pattern {
  const unclosed = "A `[` is never closed. For the character itself, write `\\[`.";
  const negated = reader.match(/^[!^]/) !== null;
  const ranges: Range[] = [];
  do {
    if (reader.match(/^\[:\w+:\]/)) throw new PatternError("Write a range such as `[0-9]` in place of a named class.");
    const from = codeOf(reader.next(unclosed));
    const to = reader.match(/^-(?!\])/) ? codeOf(reader.next(unclosed)) : from;
    if (to < from) throw new PatternError("A range in `[ ]` runs backwards.");
    ranges.push([from, to]);
  } while (!reader.skip("]"));
  return { kind: "set", ranges, negated };
}

function parseChoice(reader: Reader, isPath: boolean): Pattern {
  const branches: Branches = [];
  do {
    const branch: Pattern[] = [];
    while (/^[^,}]/.test(reader.rest)) branch.push(...parsePart(reader, isPath));
    branches.push(branch);
  } while (reader.skip(","));
  if (!reader.skip("}")) throw new PatternError("A `{` is never closed. For the character itself, write `\\{`.");
  return { kind: "group", branches };
}

function parsePart(reader: Reader, isPath: boolean): Pattern[] {
  const one: Pattern = isPath ? noneOf("/") : { kind: "anything" };
  if (isPath && reader.skip("**/")) return [optional([ANY_TEXT, ...literal("/")])];
  if (reader.match(/^\*{2,}/)) return [ANY_TEXT];
  if (reader.skip("*")) return [isPath ? anyNumberOf(one) : ANY_TEXT];
  if (reader.skip("?")) return [one];
  if (reader.skip("[")) return [parseSet(reader)];
  if (reader.skip("{")) return [parseChoice(reader, isPath)];
  reader.skip("\\");
  return literal(reader.next("The pattern ends in a backslash."));
}

/**
 * Reads a glob. It covers the whole of a text. Paths arrive absolute, so in a path it may start at any folder
 * unless it starts with a slash; there `*` stays within one name, and a final slash takes in the folder's contents.
 * `~/` is anyone's home folder, and a name there takes in its contents too.
 */
export function parseGlob(source: string, isPath: boolean): Branches {
  if (isPath && source.startsWith("~/")) {
    const orInside = /[/*\\]$/.test(source) ? "" : "{/**,}";
    return parseGlob(ANY_HOME + source.slice(1) + orInside, isPath);
  }
  const reader = new Reader(isPath ? source.replace(/^(\.\/|\*\*\/)+/, "") : source);
  const anyFolder = isPath && !source.startsWith("/");
  const parts: Pattern[] = [
    anyFolder ? { kind: "group", branches: [[{ kind: "start" }], literal("/")] } : { kind: "start" },
  ];
  while (reader.rest) parts.push(...parsePart(reader, isPath));
  if (isPath && source.endsWith("/")) parts.push(ANY_TEXT);
  return [parts.at(-1) === ANY_TEXT ? parts : [...parts, { kind: "end" }]];
}

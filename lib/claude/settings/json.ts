import { createScanner, parseTree, printParseErrorCode, type ParseError } from "jsonc-parser";
import { isJsonObject } from "@/lib/claude/protocol/json";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { positionOf } from "./text/lines";
import type { ParsedText, SyntaxProblem } from "./text/tree";

const MESSAGES: Record<string, string> = {
  InvalidSymbol: "this is not JSON; names and text go in straight double quotes",
  PropertyNameExpected: "a name in double quotes should come here",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing before this",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "the JSON has ended, but the text goes on",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidEscapeCharacter: "a backslash inside quotes must be written twice",
  InvalidCharacter: "a tab inside quotes must be written as \\t",
  InvalidCommentToken: "JSON allows no comments",
};

export const TOO_DEEP = `it is nested more than ${INPUT_LIMITS.nesting} levels deep, which is the limit`;

/** Where the nesting passes the limit, found without recursion. */
export function tooDeepAt(text: string, limit: number = INPUT_LIMITS.nesting): number | undefined {
  const scanner = createScanner(text, true);
  const closers: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text[scanner.getTokenOffset()];
    if (token === "{" || token === "[") closers.push(token === "{" ? "}" : "]");
    else if (token === closers.at(-1)) closers.pop();
    if (closers.length > limit) return scanner.getTokenOffset();
  }
  return undefined;
}

/** Reads as much as it can, with positions, and names the first thing that strict JSON forbids. */
export function parseJson(original: string): ParsedText {
  // A space in place of the byte-order mark keeps every offset true.
  const text = original.replace(/^\uFEFF/, " ");
  const problemAt = (offset: number, message: string, tolerable = false): SyntaxProblem => ({
    ...positionOf(original.replace(/^\uFEFF/, ""), offset - (text === original ? 0 : 1)),
    message,
    tolerable,
  });
  const describe = ({ error }: ParseError): string => MESSAGES[printParseErrorCode(error)] ?? "this is not valid JSON";

  const deep = tooDeepAt(text);
  if (deep !== undefined) return { root: undefined, problem: problemAt(deep, TOO_DEEP) };

  const strictErrors: ParseError[] = [];
  const strictRoot = parseTree(text, strictErrors, { disallowComments: true, allowEmptyContent: true });
  const [first] = strictErrors;
  if (!first) return { root: strictRoot };

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) return { root, problem: problemAt(errors[0].offset, describe(errors[0])) };
  if (text[first.offset] === "/") return { root, problem: problemAt(first.offset, describe(first), true) };
  return { root, problem: problemAt(text.lastIndexOf(",", first.offset), "JSON allows no trailing comma", true) };
}

export function describeProblem({ line, column, message }: SyntaxProblem): string {
  return `line ${line}, column ${column}: ${message}`;
}

/** The same text for values that differ only in the order of their keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, member: unknown) =>
    isJsonObject(member) ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1))) : member,
  );
}

export const sameJson = (a: unknown, b: unknown): boolean => a === b || canonicalJson(a) === canonicalJson(b);

import type { Condition, Word } from "./ast";
import { skipNewlines } from "./redirects";
import { type Scanner, ShellSyntaxError } from "./scanner";
import { outside, readUnquoted, readWord, wordOf } from "./words";
import type { SyntaxFeature } from "./release";

export const UNARY_TEST = /^-[abcdefghknoprstuvwxzGLNORS]$/;
export const BINARY_TEST = /^(==?|!=|<|>|-(eq|ne|lt|le|gt|ge|nt|ot|ef))$/;

const NEWER_TESTS = new Map<string, SyntaxFeature>([
  ["-v", "testVariable"],
  ["-R", "namerefs"],
]);

function fail(scanner: Scanner, message: string): never {
  const aftermath = scanner.release.lacks("quietConditionError") ? "stops" : "stops quietly";
  throw new ShellSyntaxError(message, scanner.line, undefined, aftermath);
}

function parseOperand(scanner: Scanner, role: string): Word {
  if (scanner.nextOperator() || scanner.nextToken() === "]]" || scanner.atEnd) {
    fail(scanner, `unexpected argument \`${scanner.shownToken()}' to conditional ${role} operator`);
  }
  const word = readWord(scanner, scanner.extglob || !scanner.release.lacks("conditionalExtglob"));
  if (scanner.peek() === "(" && /[?*+@!]$/.test(word.text)) scanner.misses("conditionalExtglob");
  return word;
}

function parseRegex(scanner: Scanner): Word {
  if (scanner.nextToken() === "]]") return parseOperand(scanner, "binary");
  const { line } = scanner;
  const regex = wordOf(scanner, () => readUnquoted(scanner, outside("(", ")", " \t\n;&<>)")));
  if (scanner.atEnd) scanner.unterminated(")", line);
  return regex;
}

function parseComparison(scanner: Scanner): Condition {
  if (scanner.nextOperator() || scanner.nextToken() === "]]" || scanner.atEnd) {
    fail(scanner, `unexpected token \`${scanner.shownToken()}' in conditional command`);
  }
  const left = readWord(scanner, true);
  const newer = NEWER_TESTS.get(left.text);
  if (newer && scanner.misses(newer)) fail(scanner, "conditional binary operator expected");
  if (UNARY_TEST.test(left.text))
    return { type: "unary", operator: left.text, operand: parseOperand(scanner, "unary") };

  const operator = scanner.nextToken();
  if (["]]", "&&", "||", ")"].includes(operator)) return { type: "unary", operator: "-n", operand: left };
  if (operator !== "=~" && !BINARY_TEST.test(operator)) {
    const detail = scanner.nextOperator() ? `unexpected token \`${scanner.shownToken()}', ` : "";
    fail(scanner, `${detail}conditional binary operator expected`);
  }
  scanner.accept(operator);
  return {
    type: "binary",
    operator,
    left,
    right: operator === "=~" ? parseRegex(scanner) : parseOperand(scanner, "binary"),
  };
}

function parseTerm(scanner: Scanner): Condition {
  skipNewlines(scanner);
  if (scanner.acceptToken("!")) return { type: "not", operand: scanner.nested(() => parseTerm(scanner)) };
  const grouped = scanner.acceptToken("(");
  const term = grouped ? scanner.nested(() => parseOr(scanner)) : parseComparison(scanner);
  if (grouped && !scanner.acceptToken(")")) fail(scanner, `unexpected token \`${scanner.shownToken()}', expected \`)'`);
  skipNewlines(scanner);
  return term;
}

function parseAnd(scanner: Scanner): Condition {
  const left = parseTerm(scanner);
  return scanner.acceptToken("&&") ? { type: "and", left, right: scanner.nested(() => parseAnd(scanner)) } : left;
}

function parseOr(scanner: Scanner): Condition {
  const left = parseAnd(scanner);
  return scanner.acceptToken("||") ? { type: "or", left, right: scanner.nested(() => parseOr(scanner)) } : left;
}

/** After `[[`, through `]]`. */
export function parseConditional(scanner: Scanner): Condition {
  const condition = parseOr(scanner);
  if (scanner.acceptToken("]]")) return condition;
  const detail = scanner.nextOperator() ? `: unexpected token \`${scanner.shownToken()}'` : "";
  return fail(scanner, `syntax error in conditional expression${detail}`);
}

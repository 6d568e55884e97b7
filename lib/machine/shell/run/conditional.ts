import { escapeRegExp } from "@/lib/shell/escape-regexp";
import { compilePosixRegex, type Regex, RegexError } from "../../regex";
import { Kept } from "../../kept";
import { testBinary, testUnary } from "../builtins/predicates";
import { quote } from "@/lib/shell/escapes";
import type { Piece } from "../expand/fields";
import { expandParts, expandPattern, expandText } from "../expand/words";
import type { Shell } from "../shell";
import { after, type Soon } from "../soon";
import type { Condition } from "@/lib/shell/syntax/ast";
import { evaluateAs, failCommand } from "./commands";
import { echoCommand } from "./tracing";
import { fromAppleRegex } from "../../regex/apple";

const BAD_REGEX = 2;
const KEPT_CHARACTERS = 20_000;

/** A script tests the same few expressions in its loops, and compiling one costs more than matching it. */
const regexes = new Kept<Regex>(KEPT_CHARACTERS);

function keptRegex(source: string, ignoreCase: boolean): Regex {
  const key = `${ignoreCase} ${source}`;
  return regexes.get(key) ?? regexes.set(key, compilePosixRegex(source, { extended: true, ignoreCase }), key.length);
}

function endsInBracket(source: string): boolean {
  return /(?<!\\)\[\^?\]?(?:\[:\w+:\]|[^\]])*$/.test(source) && !/(?<!\\)\[\^?[^[\]]*\]$/.test(source);
}

function matchRegex(shell: Shell, text: string, pieces: Piece[]): number {
  let source = "";
  for (const piece of pieces)
    source += piece.kind === "quoted" && !endsInBracket(source) ? escapeRegExp(piece.text) : piece.text;
  try {
    if (shell.platform.regexLibrary === "apple")
      source = fromAppleRegex(source, { extended: true, enhanced: false }, shell.system.differ);
    const match = keptRegex(source, shell.options.has("nocasematch")).exec(text);
    shell.variables.edit("BASH_REMATCH", shell.variables.global).value = Array.from(
      match ?? [],
      (group) => group ?? "",
    );
    return match ? 0 : 1;
  } catch (error) {
    if (error instanceof RegexError) return BAD_REGEX;
    throw error;
  }
}

function compare(shell: Shell, text: string, { operator, right }: Condition & { type: "binary" }): Soon<number> {
  if (operator === "=~")
    return after(expandParts(shell, right.parts, "word"), (pieces) => matchRegex(shell, text, pieces));
  if (operator.endsWith("=")) {
    return after(expandPattern(shell, right, { extglob: true }), (pattern) =>
      Number(pattern.matches(text) === (operator === "!=")),
    );
  }
  return after(expandText(shell, right), (other) => {
    try {
      return Number(!testBinary(shell, text, operator, other, (operand) => evaluateAs(shell, "[[", operand)));
    } catch (error) {
      return failCommand(shell, error);
    }
  });
}

type Test = Condition & { type: "unary" | "binary" };

function shown(test: Test, operand: string): string {
  if (test.type === "unary") return `[[ ${test.operator} ${quote(operand, "ifNeeded")} ]]`;
  return `[[ ${operand || "''"} ${test.operator} ${test.right.text} ]]`;
}

function runTest(shell: Shell, test: Test, operand: string): Soon<number> {
  return after(shell.options.has("xtrace") ? echoCommand(shell, shown(test, operand)) : undefined, () =>
    test.type === "unary" ? Number(!testUnary(shell, test.operator, operand)) : compare(shell, operand, test),
  );
}

/** The exit code of `[[ ... ]]`. */
export function testCondition(shell: Shell, condition: Condition): Soon<number> {
  switch (condition.type) {
    case "and":
      return after(testCondition(shell, condition.left), (status) => status || testCondition(shell, condition.right));
    case "or":
      return after(testCondition(shell, condition.left), (status) => status && testCondition(shell, condition.right));
    case "not":
      return after(testCondition(shell, condition.operand), (status) => Number(status === 0));
    default: {
      const first = condition.type === "unary" ? condition.operand : condition.left;
      return after(expandText(shell, first), (operand) => runTest(shell, condition, operand));
    }
  }
}

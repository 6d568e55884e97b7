import { escapeRegExp } from "@/lib/shell/escape-regexp";
import { compilePosixRegex, type Regex, RegexError } from "../../regex";
import { Kept } from "../../kept";
import { testBinary, testUnary } from "../builtins/predicates";
import { quote } from "@/lib/shell/escapes";
import { joinPieces } from "../expand/fields";
import { expandParts, expandPattern, expandText } from "../expand/words";
import type { Shell } from "../shell";
import type { Condition, Word } from "@/lib/shell/syntax/ast";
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

async function matchRegex(shell: Shell, text: string, word: Word): Promise<number> {
  let source = "";
  for (const piece of await expandParts(shell, word.parts, "word")) {
    const inBracket = /(?<!\\)\[\^?\]?(?:\[:\w+:\]|[^\]])*$/.test(source) && !/(?<!\\)\[\^?[^[\]]*\]$/.test(source);
    source += joinPieces([piece], inBracket ? undefined : escapeRegExp);
  }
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

async function compare(shell: Shell, { operator, left, right }: Condition & { type: "binary" }): Promise<number> {
  const text = await expandText(shell, left);
  if (shell.options.has("xtrace")) await echoCommand(shell, `[[ ${text || "''"} ${operator} ${right.text} ]]`);
  if (operator === "=~") return matchRegex(shell, text, right);
  if (operator.endsWith("=")) {
    const matches = (await expandPattern(shell, right, { extglob: true })).matches(text);
    return Number(matches === (operator === "!="));
  }
  const other = await expandText(shell, right);
  try {
    return Number(!testBinary(shell, text, operator, other, (operand) => evaluateAs(shell, "[[", operand)));
  } catch (error) {
    return failCommand(shell, error);
  }
}

/** The exit code of `[[ ... ]]`. */
export async function testCondition(shell: Shell, condition: Condition): Promise<number> {
  switch (condition.type) {
    case "and":
      return (await testCondition(shell, condition.left)) || testCondition(shell, condition.right);
    case "or":
      return (await testCondition(shell, condition.left)) && testCondition(shell, condition.right);
    case "not":
      return Number((await testCondition(shell, condition.operand)) === 0);
    case "binary":
      return compare(shell, condition);
    case "unary": {
      const operand = await expandText(shell, condition.operand);
      if (shell.options.has("xtrace"))
        await echoCommand(shell, `[[ ${condition.operator} ${quote(operand, "ifNeeded")} ]]`);
      return Number(!testUnary(shell, condition.operator, operand));
    }
  }
}

import { LIMITS } from "../../limits";
import { BuiltinError } from "../control";
import type { Shell } from "../shell";
import { BINARY_TEST, UNARY_TEST } from "@/lib/shell/syntax/conditions";
import { type Builtin, parseInteger, USAGE } from "./builtin";
import { testBinary, testUnary } from "./predicates";
import { missesWord } from "../release";

function fail(message: string): never {
  throw new BuiltinError(message, USAGE);
}

/** POSIX fixes the meaning of up to four arguments by their number; more are parsed. */
function evaluate(shell: Shell, args: string[]): boolean {
  const isUnary = (word = ""): boolean =>
    UNARY_TEST.test(word) && (shell.bash ? !missesWord(shell, "test", word) : !/[aovNR]/.test(word));
  const isBinary = (word = ""): boolean => BINARY_TEST.test(word) && (shell.bash || word !== "==");
  const toNumber = (text: string): bigint =>
    parseInteger(shell.bash ? text : text.trim()) ??
    fail(shell.bash ? `${text}: integer expression expected` : `Illegal number: ${text}`);
  const [first = "", second = "", third = ""] = args;
  const refuse = (message: string): never =>
    fail(shell.bash ? message : `${isUnary(first) ? second : first}: unexpected operator`);

  if (args.length <= 1) return first !== "";
  if (args.length === 3 && isBinary(second)) return testBinary(shell, first, second, third, toNumber);
  if (args.length === 3 && (second === "-a" || second === "-o"))
    return second === "-a" ? !!(first && third) : !!(first || third);
  if (args.length <= 4 && first === "!") return !evaluate(shell, args.slice(1));
  if (args.length === 2)
    return isUnary(first) ? testUnary(shell, first, second) : refuse(`${first}: unary operator expected`);
  if (args.length <= 4 && first === "(" && args.at(-1) === ")") return evaluate(shell, args.slice(1, -1));
  if (args.length === 3 && shell.bash) refuse(`${second}: binary operator expected`);

  let at = 0;
  const accept = (word: string): boolean => args[at] === word && ++at > 0;
  const next = (): string => args[at++] ?? fail("argument expected");
  function term(depth: number): boolean {
    if (depth > LIMITS.syntaxDepth) fail("too many arguments");
    if (!shell.bash && at === args.length) return false;
    if (accept("!")) return !term(depth + 1);
    if (accept("(")) {
      const value = either(depth + 1);
      return accept(")") ? value : fail(shell.bash ? "`)' expected" : "closing paren expected");
    }
    const word = next();
    if (isBinary(args[at]) && at + 1 < args.length) return testBinary(shell, word, next(), next(), toNumber);
    return isUnary(word) && at < args.length ? testUnary(shell, word, next()) : word !== "";
  }
  function both(depth: number): boolean {
    let value = term(depth);
    while (accept("-a")) value = term(depth) && value;
    return value;
  }
  function either(depth: number): boolean {
    let value = both(depth);
    while (accept("-o")) value = both(depth) || value;
    return value;
  }
  const value = either(0);
  const extra = args[at];
  return extra === undefined
    ? value
    : refuse(extra.startsWith("-") ? `syntax error: \`${extra}' unexpected` : "too many arguments");
}

export const test: Builtin = (shell, args, { name }) => {
  if (name === "[" && args.at(-1) !== "]") fail(shell.bash ? "missing `]'" : "missing ]");
  return Number(!evaluate(shell, name === "[" ? args.slice(0, -1) : args));
};

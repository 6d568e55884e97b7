import type { Expansion, List, ParameterPart, Part, Word } from "./ast";
import { parseAll, parseList } from "./lists";
import { type Scanner, ShellSyntaxError } from "./scanner";
import { outside, readArithmetic, readIndex, readQuoted, readUnquoted, wordOf } from "./words";
import { readCountedSubstitution, rereadReplacement } from "./older";

const SHORT_NAME = /[A-Za-z_]\w*|[\d@*#?$!-]/y;
const BRACED_NAME = /[A-Za-z_]\w*|\d+|[@*#?!-]|\$(?![({])/y;
const LENGTH_PREFIX = /#(?=\w|[@*#?$!-]\})/y;
const INDIRECT_PREFIX = /!(?=[\w#@*])/y;
const OPERATORS = {
  bash: /:?[-=?+]|##?|%%?|\/[/#%]?|\^\^?|,,?|~~?|@[A-Za-z]|[@*](?=\})|:(?!\})/y,
  dash: /:?[-=?+]|##?|%%?/y,
};

export const badCommand = (message: string): Expansion => ({ type: "badCommand", message });

/** After `$(` or `<(`, through the closing bracket. A text is a syntax error that shows only when it runs. */
export function readSubstitutionBody(scanner: Scanner): List | string {
  if (scanner.release.lacks("parsedSubstitution")) return readCountedSubstitution(scanner);
  const { heredocs, inSubstitution } = scanner;
  scanner.heredocs = [];
  scanner.inSubstitution = true;
  const body = parseList(scanner);
  if (scanner.atEnd && scanner.bash) scanner.unterminated(")", scanner.line);
  scanner.expect(")");
  scanner.heredocs = [...heredocs, ...scanner.heredocs];
  scanner.inSubstitution = inSubstitution;
  return body;
}

export function readBackticks(scanner: Scanner, quoted: boolean): Expansion {
  const { line, position: start } = scanner;
  const written = scanner.take(/`[^`\\]*(?:\\[^][^`\\]*)*`/y) ?? scanner.unterminated("`", line);
  const text = written.slice(1, -1).replace(quoted ? /\\([$`\\"])/g : /\\([$`\\])/g, "$1");
  try {
    return { type: "command", body: parseAll(scanner.inner(text, line, start + 1)) };
  } catch (error) {
    if (scanner.bash && error instanceof ShellSyntaxError) return badCommand(error.message);
    throw error;
  }
}

/** Whether the `((` here closes with `))`, rather than opening two subshells. */
export function opensArithmetic(scanner: Scanner): boolean {
  if (!scanner.look(/\(\(/y)) return false;
  const tokens = /\\.|'[^']*'|"[^"]*"|[()]/gs;
  tokens.lastIndex = scanner.position + 2;
  let depth = 0;
  for (let token = tokens.exec(scanner.text); token; token = tokens.exec(scanner.text)) {
    if (token[0] === "(") depth++;
    if (token[0] === ")" && depth-- === 0) return scanner.text[tokens.lastIndex] === ")";
  }
  return true;
}

export function readDoubleParentheses(scanner: Scanner): Word {
  const { line } = scanner;
  scanner.position += 2;
  const expression = readArithmetic(scanner, outside("(", ")", ")"));
  if (!scanner.accept("))")) scanner.unterminated(scanner.bash ? ")" : "))", line);
  return expression;
}

function readOperands(scanner: Scanner, operator: string, quoted: boolean): Pick<ParameterPart, "operand" | "second"> {
  const until = (enders: string): Word => wordOf(scanner, () => readUnquoted(scanner, (char) => enders.includes(char)));
  if (operator === ":") {
    const operand = readArithmetic(scanner, outside("(", ")", ":}"));
    return { operand, second: scanner.accept(":") ? readArithmetic(scanner, (char) => char === "}") : undefined };
  }
  if (operator.startsWith("/")) {
    const start = scanner.position;
    const parts: Part[] =
      operator === "//" && scanner.accept("/") ? [{ type: "literal", text: "/", quoted: true }] : [];
    const operand = { parts: [...parts, ...until("/}").parts], text: scanner.since(start), ...scanner.span(start) };
    const second = scanner.accept("/") ? until("}") : undefined;
    const keepsQuotes = second && quoted && scanner.release.lacks("quotedReplacement");
    return { operand, second: keepsQuotes ? rereadReplacement(scanner, second) : second };
  }
  if (!quoted || !/[-=?+]/.test(operator)) return { operand: until("}") };
  return { operand: wordOf(scanner, () => readQuoted(scanner, (char) => char === "}", '$`"\\}', true)) };
}

function readBraced(scanner: Scanner, quoted: boolean): Expansion {
  const { line, position: start } = scanner;
  scanner.position++;
  const prefix = scanner.take(LENGTH_PREFIX) ? "#" : scanner.bash && scanner.take(INDIRECT_PREFIX) ? "!" : undefined;
  const name = scanner.take(BRACED_NAME);
  const index = name && /^[A-Za-z_]/.test(name) ? readIndex(scanner) : undefined;
  const operator = name && prefix !== "#" ? scanner.take(OPERATORS[scanner.dialect]) : undefined;
  const operands = operator ? readOperands(scanner, operator, quoted) : {};
  if (name && scanner.accept("}")) return { type: "parameter", name, index, prefix, operator, ...operands };

  readUnquoted(scanner, (char) => char === "}");
  if (!scanner.accept("}")) scanner.unterminated("}", line);
  return { type: "badSubstitution", text: `$${scanner.since(start)}` };
}

function readAfterDollar(scanner: Scanner, quoted: boolean): Expansion | undefined {
  if (scanner.peek() === "{") return readBraced(scanner, quoted);
  if (scanner.bash ? opensArithmetic(scanner) : scanner.look(/\(\(/y)) {
    return { type: "arithmetic", expression: readDoubleParentheses(scanner) };
  }
  if (scanner.accept("(")) {
    const body = readSubstitutionBody(scanner);
    return typeof body === "string" ? badCommand(body) : { type: "command", body };
  }
  const expression = readIndex(scanner);
  if (expression) return { type: "arithmetic", expression };
  const name = scanner.take(SHORT_NAME);
  return name === undefined ? undefined : { type: "parameter", name };
}

/** Undefined, with nothing read, when the `$` stands for itself. */
export function readDollar(scanner: Scanner, quoted: boolean): Expansion | undefined {
  scanner.position++;
  const part = scanner.nested(() => readAfterDollar(scanner, quoted));
  if (!part) scanner.position--;
  return part;
}

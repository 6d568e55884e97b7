import type { Command, List, Pipeline, Statement } from "./ast";
import { parseCommand } from "./commands";
import { acceptNewline, skipNewlines } from "./redirects";
import type { Scanner } from "./scanner";
import { literalWord } from "./words";

export const LIST_ENDERS = new Set([
  "",
  ")",
  ";;",
  ";&",
  ";;&",
  "}",
  "then",
  "elif",
  "else",
  "fi",
  "do",
  "done",
  "esac",
]);

function parsePipeline(scanner: Scanner): Pipeline {
  const timed = scanner.bash && scanner.acceptToken("time");
  if (timed) scanner.acceptToken("-p");
  let negated = false;
  while (scanner.acceptToken("!")) {
    if (scanner.nextToken() === "!" && scanner.misses("doubleNegation")) scanner.unexpected();
    negated = !negated;
  }

  const commands: Command[] = [];
  for (;;) {
    const command = parseCommand(scanner);
    commands.push(command);
    if (scanner.acceptToken("|&"))
      command.redirects.push({
        operator: ">&",
        descriptor: 2,
        target: literalWord("1", scanner.span(scanner.position)),
      });
    else if (!scanner.acceptToken("|")) return { commands, negated, timed };
    skipNewlines(scanner);
  }
}

function parseStatement(scanner: Scanner): Statement {
  const first = parsePipeline(scanner);
  const rest: Statement["rest"] = [];
  for (
    let operator = scanner.nextOperator();
    operator === "&&" || operator === "||";
    operator = scanner.nextOperator()
  ) {
    scanner.accept(operator);
    skipNewlines(scanner);
    rest.push({ operator, pipeline: parsePipeline(scanner) });
  }
  return { first, rest, background: scanner.acceptToken("&") };
}

/** Statements up to a closing word or bracket, which is left unread. */
export function parseList(scanner: Scanner): List {
  const list: List = [];
  for (skipNewlines(scanner); !LIST_ENDERS.has(scanner.nextToken()); skipNewlines(scanner)) {
    const statement = parseStatement(scanner);
    list.push(statement);
    if (!statement.background && !scanner.acceptToken(";") && !acceptNewline(scanner)) break;
  }
  return list;
}

/** One top-level line, which a shell runs before it reads the next. Undefined at the end. */
export function parseLine(scanner: Scanner): List | undefined {
  skipNewlines(scanner);
  if (scanner.atEnd) return undefined;
  const list: List = [];
  for (;;) {
    const statement = parseStatement(scanner);
    list.push(statement);
    const separated = statement.background || scanner.acceptToken(";");
    if (acceptNewline(scanner) || scanner.atEnd) return list;
    if (!separated) scanner.unexpected();
  }
}

export function parseAll(scanner: Scanner): List {
  const list: List = [];
  for (let line = parseLine(scanner); line; line = parseLine(scanner)) list.push(...line);
  return list;
}

import { parseAssignment } from "./assignments";
import type { Assignment, Command, CommandBody, Redirect, Word } from "./ast";
import { parseCompound } from "./compounds";
import { LIST_ENDERS } from "./lists";
import { parseRedirect, parseTemplate, skipNewlines } from "./redirects";
import type { Scanner } from "./scanner";
import { expectWord, readWord } from "./words";

const DECLARATIONS = {
  bash: new Set(["declare", "typeset", "local", "export", "readonly"]),
  dash: new Set(["local", "export", "readonly"]),
};

export function isName(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text);
}

function parseFunctionBody(scanner: Scanner, name: string): CommandBody {
  skipNewlines(scanner);
  if (!scanner.bash && !isName(name)) scanner.fail("Bad function name");
  if (scanner.bash && !/^(\{|\(|\[\[|if|while|until|for|case)$/.test(scanner.nextToken())) scanner.unexpected();
  return { type: "function", name, body: parseCommand(scanner) };
}

function parseArgument(scanner: Scanner, command: Word | undefined): Word {
  const start = scanner.position;
  if (scanner.bash && command?.text === "eval" && scanner.look(/\w+\+?=\(/y) && parseAssignment(scanner)) {
    return parseTemplate(scanner.inner(scanner.since(start), scanner.line, start));
  }
  const assignment = command && DECLARATIONS[scanner.dialect].has(command.text) && parseAssignment(scanner);
  if (!assignment) return readWord(scanner);
  return { parts: assignment.value.parts, text: scanner.since(start), ...scanner.span(start), assignment };
}

function parseSimple(scanner: Scanner, redirects: Redirect[]): CommandBody {
  const assignments: Assignment[] = [];
  const words: Word[] = [];
  for (;;) {
    const end = scanner.position;
    const redirect = parseRedirect(scanner);
    if (redirect) redirects.push(redirect);
    else if (scanner.nextOperator() || scanner.atEnd) {
      scanner.position = end;
      break;
    } else {
      const assignment = words.length === 0 && parseAssignment(scanner);
      if (assignment) assignments.push(assignment);
      else words.push(parseArgument(scanner, words[0]));
    }
  }

  const count = words.length + assignments.length + redirects.length;
  if (count === 0) scanner.unexpected();
  if (count === 1 && words[0] && scanner.take(/[ \t]*\(/y)) {
    scanner.expect(")");
    return parseFunctionBody(scanner, words[0].text);
  }
  return { type: "simple", assignments, words };
}

function parseBody(scanner: Scanner, redirects: Redirect[]): CommandBody {
  const token = scanner.nextToken();
  if (LIST_ENDERS.has(token) || token === "in" || (scanner.bash && token === "]]")) scanner.unexpected();
  if (scanner.bash && scanner.acceptToken("function")) {
    const { text } = expectWord(scanner);
    scanner.take(/[ \t]*\([ \t]*\)/y);
    return parseFunctionBody(scanner, text);
  }
  if (scanner.bash && token === "coproc" && !scanner.misses("coproc")) {
    scanner.accept(token);
    scanner.take(/[ \t]+\w+(?=[ \t]+[{(])/y);
    parseCommand(scanner);
    return { type: "unsupported", keyword: "coproc" };
  }
  const compound = parseCompound(scanner);
  if (!compound) return parseSimple(scanner, redirects);
  for (let redirect = parseRedirect(scanner); redirect; redirect = parseRedirect(scanner)) redirects.push(redirect);
  return compound;
}

export function parseCommand(scanner: Scanner): Command {
  scanner.skipBlanks();
  const { line, position: start } = scanner;
  const redirects: Redirect[] = [];
  const body = scanner.nested(() => parseBody(scanner, redirects));
  const text = scanner.since(start).trimEnd();
  return { ...body, redirects, line, text, ...scanner.span(start, start + text.length) };
}

import type { CaseClause, CommandBody, List, Word } from "./ast";
import { isName } from "./commands";
import { parseConditional } from "./conditions";
import { parseList } from "./lists";
import { skipNewlines } from "./redirects";
import type { Scanner } from "./scanner";
import { opensArithmetic, readDoubleParentheses } from "./substitutions";
import { expectWord, outside, readArithmetic } from "./words";

function parseFilledList(scanner: Scanner, closer = "fi"): List {
  const list = parseList(scanner);
  if (list.length === 0) scanner.unexpected(scanner.atEnd ? `"${closer}"` : undefined);
  return list;
}

function parseThrough(scanner: Scanner, closer: string): List {
  const list = parseFilledList(scanner, closer);
  scanner.expect(closer);
  return list;
}

function parseIf(scanner: Scanner): CommandBody {
  const branches: { condition: List; body: List }[] = [];
  do branches.push({ condition: parseThrough(scanner, "then"), body: parseFilledList(scanner) });
  while (scanner.acceptToken("elif"));
  const otherwise = scanner.acceptToken("else") ? parseFilledList(scanner) : undefined;
  scanner.expect("fi");
  return { type: "if", branches, otherwise };
}

function parseLoopBody(scanner: Scanner): List {
  scanner.acceptToken(";");
  skipNewlines(scanner);
  if (scanner.bash && scanner.acceptToken("{")) return parseThrough(scanner, "}");
  scanner.expect("do");
  return parseThrough(scanner, "done");
}

function parseArithmeticFor(scanner: Scanner): CommandBody {
  function clause(closer: string): Word {
    const expression = readArithmetic(scanner, outside("(", ")", ";)"));
    if (!scanner.accept(closer)) scanner.fail("syntax error: arithmetic expression required");
    return expression;
  }
  const [setup, condition, step] = [clause(";"), clause(";"), clause("))")];
  return { type: "arithmeticFor", setup, condition, step, body: parseLoopBody(scanner) };
}

function parseFor(scanner: Scanner): CommandBody {
  if (scanner.bash && scanner.take(/[ \t]*\(\(/y)) return parseArithmeticFor(scanner);
  if (!scanner.bash && !isName(scanner.nextToken())) scanner.fail("Bad for loop variable");
  const name = expectWord(scanner).text;
  skipNewlines(scanner);
  const words: Word[] | undefined = scanner.acceptToken("in") ? [] : undefined;
  while (words && !scanner.nextOperator() && !scanner.atEnd) words.push(expectWord(scanner));
  return { type: "for", name, words, body: parseLoopBody(scanner) };
}

function parseCase(scanner: Scanner): CommandBody {
  const subject = expectWord(scanner, "word");
  skipNewlines(scanner);
  scanner.expect("in");
  const clauses: CaseClause[] = [];
  for (skipNewlines(scanner); !scanner.acceptToken("esac"); skipNewlines(scanner)) {
    scanner.acceptToken("(");
    const patterns: Word[] = [];
    do patterns.push(expectWord(scanner, '")"'));
    while (scanner.acceptToken("|"));
    scanner.expect(")");
    const body = parseList(scanner);
    const terminator = [";;", ";&", ";;&"].find((token) => scanner.acceptToken(token));
    if (!terminator && scanner.nextToken() !== "esac") scanner.unexpected('";;"');
    clauses.push({ patterns, body, terminator: terminator ?? ";;" });
  }
  return { type: "case", subject, clauses };
}

/** Undefined when no compound command starts here. */
export function parseCompound(scanner: Scanner): CommandBody | undefined {
  if (scanner.bash) {
    if (opensArithmetic(scanner)) return { type: "arithmetic", expression: readDoubleParentheses(scanner) };
    if (scanner.acceptToken("[[")) return { type: "conditional", condition: parseConditional(scanner) };
    if (scanner.acceptToken("select")) {
      parseFor(scanner);
      return { type: "unsupported", keyword: "select" };
    }
  }
  const token = scanner.nextToken();
  if (!["(", "{", "if", "for", "case", "while", "until"].includes(token)) return undefined;
  scanner.accept(token);
  switch (token) {
    case "(":
      return { type: "subshell", body: parseThrough(scanner, ")") };
    case "{":
      return { type: "group", body: parseThrough(scanner, "}") };
    case "if":
      return parseIf(scanner);
    case "for":
      return parseFor(scanner);
    case "while":
    case "until":
      return { type: token, condition: parseThrough(scanner, "do"), body: parseThrough(scanner, "done") };
    default:
      return parseCase(scanner);
  }
}

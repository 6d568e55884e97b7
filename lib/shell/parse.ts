import type { Dialect, List, Word } from "./syntax/ast";
import { parseLine } from "./syntax/lists";
import { Scanner, ShellSyntaxError, TooDeep } from "./syntax/scanner";
import { readWord } from "./syntax/words";
import { NEWEST } from "./syntax/release";

export type * from "./syntax/ast";

interface ParsedScript {
  /** With a syntax error, those before its line: a shell runs them before it notices. */
  statements: List;
  error?: { message: string; line: number };
}

export function parseShell(text: string, dialect: Dialect = "bash", release = NEWEST): ParsedScript {
  const scanner = new Scanner(text, dialect);
  scanner.release = release;
  scanner.extglob = scanner.bash && text.includes("extglob");
  const statements: List = [];
  try {
    for (let line = parseLine(scanner); line; line = parseLine(scanner)) statements.push(...line);
    return { statements };
  } catch (error) {
    if (!(error instanceof ShellSyntaxError || error instanceof TooDeep)) throw error;
    return {
      statements,
      error: { message: error.message, line: error instanceof TooDeep ? scanner.line : error.line },
    };
  }
}

/** The runs of words between operators, for text that breaks the grammar. It stops at a quote that is never closed. */
export function looseWords(text: string): Word[][] {
  const scanner = new Scanner(text, "bash");
  const runs: Word[][] = [[]];
  try {
    for (let token = scanner.nextToken(); token; token = scanner.nextToken()) {
      if (scanner.nextOperator() || token === "{" || token === "}") {
        scanner.accept(token);
        if (!/[<>]/.test(token)) runs.push([]);
      } else runs.at(-1)?.push(readWord(scanner));
    }
  } catch (error) {
    if (!(error instanceof ShellSyntaxError || error instanceof TooDeep)) throw error;
  }
  return runs;
}

import { parseShell, type Command, type List, type Part, type Word } from "@/lib/machine/shell/parse";

/** One program call inside a command line. */
export interface Subcommand {
  /** Without quotes, leading assignments and wrappers such as `timeout 5`. Expansions stay as written. */
  words: string[];
  /** The names of the variables that are set in front of it. */
  assigned: string[];
}

/** A Bash tool call as permission rules see it. */
export interface CommandLine {
  subcommands: Subcommand[];
  /** The files that redirections write to and read from. */
  writes: string[];
  reads: string[];
  /** Holds `$(...)` or backticks, so its words cannot be known beforehand. */
  substitutes: boolean;
  /** Uses a variable whose value is not known beforehand. */
  expands: boolean;
  /** Holds a subshell, a function or a background job, which are never approved without asking. */
  intricate: boolean;
  unparsed: boolean;
}

const WRAPPERS = new Set(["timeout", "time", "nice", "nohup", "stdbuf", "command", "builtin"]);
const KNOWN_VARIABLES = new Set(["HOME", "PWD", "USER", "SHELL", "PATH"]);

function literal(parts: Part[]): string | undefined {
  const texts = parts.map((part) => {
    if (part.type === "double") return literal(part.parts);
    return part.type === "literal" ? part.text : undefined;
  });
  return texts.includes(undefined) ? undefined : texts.join("");
}

const textOf = (word: Word): string => literal(word.parts) ?? word.text;

function unwrap(words: string[]): string[] {
  let start = 0;
  const isWrapper = (): boolean =>
    WRAPPERS.has(words[start] ?? "") || (words[start] === "xargs" && !words[start + 1]?.startsWith("-"));
  while (isWrapper() && start + 1 < words.length) {
    start++;
    while (/^(-|\d)/.test(words[start] ?? "")) start++;
  }
  return start < words.length ? words.slice(start) : words;
}

function visitParts(line: CommandLine, parts: Part[]): void {
  for (const part of parts) {
    if (part.type === "double") visitParts(line, part.parts);
    if (part.type === "parameter" && !KNOWN_VARIABLES.has(part.name)) line.expands = true;
    if (part.type === "command" || part.type === "process") {
      line.substitutes = true;
      visitList(line, part.body);
    }
  }
}

function innerLists(command: Command): List[] {
  if (command.type === "if") {
    return [...command.branches.flatMap(({ condition, body }) => [condition, body]), command.otherwise ?? []];
  }
  if (command.type === "case") return command.clauses.map(({ body }) => body);
  if (command.type === "while" || command.type === "until") return [command.condition, command.body];
  return "body" in command && Array.isArray(command.body) ? [command.body] : [];
}

function visitCommand(line: CommandLine, command: Command): void {
  for (const { operator, target } of command.redirects) {
    visitParts(line, target.parts);
    const path = textOf(target);
    if (path === "/dev/null" || (operator.endsWith("&") && /^[\d-]+$/.test(path))) continue;
    if (operator.includes(">")) line.writes.push(path);
    else if (operator === "<") line.reads.push(path);
  }
  if (command.type === "simple") {
    const { words, assignments } = command;
    if (words.length > 0) {
      line.subcommands.push({ words: unwrap(words.map(textOf)), assigned: assignments.map(({ name }) => name) });
    }
    for (const word of [...words, ...assignments.map(({ value }) => value)]) visitParts(line, word.parts);
  }
  if (command.type === "function") visitCommand(line, command.body);
  if (command.type === "function" || command.type === "subshell") line.intricate = true;
  for (const list of innerLists(command)) visitList(line, list);
}

function visitList(line: CommandLine, list: List): void {
  for (const { first, rest, background } of list) {
    if (background) line.intricate = true;
    for (const { commands } of [first, ...rest.map(({ pipeline }) => pipeline)]) {
      for (const command of commands) visitCommand(line, command);
    }
  }
}

export function readCommandLine(text: string): CommandLine {
  const { statements, error } = parseShell(text);
  const flags = { substitutes: false, expands: false, intricate: false, unparsed: error !== undefined };
  const line: CommandLine = { subcommands: [], writes: [], reads: [], ...flags };
  visitList(line, statements);
  return line;
}

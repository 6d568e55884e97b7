import { parseShell, type Command, type CommandOf, type List, type Part, type Word } from "@/lib/shell/parse";
import { innerLists, literalOf, plainText } from "@/lib/shell/read";
import { programIndex } from "@/lib/shell/unwrap";

/** One program call inside a command line. */
export interface Subcommand {
  /** Without quotes, leading assignments and wrappers such as `timeout 5`. Expansions stay as written. */
  words: string[];
  /** The names of the variables that are set in front of it. */
  assigned: string[];
  /** What it starts in turn, through `sudo`, `env` or the like. */
  launches: string[];
  /** Whether a word holds a `*` or `?` outside quotes. */
  hasGlob: boolean;
}

/** A Bash tool call as permission rules see it. */
export interface CommandLine {
  subcommands: Subcommand[];
  /** The files that redirections write to and read from. */
  writes: string[];
  reads: string[];
  /** Holds a substitution, a variable, a subshell or a syntax error, so no rule can approve it as it is written. */
  needsReview: boolean;
  /** How much of it Claude Code gives up on knowing beforehand, when it tests a hook's `if`. */
  unknown: Set<"arguments" | "programs">;
  /** The variables whose values are known. */
  variables: Set<string>;
  /** The variables that a `for` loop sets. */
  loopVariables: Set<string>;
}

const isGlob = (part: Part): boolean => part.type === "literal" && !part.quoted && /[*?]/.test(part.text);

function launchedBy(words: string[]): string[] {
  const start = programIndex(words, "claudeDenyRules");
  return start === 0 ? [] : words.slice(start);
}

function visitParts(line: CommandLine, word: Word, parts: Part[], quoted: boolean): void {
  for (const part of parts) {
    if (part.type === "double") visitParts(line, word, part.parts, true);
    if (part.type === "literal" && !part.quoted && !quoted && /\{[^{},]*,[^{}]*\}/.test(part.text))
      line.unknown.add("programs");
    if (part.type === "parameter" && !line.variables.has(part.name)) {
      line.needsReview = true;
      line.unknown.add(
        quoted || word.text.includes("${") || line.loopVariables.has(part.name) ? "programs" : "arguments",
      );
    }
    if (part.type === "command" || part.type === "process") {
      line.needsReview = true;
      if (!quoted || parts.length === 1) line.unknown.add("arguments");
      visitList(line, part.body);
    }
  }
}

const visitWord = (line: CommandLine, word: Word): void => visitParts(line, word, word.parts, false);

function visitRedirects(line: CommandLine, { redirects, text }: Command): void {
  if (/(?<!<)<<-?\s*\w/.test(text) && redirects.some(({ operator }) => /^<<-?$/.test(operator)))
    line.unknown.add("programs");
  for (const { operator, target } of redirects) {
    visitWord(line, target);
    const path = plainText(target);
    if (path === "/dev/null" || (operator.endsWith("&") && /^[\d-]+$/.test(path))) continue;
    if (operator.includes(">")) line.writes.push(path);
    else if (operator === "<") line.reads.push(path);
  }
}

function visitSimple(line: CommandLine, { words, assignments }: CommandOf<"simple">): void {
  const assigned = assignments.map(({ name }) => name);
  const [program] = words;
  if (program) {
    const texts = words.map(plainText);
    const unwrapped = texts.slice(programIndex(texts, "claudeRules"));
    const hasGlob = words.some(({ parts }) => parts.some(isGlob));
    line.subcommands.push({ words: unwrapped, assigned, launches: launchedBy(unwrapped), hasGlob });
    if (literalOf(program.parts) === undefined) line.unknown.add("programs");
  }
  for (const word of [...words, ...assignments.map(({ value }) => value)]) visitWord(line, word);
  if (!program) for (const name of assigned) line.variables.add(name);
}

function visitCommand(line: CommandLine, command: Command): void {
  visitRedirects(line, command);
  if (command.type === "simple") visitSimple(line, command);
  if (command.type === "for") line.loopVariables.add(command.name);
  if (command.type === "function") visitCommand(line, command.body);
  if (command.type === "function" || command.type === "subshell") line.needsReview = true;
  for (const list of innerLists(command)) visitList(line, list);
}

function visitList(line: CommandLine, list: List): void {
  for (const { first, rest, background } of list) {
    if (background) line.needsReview = true;
    for (const { commands } of [first, ...rest.map(({ pipeline }) => pipeline)]) {
      for (const command of commands) visitCommand(line, command);
    }
  }
}

/** Every hook's `if` and every rule asks about the same command in turn. */
let last: { text: string; line: CommandLine } | undefined;

export function readCommandLine(text: string): CommandLine {
  if (last?.text === text) return last.line;
  const { statements, error } = parseShell(text);
  const line: CommandLine = {
    subcommands: [],
    writes: [],
    reads: [],
    needsReview: error !== undefined,
    unknown: new Set(),
    variables: new Set(["HOME"]),
    loopVariables: new Set(),
  };
  visitList(line, statements);
  last = { text, line };
  return line;
}

import { parseShell, type Command, type CommandOf, type List, type Part, type Word } from "@/lib/shell/parse";
import { innerLists, literalOf, plainText } from "@/lib/shell/read";
import { programIndex } from "@/lib/shell/unwrap";

/** One program call inside a command line. */
export interface Subcommand {
  /** Without quotes, leading assignments and wrappers such as `timeout 5`. Expansions stay as written. */
  words: string[];
  /** The same, with its arguments' quotes, which an allow rule has to spell out. */
  written: string[];
  /** The names of the variables that are set in front of it. */
  assigned: string[];
  /** What it starts in turn, through `sudo`, `env` or the like. */
  launches: string[];
  /** Whether `xargs` gives it further arguments. */
  isFed: boolean;
  /** Whether a word holds a `*` or `?` outside quotes. */
  hasGlob: boolean;
}

/** A Bash tool call as permission rules see it. */
export interface CommandLine {
  subcommands: Subcommand[];
  /** The files that redirections write to and read from. */
  writes: string[];
  reads: string[];
  /** Holds syntax that Claude Code does not follow, such as a subshell, so no rule can approve it as it is written. */
  needsReview: boolean;
  /** How much of it Claude Code gives up on knowing beforehand, when it tests a hook's `if`. */
  unknown: Set<"arguments" | "programs">;
  /** The variables whose values are known. */
  variables: Set<string>;
  /** The variables that a `for` loop sets. */
  loopVariables: Set<string>;
}

const USUAL_VARIABLES = ["PATH", "PWD", "USER"];
const MESSAGE_OPTION = /^(-[a-z]*m|--message|--body)$/;
const HEREDOC_TEXT = /\$\(cat <</;

const isGlob = (part: Part): boolean => part.type === "literal" && !part.quoted && /[*?]/.test(part.text);

function launchedBy(words: string[]): string[] {
  const start = programIndex(words, "claudeDenyRules");
  return start === 0 ? [] : words.slice(start);
}

/** Braces that expand, an escaped space, `$'…'`, another's home, zsh's `=name`, and what looks like a comment in quotes. */
function isObscure({ text, parts }: Word): boolean {
  const bare = text.replace(/\\\S|\$\(.*\)|"(?:\\.|[^"])*"|(?<!\$)'[^']*'/gs, "_");
  return /\{[^{}]*(,|\.\.)[^{}]*\}|\\[ \t]|\$'|^~\w|^=\w/.test(bare) || /\n\s*#/.test(literalOf(parts) ?? "");
}

/** `isInText` holds for parts between double quotes, beside words of their own: those cannot turn into an option. */
function visitParts(line: CommandLine, word: Word, parts: Part[], quoted: boolean): void {
  const isInText = quoted && parts.some((part) => part.type === "literal" && part.text.trim() !== "");
  for (const part of parts) {
    if (part.type === "double") visitParts(line, word, part.parts, true);
    if (part.type === "literal" && !part.quoted && !quoted && /\{[^{},]*,[^{}]*\}/.test(part.text))
      line.unknown.add("programs");
    if (part.type === "parameter") visitParameter(line, word, part.name, quoted, isInText);
    if (part.type === "command" || part.type === "process") {
      if (!isInText || HEREDOC_TEXT.test(word.text)) line.needsReview = true;
      if (!quoted || parts.length === 1) line.unknown.add("arguments");
      visitList(line, part.body);
    }
  }
}

function visitParameter(line: CommandLine, word: Word, name: string, quoted: boolean, isInText: boolean): void {
  const isKnown = line.variables.has(name);
  const hasBraces = word.text.includes("${");
  const isHarmless = name === "HOME" || (isInText && (isKnown || USUAL_VARIABLES.includes(name)));
  if (hasBraces || !isHarmless) line.needsReview = true;
  if (!isKnown) line.unknown.add(quoted || hasBraces || line.loopVariables.has(name) ? "programs" : "arguments");
}

const visitWord = (line: CommandLine, word: Word): void => visitParts(line, word, word.parts, false);

/** A commit's or a pull request's text, given as Claude usually gives it, needs no review. */
function visitArgument(line: CommandLine, word: Word, before: Word | undefined): void {
  const { needsReview } = line;
  visitWord(line, word);
  const isMessage = MESSAGE_OPTION.test(before?.text ?? "") && /^"\$\(cat <<'(\w+)'\n.*\n\1\n\s*\)"$/s.test(word.text);
  line.needsReview = isMessage ? needsReview : line.needsReview || isObscure(word);
}

function visitRedirects(line: CommandLine, { redirects, text }: Command): void {
  if (/(?<!<)<<-?\s*\w/.test(text) && redirects.some(({ operator }) => /^<<-?$/.test(operator))) {
    line.unknown.add("programs");
    line.needsReview = true;
  }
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
    const start = programIndex(texts, "claudeRules");
    const unwrapped = texts.slice(start);
    const written = words.slice(start).map((word, index) => (index === 0 ? plainText(word) : word.text));
    const isFed = texts.slice(0, start).includes("xargs");
    const hasGlob = words.some(({ parts }) => parts.some(isGlob));
    line.subcommands.push({ words: unwrapped, written, assigned, launches: launchedBy(unwrapped), isFed, hasGlob });
    if (literalOf(program.parts) === undefined) line.unknown.add("programs");
  }
  words.forEach((word, index) => visitArgument(line, word, words[index - 1]));
  const { needsReview } = line;
  for (const { value } of assignments) visitWord(line, value);
  if (program) return;
  // What a variable is set to matters only where it is used.
  line.needsReview = needsReview;
  for (const name of assigned) line.variables.add(name);
}

function visitCommand(line: CommandLine, command: Command): void {
  visitRedirects(line, command);
  if (command.type === "simple") visitSimple(line, command);
  if (command.type === "for") line.loopVariables.add(command.name);
  if (command.type === "function") visitCommand(line, command.body);
  if (["function", "subshell", "group", "case"].includes(command.type)) line.needsReview = true;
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

/** The forms in which a deny rule, an ask rule or an `if` may name a call. */
export const spellingsOf = ({ words, written, launches }: Subcommand): string[][] =>
  [words, written, launches].filter((spelling) => spelling.length > 0);

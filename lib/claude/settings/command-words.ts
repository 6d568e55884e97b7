import { looseWords, parseShell, type Expansion, type Span, type Word } from "@/lib/shell/parse";
import { assignedWords, everyCommand, flatParts, valueOf, wordsOf } from "@/lib/shell/read";
import { programIndex } from "@/lib/shell/unwrap";

/** One word of a hook's command. */
export interface CommandWord extends Span {
  /** Without quotes. Placeholders keep their `${NAME}` form. */
  value: string;
  /** Nothing in it expands, but for a placeholder at its start. */
  exact: boolean;
  /** `code` is what `sh -c` is given, and `printed` what `echo` is. */
  role: "wrapper" | "program" | "argument" | "code" | "printed" | "assigned" | "output";
}

type BareWord = Omit<CommandWord, "role">;

const GIT_ROOT = /\$\(git rev-parse --show-toplevel[^)]{0,40}\)/g;
const ROOT = /^\$\{?(env:)?(CLAUDE_\w+|HOME|PWD)\b(:?-[^}]*)?\}?/;
const BACKSLASH = "\uE000";

function normalisePlaceholders(text: string): string {
  return text
    .replace(GIT_ROOT, "${CLAUDE_PROJECT_DIR}")
    .replace(
      /\$(?:(?:env:)?(\w+)|\{(?:env:)?(\w+)(?::?-[^}]{0,200})?\})/g,
      (_all, bare?: string, braced?: string) => `\${${bare ?? braced}}`,
    );
}

/** Lets the parser read what was meant, at the same offsets: Windows paths and line ends, and PowerShell's variables. */
function masked(command: string): string {
  return command
    .replace(/\\([^])/g, (pair, char: string) => (/[\w.]/.test(char) ? BACKSLASH + char : pair))
    .replace(/\r(?=\n)/g, " ")
    .replaceAll("$env:", "$env_")
    .replace(GIT_ROOT, ({ length }) => `\${${"_".repeat(length - 3)}}`);
}

function withRoles(words: BareWord[]): CommandWord[] {
  const values = words.map(({ value }) => value);
  const at = programIndex(values, "hookScripts");
  const program = values[at] ?? "";
  const roleOf = (index: number): CommandWord["role"] => {
    if (index <= at) return index < at ? "wrapper" : "program";
    if (/(^|\/)(ba|da|z)?sh$/.test(program) && /^-[a-z]*c$/.test(values[index - 1] ?? "")) return "code";
    return program === "echo" || program === "printf" ? "printed" : "argument";
  };
  return words.map((word, index) => ({ ...word, role: roleOf(index) }));
}

/** A root that quotes keep from expanding still shows which file was meant. */
const withRoot = (text: string): string => text.replace(ROOT, normalisePlaceholders);

/** The words of a hook that has `args`, which no shell reads. */
export function execWords(texts: string[]): CommandWord[] {
  return withRoles(
    texts.map((text) => ({ value: withRoot(text), exact: !text.includes("${", 1), start: 0, end: text.length })),
  );
}

/** Each simple command's words in turn, followed by those of the commands inside it. */
export function commandWords(command: string): CommandWord[] {
  const show = (part: Expansion & Span): string =>
    part.type === "parameter" && /^:?[-=?]$/.test(part.operator ?? "")
      ? `\${${part.name}}`
      : normalisePlaceholders(command.slice(part.start, part.end));
  const read = ({ parts, start, end }: Word): BareWord => {
    const text = valueOf(parts, show);
    const unmasked = text
      .replaceAll(BACKSLASH, "\\")
      .replace(/\$(env_|\{_+\})/g, (_mask, name: string) => (name === "env_" ? "$env:" : "${CLAUDE_PROJECT_DIR}"));
    const value = withRoot(unmasked);
    const exact = flatParts(parts).every((part, index) =>
      part.type === "literal" ? part.quoted || !/[*?{]/.test(part.text) : index === 0 && ROOT.test(value),
    );
    return { value, exact, start, end };
  };
  const as = (role: CommandWord["role"], word: Word): CommandWord => ({ ...read(word), role });

  const text = masked(command);
  const { statements, error } = parseShell(text);
  // PowerShell, or a command with a slip in it, still names its scripts.
  if (error) return looseWords(text).flatMap((words) => withRoles(words.map(read)));
  return everyCommand(statements).flatMap((node) => {
    const words = wordsOf(node).filter(({ assignment }) => !assignment);
    const files = node.redirects.filter(({ operator }) => !/<<|&$/.test(operator));
    return [
      ...assignedWords(node).map((word) => as("assigned", word)),
      ...(node.type === "simple" ? withRoles(words.map(read)) : words.map((word) => as("argument", word))),
      ...files.map(({ operator, target }) => as(operator.includes(">") ? "output" : "argument", target)),
    ];
  });
}

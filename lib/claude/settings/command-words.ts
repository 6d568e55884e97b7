/** One word of a hook's command. Placeholders keep their `${NAME}` form. */
export interface CommandWord {
  value: string;
  start: number;
  end: number;
  role: "program" | "argument" | "output";
}

const GIT_ROOT = String.raw`\$\(git rev-parse --show-toplevel[^)]{0,40}\)`;
const EVERY_GIT_ROOT = new RegExp(GIT_ROOT, "g");
const WORD = String.raw`(?:${GIT_ROOT}|\$\{[^}]{0,200}\}|"(?:[^"\\]|\\[^])*"|'[^']*'|\\[^]|[^\s"'\\;&|<>()\x60])+`;
const TOKEN = new RegExp(String.raw`(\d?>[>&]?|[;&|(\n\x60])|${WORD}`, "g");
const KEYWORD = /^(if|then|else|elif|do|while|!|\{|exec|env|\w+=.*)$/;

export function normalisePlaceholders(text: string): string {
  return text
    .replace(EVERY_GIT_ROOT, "${CLAUDE_PROJECT_DIR}")
    .replace(
      /\$(?:(?:env:)?(\w+)|\{(?:env:)?(\w+)(?::?-[^}]{0,200})?\})/g,
      (_all, bare?: string, braced?: string) => `\${${bare ?? braced}}`,
    );
}

function unquote(word: string): string {
  return normalisePlaceholders(word).replace(
    /"((?:[^"\\]|\\[^])*)"|'([^']*)'|\\([^\w.])/g,
    (_all, double?: string, single?: string, escaped?: string) =>
      double?.replace(/\\(["\\$`])/g, "$1") ?? single ?? escaped ?? "",
  );
}

/** Just enough of the shell's grammar to find the files that a command names; the real parser is in the sandbox. */
export function commandWords(command: string): CommandWord[] {
  const words: CommandWord[] = [];
  let role: CommandWord["role"] = "program";
  for (const { 0: token, 1: operator, index } of command.matchAll(TOKEN)) {
    if (operator) {
      role = operator.includes(">") ? "output" : "program";
    } else if (role !== "program" || !KEYWORD.test(token)) {
      words.push({ value: unquote(token), start: index, end: index + token.length, role });
      role = "argument";
    }
  }
  return words;
}

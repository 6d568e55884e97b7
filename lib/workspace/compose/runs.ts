import { baseName } from "@/lib/machine/paths";

/*
 * "Runs the program" reads a shell command with the few expressions below. Every generated script carries the
 * same ones, so they keep to what jq, Python and JavaScript read alike, and write a single quote as \x27.
 * No closing quote is required, so a match never has to backtrack.
 */
export const SHELL_SYNTAX = {
  /** A here-document. Its second group is the rest of the opening line, which still runs; jq needs that group named. */
  heredoc: (name = ""): string =>
    String.raw`<<-? *["\x27]?([A-Za-z0-9_]+)["\x27]?(${name}[^\n]*)(?=\n)[\s\S]*?\n\t*\1(?![^\n])`,
  /** A command substitution. */
  nested: String.raw`\$\((?:\([^)]*\)|[^)])*\)?|${"`[^`]*`"}`,
  /** Takes `nested`, so that a script can refer to its own constant. */
  quoted: (nested: string): string => String.raw`\\[\s\S]|\x27[^\x27]*\x27|"(?:\\[\s\S]|${nested}|[^"])*"?|${nested}`,
  word: (quoted: string): string => String.raw`(?:${quoted}|>&|-a?m (?=["\x27])|[^ \t\n;&|()])+`,
  /** One simple command in the first group; a comment leaves that group empty. */
  command: (word: string): string => String.raw`#[^\n]*|((?:(?!#)${word}[ \t]*)+)`,
  /** A word that can stand before the program's name. */
  prefix: String.raw`^(-[^v]|[A-Za-z_][^=]*=|([0-9{}!]*|if|then|elif|else|do|while|until|sudo|env|command|exec|time|timeout|nohup|nice|xargs|npx)$)`,
};

const QUOTED = SHELL_SYNTAX.quoted(SHELL_SYNTAX.nested);
const WORD = SHELL_SYNTAX.word(QUOTED);

/** Flags that mean the same, keyed by the program and its first word, or by the program alone. */
const SYNONYMS = new Map([
  ["rm", ["-r|-R|--recursive", "-f|--force"]],
  ["git push", ["-f|--force"]],
  ["git clean", ["-f|--force"]],
  ["chmod", ["-R|--recursive"]],
  ["chown", ["-R|--recursive"]],
]);

function findAll(source: string, text: string, group = 0): string[] {
  return Array.from(text.matchAll(new RegExp(source, "g")), (match) => match[group] ?? "");
}

export function splitWords(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** What a script looks for: the program, then each word that it must be given. `a|b` is either. */
export function wantedWords(program: string, words = ""): string[] {
  const [name = "", ...rest] = splitWords(`${program} ${words}`);
  const synonyms = SYNONYMS.get(`${name} ${rest[0]}`) ?? SYNONYMS.get(name) ?? [];
  // find spells its long options with one dash.
  const isCluster = (word: string): boolean => name !== "find" && /^-[A-Za-z]{2,4}$/.test(word);
  const wanted = rest
    .flatMap((word) => (isCluster(word) ? Array.from(word.slice(1), (letter) => `-${letter}`) : [word]))
    .map((word) => synonyms.find((group) => group.split("|").includes(word)) ?? word);
  return [name.replace(/[^|]*\//g, ""), ...wanted];
}

/** The words of each simple command in a shell text, from the program's name on. */
export function commandsIn(text: string): string[][] {
  const code = text.replace(new RegExp(SHELL_SYNTAX.heredoc(), "g"), "$2");
  return findAll(SHELL_SYNTAX.command(WORD), code, 1).flatMap((command) => {
    const words = findAll(WORD, command).map((word) => word.replace(/["'`\\\n]/g, ""));
    while (new RegExp(SHELL_SYNTAX.prefix).test(words[0] ?? ".")) words.splice(0, words[0] === "-u" ? 2 : 1);
    const inner = findAll(QUOTED, command)
      .filter((part) => !part.startsWith("'"))
      .flatMap((part) => findAll(String.raw`(?<!\\)(?:${SHELL_SYNTAX.nested})`, part));
    return [words, ...inner.flatMap((part) => commandsIn(part.slice(1)))];
  });
}

export function runsProgram(text: string, [program = "", ...wanted]: string[]): boolean {
  return commandsIn(text).some(([name = "", ...words]) => {
    const letters = words.flatMap((word) => [...(/^-([A-Za-z]+)/.exec(word)?.[1] ?? "")]);
    const given = [...words, ...letters.map((letter) => `-${letter}`)];
    return (
      program.split("|").includes(baseName(name)) &&
      wanted.every((choices) => choices.split("|").some((choice) => given.includes(choice)))
    );
  });
}

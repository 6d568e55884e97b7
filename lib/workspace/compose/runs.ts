import { parseShell } from "@/lib/shell/parse";
import { everyCommand, plainText } from "@/lib/shell/read";
import { programIndex } from "@/lib/shell/unwrap";
import { baseName } from "@/lib/machine/paths";

/** Flags that mean the same, keyed by the program and its first word, or by the program alone. */
const SYNONYMS = new Map([
  ["rm", ["-r|-R|--recursive", "-f|--force"]],
  ["git push", ["-f|--force"]],
  ["git clean", ["-f|--force"]],
  ["chmod", ["-R|--recursive"]],
  ["chown", ["-R|--recursive"]],
]);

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
  return everyCommand(parseShell(text).statements).flatMap((command) => {
    if (command.type !== "simple") return [];
    // A commit's message is not one of git's words.
    const words = command.words
      .filter((word, index, all) => !(/^-a?m$/.test(all[index - 1]?.text ?? "") && /^["']/.test(word.text)))
      .map(plainText);
    return [words.slice(programIndex(words, "generatedGuards"))];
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

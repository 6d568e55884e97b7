import { baseName } from "@/lib/machine/paths";

export function splitWords(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** What a script looks for: the program, then each word that it must be given. `a|b` is either. */
function wantedWords(program: string, words = ""): string[] {
  const [names = "", ...rest] = splitWords(`${program} ${words}`);
  return [names.split("|").map(baseName).join("|"), ...rest];
}

/** The same for a list of programs, each perhaps with words of its own. Among `words`, a comma means either too. */
export function wantedCommands(programs: string[], words: string): string[][] {
  const choices = words.replace(/,\s*$/, "").replace(/,\s+/g, "|");
  const areBare = programs.every((program) => splitWords(program).length === 1);
  return (areBare ? [programs.join("|")] : programs).map((program) => wantedWords(program, choices));
}

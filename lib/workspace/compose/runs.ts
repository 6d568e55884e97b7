import { baseName } from "@/lib/machine/paths";

export function splitWords(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** What a script looks for: the program, then each word that it must be given. `a|b` is either. */
export function wantedWords(program: string, words = ""): string[] {
  const [names = "", ...rest] = splitWords(`${program} ${words}`);
  return [names.split("|").map(baseName).join("|"), ...rest];
}

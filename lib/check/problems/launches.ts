import type { CommandWord } from "@/lib/claude/settings/command-words";
import type { HookEntry } from "@/lib/claude/settings/entries";
import { handlerWords, pathOfWord, scriptPaths, type PathRoots } from "@/lib/claude/settings/scripts";
import { baseName } from "@/lib/machine/paths";
import { languageOfProgram } from "@/lib/workspace/code/language";
import { WRAPPERS } from "@/lib/shell/wrappers";

/** A script that a hook's command starts. */
export interface Launch {
  /** A workspace path. */
  path: string;
  word: CommandWord;
  /** Its place in `args`, when it is there and not in `command`. */
  argument?: number;
  /** The program that it is handed to. Absent when the script is run directly. */
  interpreter?: CommandWord;
  /** The folder of an earlier `cd` in the command. */
  afterCd?: string;
}

/** More than the name or path of a program. */
export const isCommandLine = (command: string): boolean => /^[^/\\\s]+\s+\S|^["']/.test(command);

function wordsOf(handler: HookEntry["handler"]): CommandWord[] {
  return Array.isArray(handler.args) && isCommandLine(String(handler.command)) ? [] : handlerWords(handler);
}

export function launchesOf(handler: HookEntry["handler"], roots: PathRoots): Launch[] {
  const scripts = new Set(scriptPaths(handler, roots));
  const launches: Launch[] = [];
  let interpreter: CommandWord | undefined;
  let afterCd: string | undefined;
  wordsOf(handler).forEach((word, index, words) => {
    const path = pathOfWord(word.value, roots, word.exact);
    const isProgram = word.role === "program";
    if (isProgram || /^-[cem]$/.test(word.value)) interpreter = undefined;
    if (isProgram && word.value === "cd") afterCd = words[index + 1]?.value;
    if (path !== undefined && scripts.has(path) && (isProgram || (interpreter && word.role === "argument"))) {
      launches.push({
        path,
        word,
        interpreter,
        afterCd,
        argument: Array.isArray(handler.args) && index > 0 ? index - 1 : undefined,
      });
      interpreter = undefined;
    } else if (
      (isProgram || WRAPPERS.some(({ name, runner }) => runner && name === words[index - 1]?.value)) &&
      languageOfProgram(baseName(word.value))
    ) {
      interpreter = word;
    }
  });
  return launches;
}

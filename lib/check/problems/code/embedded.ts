import { shellQuote } from "@/lib/shell/quote";
import { baseName } from "@/lib/machine/paths";
import { languageOfProgram } from "@/lib/workspace/code/language";
import { edited, makeSource, type Source } from "./source";

/** The scripts written out in a command line, as in `python3 -c '...'`. One that the shell fills in first is left out. */
export function embeddedSources(commandLine: Source): Source[] {
  const { commands, expansions } = commandLine.outline;
  const filledIn = new Set(expansions.map(({ command }) => command));
  return commands.flatMap((command) => {
    const [, flag, script] = command.words;
    const language = languageOfProgram(baseName(command.program));
    if (!language || !script || flag?.value !== (language === "javascript" ? "-e" : "-c")) return [];
    if (filledIn.has(command) || command.fed || script.value.includes("$(...)")) return [];
    const withText: Source["withText"] = (text) => edited(commandLine, [{ ...script, text: shellQuote(text) }]);
    const columnAt = (): number => commandLine.columnAt(script.start);
    return [makeSource({ ...commandLine, language, text: script.value, columnAt, withText })];
  });
}

import { embeddedIn } from "@/lib/workspace/code/embedded";
import { languageOf, shebangOf } from "@/lib/workspace/code/language";
import { commandsOf, loadsOf, type Load } from "@/lib/workspace/code/loads";
import { blanked, outlineScript } from "@/lib/workspace/code/outline";
import { sourcedWords } from "@/lib/workspace/code/shell-loads";
import { isHelper } from "@/lib/workspace/compose/helpers/is-helper";

/** What Export needs to know of one file. */
export interface ScriptText {
  /** Without its comments. */
  code: string;
  /** The parts that may name a file. */
  names: string;
  /** The parts that may start a program, one to a line. */
  commands: string;
  /** What its Python or JavaScript imports, also where that is written out in a shell script. */
  loads: Load[];
  /** The words that a shell script sources, one to a line. */
  sourced: () => string;
}

export function readScript(path: string, text: string): ScriptText {
  const language = languageOf(path, text);
  const outline = outlineScript(language, text);
  if (outline.isRead) {
    return {
      code: blanked(text, outline.comments),
      names: outline.strings.map((string) => string.text).join("\n"),
      commands: [shebangOf(text) ?? "", ...commandsOf(outline)].join("\n"),
      loads: loadsOf(path, language, outline),
      sourced: () => "",
    };
  }
  const code = text.replace(/^[ \t]*(#(?!!)|\/\/).*/gm, "");
  const isShell = language === "shell" || /zsh/.test(shebangOf(text) ?? path);
  // Our own helpers are long to parse, and load only what lies beside them.
  const shellText = isShell && !isHelper(path, text) ? text : "";
  const loads = embeddedIn(shellText).flatMap((inner) =>
    loadsOf(path, inner.language, outlineScript(inner.language, inner.text)).map((load) => ({
      ...load,
      start: inner.start + load.start,
      end: inner.start + load.end,
    })),
  );
  const sourced = (): string =>
    sourcedWords(shellText)
      .map(({ value }) => value)
      .join("\n");
  return { code, names: code, commands: code, loads, sourced };
}

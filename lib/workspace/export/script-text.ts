import { languageOf, shebangOf } from "@/lib/workspace/code/language";
import { commandsOf, loadsOf, type Load } from "@/lib/workspace/code/loads";
import { blanked, outlineScript } from "@/lib/workspace/code/outline";

/** What Export needs to know of one file. */
export interface ScriptText {
  /** Without its comments. */
  code: string;
  /** The parts that may name a file. */
  names: string;
  /** The parts that may start a program, one to a line. */
  commands: string;
  /** Undefined unless it was read as Python or JavaScript. */
  loads?: Load[];
}

export function readScript(path: string, text: string): ScriptText {
  const language = languageOf(path, text);
  const outline = outlineScript(language, text);
  if (!outline.isRead) {
    const code = text.replace(/^[ \t]*(#(?!!)|\/\/).*/gm, "");
    return { code, names: code, commands: code };
  }
  return {
    code: blanked(text, outline.comments),
    names: outline.strings.map((string) => string.text).join("\n"),
    commands: [shebangOf(text) ?? "", ...commandsOf(outline)].join("\n"),
    loads: loadsOf(path, language, outline),
  };
}

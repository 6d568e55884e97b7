import type { Workspace } from "@/lib/workspace/format";
import type { Language } from "@/lib/workspace/code/language";
import { blanked, outlineScript, type ScriptOutline } from "@/lib/workspace/code/outline";
import { textSpan, type Node } from "@/lib/workspace/code/tree";
import { NO_OUTLINE, type Outline, type Span } from "./outline";
import { outlineShell } from "./shell-outline";

export interface TextEdit extends Span {
  text: string;
}

/** A script, or the command line in a settings file. */
export interface Source {
  file: string;
  language: Language;
  text: string;
  /** The text with its comments blanked, so that offsets agree. */
  code: string;
  /** The same, with the prose in Python's and JavaScript's strings blanked too. */
  bare: string;
  /** Of a shell script. */
  outline: Outline;
  /** Of Python or JavaScript. */
  script: ScriptOutline;
  inline: boolean;
  lineAt(offset: number): number;
  columnAt(offset: number): number;
  /** The workspace with this source's text replaced. */
  withText(text: string): Workspace;
}

const SHELL_COMMENTS = /("(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?)|(?<=^|\s)#.*/g;
/** A key, a word, a path or JSON: what a script acts on, as against what it says. */
const DATA = /^[^\s()=:]*$|^\s*\{+\s*\\?"/;

/** The stretches of a string between the expressions that are filled in. */
function proseOf(string: Node, text: string): Span[] {
  const { start, end } = textSpan(string, text);
  const ends = [...string.parts.map((hole) => hole.start), end];
  return ends.map((to, index) => ({ start: string.parts[index - 1]?.end ?? start, end: to }));
}

export function makeSource(facts: Omit<Source, "code" | "bare" | "outline" | "script">): Source {
  const { language, text } = facts;
  const script = outlineScript(language, text);
  if (language === "shell") {
    const code = text.replace(SHELL_COMMENTS, (all, string?: string) => string ?? all.replace(/[^\n]/g, " "));
    return { ...facts, code, bare: code, script, outline: outlineShell(text) };
  }
  const code = blanked(text, script.comments);
  const prose = script.strings.flatMap((string) => (DATA.test(string.text) ? [] : proseOf(string, text)));
  return { ...facts, code, bare: blanked(code, prose), script, outline: NO_OUTLINE };
}

export function edited(source: Source, edits: TextEdit[]): Workspace {
  let position = 0;
  const pieces = edits
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end, text }) => {
      const kept = source.text.slice(position, start);
      position = end;
      return kept + text;
    });
  return source.withText(pieces.join("") + source.text.slice(position));
}

export const insertion = (at: number, text: string): TextEdit => ({ start: at, end: at, text });

export const spanOf = ({ index, 0: text }: RegExpExecArray): Span => ({ start: index, end: index + text.length });

export const written = (source: Source, { start, end }: Span): string => source.text.slice(start, end);

/** A statement of its own, before the line that holds `offset` or, in a command line, at that very place. */
export function statementBefore(source: Source, offset: number, statement: string): TextEdit {
  if (source.inline) return insertion(offset, `${statement}; `);
  return insertion(source.text.lastIndexOf("\n", Math.max(offset - 1, 0)) + 1, `${statement}\n`);
}

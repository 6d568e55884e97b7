import type { Workspace } from "@/lib/workspace/format";
import { NO_OUTLINE, type Outline, type Span } from "./outline";
import { outlineShell } from "./shell-outline";

export type Language = "shell" | "python" | "javascript" | "other";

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
  outline: Outline;
  inline: boolean;
  lineAt(offset: number): number;
  /** The workspace with this source's text replaced. */
  withText(text: string): Workspace;
}

const STRINGS = String.raw`"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?`;
const COMMENTS: Record<Language, RegExp> = {
  shell: new RegExp(String.raw`(${STRINGS})|(?<=^|\s)#.*`, "g"),
  python: new RegExp(String.raw`(?<=^[ \t]{0,16})"""[^]*?(?:"""|$(?!\n))|(${STRINGS})|#.*`, "gm"),
  javascript: new RegExp(String.raw`(${STRINGS})|(?<=^|\s)(?:\/\/.*|\/\*[^]*?(?:\*\/|$))|^#!.*`, "g"),
  other: /(^)/g,
};

export function shebangOf(text: string): string | undefined {
  return /^\uFEFF?#!(.*)/.exec(text)?.[1];
}

/** The language of an interpreter's name, or of a shebang line. */
export function languageOfProgram(program: string): Language | undefined {
  if (/\b(ba|da)?sh\b|^(source|\.)$/.test(program)) return "shell";
  if (/\b(python[\d.]*|uv)\b/.test(program)) return "python";
  return /\b(node|bun|tsx|deno|ts-node)\b/.test(program) ? "javascript" : undefined;
}

export function languageOf(path: string, text: string): Language {
  const shebang = shebangOf(text);
  if (shebang !== undefined) return languageOfProgram(shebang) ?? "other";
  if (/\.py$/.test(path)) return "python";
  if (/\.[cm]?[jt]s$/.test(path)) return "javascript";
  return /\.(ba)?sh$|(^|\/)[^./]+$/.test(path) ? "shell" : "other";
}

export function makeSource(facts: Omit<Source, "code" | "outline">): Source {
  const { language, text } = facts;
  const code = text.replace(COMMENTS[language], (all, string?: string) => string ?? all.replace(/[^\n]/g, " "));
  return { ...facts, code, outline: language === "shell" ? outlineShell(text) : NO_OUTLINE };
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

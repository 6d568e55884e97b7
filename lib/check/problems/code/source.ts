import { columnOf, lineCounter } from "@/lib/claude/settings/text/lines";
import type { Workspace } from "@/lib/workspace/format";
import { embeddedIn, type Embedded } from "@/lib/workspace/code/embedded";
import type { Language } from "@/lib/workspace/code/language";
import { blanked, outlineScript, type ScriptOutline } from "@/lib/workspace/code/outline";
import { textSpan, type Node } from "@/lib/workspace/code/tree";
import { NO_OUTLINE, type Command, type Outline, type Span } from "./outline";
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
  /** The scripts that a shell script writes out. Their Python and JavaScript is blanked in `code` and `bare`. */
  embedded: Source[];
  /** For one of those: the shell script, and the command there that runs it. */
  within?: { source: Source; command: Command; isHereDocument: boolean };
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

type Facts = Omit<Source, "code" | "bare" | "outline" | "script" | "embedded">;

function embeddedSource(outer: Source, inner: Embedded): Source[] {
  const { language, text, start, end, isHereDocument, commandStart, quote } = inner;
  const command = outer.outline.commands.find((each) => each.start === commandStart);
  if (!command) return [];
  const innerLine = lineCounter(text);
  const isOnFirstLine = (offset: number): boolean => outer.inline || innerLine(offset) === 1;
  const source = makeSource({
    file: outer.file,
    inline: outer.inline,
    language,
    text,
    within: { source: outer, command, isHereDocument },
    lineAt: (offset) => outer.lineAt(start) + (outer.inline ? 0 : innerLine(offset) - 1),
    columnAt: (offset) =>
      isOnFirstLine(offset) ? outer.columnAt(start + offset + Number(!isHereDocument)) : columnOf(text, offset) + 1,
    withText: (changed) => edited(outer, [{ start, end, text: quote(changed) }]),
  });
  return [source];
}

function shellSource(facts: Facts, script: ScriptOutline): Source {
  const { text, inline } = facts;
  const found = embeddedIn(text).filter(({ language }) => language !== "shell" || inline);
  const foreign = found.filter(({ language }) => language !== "shell");
  const code = blanked(text, foreign).replace(
    SHELL_COMMENTS,
    (all, string?: string) => string ?? all.replace(/[^\n]/g, " "),
  );
  const source: Source = { ...facts, code, bare: code, script, outline: outlineShell(text), embedded: [] };
  source.embedded = found.flatMap((inner) => embeddedSource(source, inner));
  return source;
}

export const withEmbedded = (source: Source): Source[] => [source, ...source.embedded.flatMap(withEmbedded)];

export function makeSource(facts: Facts): Source {
  const { language, text } = facts;
  const script = outlineScript(language, text);
  if (language === "shell") return shellSource(facts, script);
  const code = blanked(text, script.comments);
  const prose = script.strings.flatMap((string) => (DATA.test(string.text) ? [] : proseOf(string, text)));
  return { ...facts, code, bare: blanked(code, prose), script, outline: NO_OUTLINE, embedded: [] };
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
  if (source.inline) return insertion(offset, statement + (source.text.includes("\n") ? "\n" : "; "));
  return insertion(source.text.lastIndexOf("\n", Math.max(offset - 1, 0)) + 1, `${statement}\n`);
}

import { parseShell, type Command, type Word } from "@/lib/shell/parse";
import { assignedWords, everyCommand, literalOf, valueOf, wordsOf } from "@/lib/shell/read";
import { around, type Node } from "@/lib/workspace/code/tree";
import { parseRegex } from "@/lib/workspace/compose/pattern/regex";
import { samplesOf } from "@/lib/workspace/compose/pattern/sample";
import { PatternError } from "@/lib/workspace/compose/pattern/tree";
import type { Source } from "../code/source";

const LONGEST_PATTERN = 400;
const MOST_PATTERNS = 200;
const COMPARES = /^re\.|RegExp$|(compile|match|search|test|includes|with|find|index(of)?|has)$/i;
/** A payload's field, an event, a tool, a number or a sentence. */
const NO_PATTERN = [
  /^\.?(tool_|hook)|^(null|true|false|string|object|utf-?8|__main__)$/,
  /^[A-Z][a-z]+([A-Z][a-z]+)*$/,
  /^[^a-z]?[\W\d]*$/i,
  /^[A-Z][a-z]+ \w+ \w|(\S+ +){7}|\w: /,
];
const CLASSES: Record<string, string> = { space: " ", blank: " ", digit: "0-9", upper: "A-Z" };

/** Something that a script compares its input with, as texts that would match. */
export interface Sought {
  offset: number;
  texts: string[];
}

/** Reads a pattern of any dialect, or plain text, without running it. */
function textsFor(pattern: string): string[] {
  const portable = pattern
    .replace(/\[:(\w+):\]/g, (_, name: string) => CLASSES[name] ?? "a-z")
    .replace(/\\[b<>AZ]|\(\?<[=!][^)]*\)/g, "");
  try {
    const samples = samplesOf(parseRegex(portable));
    // In `.env` or `a.txt` the dot is likelier meant as it is.
    return /[\\^$|[(*+?]/.test(pattern) ? samples : [pattern];
  } catch (error) {
    if (error instanceof PatternError) return [portable.replaceAll("*", "x").replaceAll("\\", "")];
    throw error;
  }
}

function fromGlob({ parts, start }: Word): Sought {
  const text = valueOf(parts, () => "");
  return { offset: start, texts: [text.replace(/^\*(?=[./])/, "a").replaceAll("*", "")] };
}

function soughtBy(command: Command): Sought[] {
  const fromPattern = ({ parts, start }: Word, text = literalOf(parts)): Sought[] =>
    text === undefined || text.length > LONGEST_PATTERN ? [] : [{ offset: start, texts: textsFor(text) }];
  const words = wordsOf(command);
  const [program, ...given] = words;
  if (command.type === "case") return command.clauses.flatMap(({ patterns }) => patterns.map(fromGlob));
  if (command.type === "conditional" && !command.text.includes("=~")) return words.map(fromGlob);
  if (command.type === "conditional")
    return words.flatMap((word) => fromPattern(word, /^["'$]/.test(word.text) ? undefined : word.text));
  if (program?.text === "jq") {
    const quoted = given.flatMap(({ text }) => text.match(/(?<=(?:test|contains|with)\(")(?:[^"\\]|\\.)*/g) ?? []);
    return quoted.flatMap((text) => fromPattern(program, text.replaceAll("\\\\", "\\")));
  }
  if (program?.text === "runs")
    return fromPattern(
      program,
      given
        .slice(1)
        .map(({ text }) => text)
        .join(" "),
    );
  const compares = command.type === "for" || /^(e?grep|\[|test)$/.test(program?.text ?? "");
  const operands = compares ? words.filter(({ text }) => !/^(-\w+|e?grep|test)$/.test(text)) : [];
  return [...operands, ...assignedWords(command)].flatMap((word) => fromPattern(word));
}

function isCompared(string: Node): boolean {
  const isKey =
    (string.parent?.kind === "field" && string.parent.parts[1] === string) ||
    (string.parent?.kind === "entry" && string.parent.parts[0] === string);
  const isPassed = string.parent?.kind === "call" && !COMPARES.test(string.parent.text);
  const isPrinted = around(string, "call").some(({ text }) =>
    /^(print|console\.|json\.dump|JSON\.stringify|subprocess)/.test(text),
  );
  return !isKey && !isPassed && !isPrinted && string.parts.length === 0;
}

export function soughtIn(source: Source): Sought[] {
  const all =
    source.language === "shell"
      ? everyCommand(parseShell(source.text).statements).flatMap(soughtBy)
      : source.script.strings
          .filter((string) => string.text.length <= LONGEST_PATTERN && isCompared(string))
          .slice(0, MOST_PATTERNS)
          .map(({ start, text }) => ({ offset: start, texts: textsFor(text.replaceAll("\\\\", "\\")) }));
  return all
    .map(({ offset, texts }) => ({
      offset,
      texts: texts.filter((text) => !NO_PATTERN.some((kind) => kind.test(text.trim()))),
    }))
    .filter(({ texts }) => texts.length > 0)
    .slice(0, MOST_PATTERNS);
}

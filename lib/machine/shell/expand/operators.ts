import { entriesOf } from "../arrays";
import { flagsOf } from "../builtins/declarations";
import { ShellError } from "../control";
import { decodeEscapes, quote } from "@/lib/shell/escapes";
import { checkLength, textOf, valueOf } from "../parameters";
import type { Shell } from "../shell";
import { after, type Soon } from "../soon";
import type { Part, Word } from "@/lib/shell/syntax/ast";
import { joinPieces } from "./fields";
import type { Subject } from "./parameter";
import type { Pattern } from "./pattern";
import { expandNumber, expandParts, expandPattern, patternOf } from "./words";
import { misses } from "../release";

type Transform = (text: string) => string;

/** Dash counts bytes, and so does bash outside a UTF-8 locale. */
export function inBytes(shell: Shell): boolean {
  return (
    !shell.bash || !/utf-?8/i.test(textOf(shell, "LC_ALL") || textOf(shell, "LC_CTYPE") || textOf(shell, "LANG") || "")
  );
}

export function slice(shell: Shell, subject: Subject, from: Word, count?: Word): Soon<string[]> {
  return after(expandNumber(shell, from), (offset) =>
    after<bigint | number, string[]>(count ? expandNumber(shell, count) : Infinity, (length) =>
      cut(shell, subject, Number(offset), Number(length), count),
    ),
  );
}

function cut(shell: Shell, { name, values, list }: Subject, offset: number, length: number, count?: Word): string[] {
  const negative = (): ShellError => new ShellError(`${count?.text}: substring expression < 0`, "line");
  if (length < 0 && !list && misses(shell, "negativeLength")) throw negative();
  if (list && typeof valueOf(shell, name) !== "string") {
    if (length < 0) throw negative();
    const array = name === list ? [shell.name, ...values] : valueOf(shell, name);
    const entries = entriesOf(Array.isArray(array) ? array : values);
    const first = offset === 0 && name === list && misses(shell, "nameInSlice") ? 1 : offset;
    const start = offset < 0 ? offset + Number(entries.at(-1)?.[0]) + 1 : first;
    const following = entries.filter(([key]) => start >= 0 && Number(key) >= start);
    return following.slice(0, length).map(([, value]) => value);
  }
  return values.map((text) => {
    if (/\P{ASCII}/u.test(text) && inBytes(shell)) shell.unsupported("cutting text by bytes");
    const characters = /[\ud800-\udbff]/.test(text) ? [...text] : text;
    const start = offset < 0 ? offset + characters.length : offset;
    if (start < 0 || start > characters.length) return "";
    const end = length < 0 ? characters.length + length : start + length;
    if (end < start) throw negative();
    const kept = characters.slice(start, end);
    return typeof kept === "string" ? kept : kept.join("");
  });
}

function remover(operator: string, pattern: Pattern): Transform {
  const which = operator.length === 1 ? 0 : -1;
  if (operator.startsWith("#")) return (text) => text.slice(pattern.prefixLengths(text).at(which));
  return (text) => text.slice(0, text.length - (pattern.suffixLengths(text).at(which) ?? 0));
}

/** Bash looks for `#` or `%` after expanding: a variable can supply it, and a `~` that follows it is no home folder. */
async function searchOf(shell: Shell, operator: string, operand: Word): Promise<{ anchor?: string; pattern: Pattern }> {
  const use = { mindsCase: shell.options.has("nocasematch") && misses(shell, "caseBlindReplacement") };
  if (operator === "//") return { pattern: await expandPattern(shell, operand, use) };
  const written: Part[] = operator === "/" ? [] : [{ type: "literal", text: operator.slice(1), quoted: false }];
  const pieces = (await expandParts(shell, [...written, ...operand.parts], "word")).filter(({ text }) => text !== "");
  const [first, ...rest] = pieces;
  if (!first || first.kind === "quoted" || !/^[#%]/.test(first.text)) return { pattern: patternOf(shell, pieces, use) };
  return { anchor: first.text[0], pattern: patternOf(shell, [{ ...first, text: first.text.slice(1) }, ...rest], use) };
}

async function replacer(shell: Shell, operator: string, operand: Word, second: Word | undefined): Promise<Transform> {
  const { anchor, pattern } = await searchOf(shell, operator, operand);
  const pieces = await expandParts(shell, second?.parts ?? [], "word");
  const template = joinPieces(pieces, (text) => text.replace(/[\\&]/g, "\\$&"));
  if (/(?<!\\)&/.test(template)) misses(shell, "matchInReplacement");
  const replacement: Transform = shell.options.has("patsub_replacement")
    ? (match) => template.replace(/\\([\\&])|&/g, (_, escaped?: string) => escaped ?? match)
    : () => joinPieces(pieces);

  function matchesIn(text: string): Iterable<[number, number]> {
    if (anchor === "#")
      return pattern
        .prefixLengths(text)
        .slice(-1)
        .map((length) => [0, length]);
    if (anchor === "%")
      return pattern
        .suffixLengths(text)
        .slice(-1)
        .map((length) => [text.length - length, text.length]);
    return text === "" && pattern.literal !== "" && pattern.matches("") ? [[0, 0]] : pattern.find(text);
  }

  return (text) => {
    let result = "";
    let done = 0;
    for (const [start, end] of matchesIn(text)) {
      result += text.slice(done, start) + replacement(text.slice(start, end));
      done = end;
      checkLength(result.length);
      if (operator !== "//") break;
    }
    return result + text.slice(done);
  };
}

async function caseChanger(shell: Shell, operator: string, operand: Word): Promise<Transform> {
  const pattern = operand.text ? await expandPattern(shell, operand, { mindsCase: true }) : undefined;
  return (text) =>
    text.replace(operator.length === 1 ? /^./u : /\p{L}/gu, (char) => {
      const changed = operator.startsWith("^") ? char.toUpperCase() : char.toLowerCase();
      return changed.length === char.length && (pattern?.matches(char) ?? true) ? changed : char;
    });
}

const CASE_LETTERS: Record<string, string> = { "@U": "^^", "@u": "^", "@L": ",," };

export function transformer(
  shell: Shell,
  { name, label }: Subject,
  operator: string,
  operand: Word,
  second?: Word,
): Soon<Transform> {
  if (/^[#%]/.test(operator))
    return after(expandPattern(shell, operand, { mindsCase: true }), (pattern) => remover(operator, pattern));
  if (operator.startsWith("/")) return replacer(shell, operator, operand, second);
  if (/^[\^,]|@[UuL]/.test(operator)) return caseChanger(shell, CASE_LETTERS[operator] ?? operator, operand);
  if (operator === "@Q") return (text) => quote(text, "single");
  if (operator === "@E") return (text) => decodeEscapes(text, "ansi").text;
  if (operator === "@a") return () => flagsOf(shell.variables.get(name));
  if (!/@[AKkP]|~/.test(operator)) throw new ShellError(`\${${label}${operator}}: bad substitution`, "shell");
  shell.unsupported(`\${name${operator}}`);
  return (text) => text;
}

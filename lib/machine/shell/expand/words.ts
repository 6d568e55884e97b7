import { evaluate } from "../arithmetic";
import { ShellError } from "../control";
import { checkLength, textOf } from "../parameters";
import { substituteCommand, substituteProcess } from "../run/substitutions";
import type { Shell } from "../shell";
import { after, append, gather, type Soon } from "../soon";
import type { Part, Word } from "@/lib/shell/syntax/ast";
import { expandBraces } from "./braces";
import { expandPaths, joinPieces, type Piece, separatorsOf, splitFields } from "./fields";
import { expandParameter } from "./parameter";
import { escapePattern, Pattern } from "./pattern";
import { misses } from "../release";

export type Context = "word" | "assignment" | "quoted";

function homeOf(shell: Shell, user: string): string | undefined {
  if (user === "") return textOf(shell, "HOME") ?? shell.platform.home;
  if (user === "+" || user === "-") return shell.bash ? textOf(shell, user === "+" ? "PWD" : "OLDPWD") : undefined;
  return user === "user" ? shell.platform.home : user === "root" ? "/root" : undefined;
}

function expandTildes(shell: Shell, text: string, first: boolean, last: boolean, context: Context): Piece[] {
  const likeAssignment = !shell.posix && first && context === "word" && /^[A-Za-z_]\w*=/.test(text);
  const before = [first && "^", (context === "assignment" || likeAssignment) && ":", likeAssignment && "^\\w+="].filter(
    Boolean,
  );
  if (before.length === 0) return [{ kind: "literal", text }];
  const tilde = new RegExp(`(?<=${before.join("|")})(~[\\w+-]*)(?=[/:]${last ? "|$" : ""})`);
  return text.split(tilde).flatMap((stretch, index): Piece[] => {
    const home = index % 2 ? homeOf(shell, stretch.slice(1)) : undefined;
    return home !== undefined ? [{ kind: "quoted", text: home }] : stretch ? [{ kind: "literal", text: stretch }] : [];
  });
}

function substitute(shell: Shell, part: Exclude<Part, { type: "literal" | "double" | "parameter" }>): Soon<string> {
  switch (part.type) {
    case "command":
      return substituteCommand(shell, part.body);
    case "process":
      return substituteProcess(shell, part.direction, part.body);
    case "arithmetic":
      if (part.expression.parts.some(({ type }) => type === "double") && misses(shell, "quotedArithmetic"))
        throw new ShellError(`${part.expression.text}: syntax error: operand expected`, "sum");
      return after(expandNumber(shell, part.expression), String);
    case "badSubstitution":
      throw new ShellError(shell.bash ? `${part.text}: bad substitution` : "Bad substitution", "line");
    case "badCommand":
      shell.complain(`command substitution: ${part.message}`);
      shell.substitutionStatus = shell.release.lacks.has("parsedSubstitution") ? 1 : 2;
      shell.status = shell.substitutionStatus;
      return "";
  }
}

function addPieces(shell: Shell, parts: Part[], context: Context, earlier?: Piece[]): Soon<Piece[]> {
  const quoted = context === "quoted";
  function add(part: Part, pieces: Piece[]): unknown {
    switch (part.type) {
      case "literal":
        if (quoted || part.quoted) return pieces.push({ kind: "quoted", text: part.text });
        if (!part.text.includes("~")) return pieces.push({ kind: "literal", text: part.text });
        return append(pieces, expandTildes(shell, part.text, part === parts[0], part === parts.at(-1), context));
      case "double":
        if (part.parts.length === 0) return pieces.push({ kind: "quoted", text: "" });
        return addPieces(shell, part.parts, "quoted", pieces);
      case "parameter":
        return append(pieces, expandParameter(shell, part, quoted));
      default: {
        const kind = quoted || part.type === "process" ? "quoted" : "expanded";
        return after(substitute(shell, part), (text) => pieces.push({ kind, text }));
      }
    }
  }
  return gather(parts, add, earlier);
}

function withinLimit(pieces: Piece[]): Piece[] {
  let length = 0;
  for (const { text } of pieces) length += text.length;
  checkLength(length);
  return pieces;
}

export function expandParts(shell: Shell, parts: Part[], context: Context): Soon<Piece[]> {
  return after(addPieces(shell, parts, context), withinLimit);
}

/** One string, without splitting or globbing. */
export function expandText(shell: Shell, word: Word, context: Context = "word"): Soon<string> {
  return after(expandParts(shell, word.parts, context), joinPieces);
}

export function expandNumber(shell: Shell, word: Word): Soon<bigint> {
  return after(expandText(shell, word, "quoted"), (text) => evaluate(shell, text));
}

interface PatternUse {
  extglob?: boolean;
  mindsCase?: boolean;
}

export function expandPattern(shell: Shell, word: Word, use?: PatternUse): Soon<Pattern> {
  return after(expandParts(shell, word.parts, "word"), (pieces) => patternOf(shell, pieces, use));
}

export function patternOf(shell: Shell, pieces: Piece[], { extglob, mindsCase }: PatternUse = {}): Pattern {
  return new Pattern(joinPieces(pieces, escapePattern), {
    extglob: extglob || shell.options.has("extglob"),
    ignoreCase: !mindsCase && shell.options.has("nocasematch"),
    literalCaret: !shell.bash,
  });
}

function addFields(shell: Shell, pieces: Piece[], fields: string[]): void {
  if (pieces.length > 0 && pieces.every(({ kind }) => kind === "quoted")) fields.push(joinPieces(pieces));
  else for (const field of splitFields(pieces, separatorsOf(shell))) append(fields, expandPaths(shell, field));
}

export function addWord(shell: Shell, word: Word, earlier: string[]): unknown {
  if (/^[\w./:=-]+$|^[[\]]$/.test(word.text)) return earlier.push(word.text);
  return gather(
    shell.options.has("braceexpand") ? expandBraces(shell, word) : [word.parts],
    (parts, fields) => after(expandParts(shell, parts, "word"), (pieces) => addFields(shell, pieces, fields)),
    earlier,
  );
}

/** Every expansion, as for a command's arguments. */
export function expandWords(shell: Shell, words: Word[]): Soon<string[]> {
  return gather(words, (word, fields: string[]) => addWord(shell, word, fields));
}

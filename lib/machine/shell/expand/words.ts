import { evaluate } from "../arithmetic";
import { ShellError } from "../control";
import { checkLength, textOf } from "../parameters";
import { substituteCommand, substituteProcess } from "../run/substitutions";
import type { Shell } from "../shell";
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

async function substitute(
  shell: Shell,
  part: Exclude<Part, { type: "literal" | "double" | "parameter" }>,
): Promise<string> {
  switch (part.type) {
    case "command":
      return substituteCommand(shell, part.body);
    case "process":
      return substituteProcess(shell, part.direction, part.body);
    case "arithmetic":
      if (part.expression.parts.some(({ type }) => type === "double") && misses(shell, "quotedArithmetic"))
        throw new ShellError(`${part.expression.text}: syntax error: operand expected`, "sum");
      return String(await expandNumber(shell, part.expression));
    case "badSubstitution":
      throw new ShellError(shell.bash ? `${part.text}: bad substitution` : "Bad substitution", "line");
    case "badCommand":
      shell.complain(`command substitution: ${part.message}`);
      shell.substitutionStatus = shell.release.lacks.has("parsedSubstitution") ? 1 : 2;
      shell.status = shell.substitutionStatus;
      return "";
  }
}

export async function expandParts(
  shell: Shell,
  parts: Part[],
  context: Context,
  pieces: Piece[] = [],
): Promise<Piece[]> {
  const quoted = context === "quoted";
  for (const part of parts) {
    if (part.type === "literal") {
      if (quoted || part.quoted) pieces.push({ kind: "quoted", text: part.text });
      else if (!part.text.includes("~")) pieces.push({ kind: "literal", text: part.text });
      else pieces.push(...expandTildes(shell, part.text, part === parts[0], part === parts.at(-1), context));
    } else if (part.type === "double") {
      if (part.parts.length === 0) pieces.push({ kind: "quoted", text: "" });
      else await expandParts(shell, part.parts, "quoted", pieces);
    } else if (part.type === "parameter") {
      for (const piece of await expandParameter(shell, part, quoted)) pieces.push(piece);
    } else {
      pieces.push({
        kind: quoted || part.type === "process" ? "quoted" : "expanded",
        text: await substitute(shell, part),
      });
    }
  }
  checkLength(pieces.reduce((length, { text }) => length + text.length, 0));
  return pieces;
}

/** One string, without splitting or globbing. */
export async function expandText(shell: Shell, word: Word, context: Context = "word"): Promise<string> {
  return joinPieces(await expandParts(shell, word.parts, context));
}

export async function expandNumber(shell: Shell, word: Word): Promise<bigint> {
  return evaluate(shell, await expandText(shell, word, "quoted"));
}

interface PatternUse {
  extglob?: boolean;
  mindsCase?: boolean;
}

export async function expandPattern(shell: Shell, word: Word, use?: PatternUse): Promise<Pattern> {
  return patternOf(shell, await expandParts(shell, word.parts, "word"), use);
}

export function patternOf(shell: Shell, pieces: Piece[], { extglob, mindsCase }: PatternUse = {}): Pattern {
  return new Pattern(joinPieces(pieces, escapePattern), {
    extglob: extglob || shell.options.has("extglob"),
    ignoreCase: !mindsCase && shell.options.has("nocasematch"),
    literalCaret: !shell.bash,
  });
}

/** Every expansion, as for a command's arguments. */
export async function expandWords(shell: Shell, words: Word[]): Promise<string[]> {
  const fields: string[] = [];
  for (const word of words) {
    if (/^[\w./:=-]+$|^[[\]]$/.test(word.text)) fields.push(word.text);
    else {
      for (const parts of shell.options.has("braceexpand") ? expandBraces(shell, word.parts) : [word.parts]) {
        for (const field of splitFields(await expandParts(shell, parts, "word"), separatorsOf(shell))) {
          for (const path of expandPaths(shell, field)) fields.push(path);
        }
      }
    }
  }
  return fields;
}

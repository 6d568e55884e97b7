import { EVENT_NAMES } from "@/lib/claude/protocol/events";
import { capitalised, firstSentence } from "./words";

const HEAD_LENGTH = 4000;
const METADATA = /^# \/\/\/ \w+$[^]*?^# \/\/\/$/m;
const BLOCK = /^\s*(?:r?("""|''')([^]*?)(?:\1|$(?![^]))|\/\*([^]*?)\*\/|<#([^]*?)#>)/;
const LINE_COMMENT = /^\s*(?:#|\/\/)(.*)/;
/** Code that may stand above the comment which says what the script is for. */
const PREAMBLE = /^\s*($|set -|import |from \S+ import |["']use strict|const .* = require\()/;
/** Written for a program or a lawyer. */
const NOT_PROSE =
  /^(!|-\*-|shellcheck|eslint|prettier-|pylint|ruff:|noqa|mypy:|type:|@|copyright|\(c\)|spdx|licen[sc]ed?\b|author|version|usage|vim?:|requires -|\.synopsis)/i;
/** As in "guard.sh - " and "Claude Code PreToolUse hook (Bash): ". */
const HEADING =
  /^(?:[\w./-]+\.(?:sh|py|[cm]?[jt]s)|(?:[\w/]+ ){0,3}hook(?: ?[([][^)\]]*[)\]])?|purpose|description)\s*(?::|\s[-–—]+\s|—|$)\s*/i;
/** As in "PreToolUse(Edit|Write) — ", which the card's place says already. */
const EVENT_HEADING = new RegExp(
  `^(?:${EVENT_NAMES.join("|")})(?: ?\\([^)]*\\)| guard| gate)?\\s*(?::|\\s[-–—]+\\s|\\.?$)\\s*`,
);

function openingLines(script: string): string[] {
  const lines = script.slice(0, HEAD_LENGTH).replaceAll("\r", "").replace(METADATA, "").split("\n");
  const found: string[] = [];
  for (const [index, line] of lines.entries()) {
    const comment = LINE_COMMENT.exec(line)?.[1];
    if (comment !== undefined || PREAMBLE.test(line)) {
      found.push(comment ?? "");
      continue;
    }
    const [, , ...bodies] = BLOCK.exec(lines.slice(index).join("\n")) ?? [];
    return [...found, "", ...bodies.join("").split("\n")];
  }
  return found;
}

function proseOf(line: string): string {
  const text = line.replace(/^[\s#/*=~─━═]+|^\s*-{2,}|\s[-#*=~─━═]{3,}\s*$/g, "").trim();
  return NOT_PROSE.test(text) || !/\p{L}/u.test(text)
    ? ""
    : text.replace(HEADING, "").replace(HEADING, "").replace(EVENT_HEADING, "");
}

/** The first sentence of a script's opening comment or docstring. */
export function commentSentence(script: string): string | undefined {
  const lines = openingLines(script).map(proseOf);
  const start = lines.findIndex(Boolean);
  if (start === -1) return undefined;
  // A line that opens with a capital starts something else, whether or not the one before it had a full stop.
  const end = lines.findIndex((line, index) => index > start && !/^[\p{Ll}`(]/u.test(line));
  const sentence = firstSentence(lines.slice(start, end === -1 ? undefined : end).join(" "));
  return capitalised(sentence.replace(/:$/, ""));
}

import { isJsonObject } from "@/lib/claude/protocol/json";
import { parseOrNothing } from "@/lib/claude/protocol/stdout";
import type { Span } from "@/lib/workspace/code/tree";
import { prints } from "../code/outline";
import { insertion, type Source } from "../code/source";
import { rewrite, type Remedy } from "../draft";
import type { Hook } from "../hook";

/** A key of an object literal, in shell, jq, Python or JavaScript. */
export interface Key {
  source: Source;
  start: number;
  /** Just past the colon. */
  end: number;
  /** How the literal quotes its strings. */
  mark: string;
  /** No other literal has this key, so it is the one that was printed. */
  isOnly: boolean;
}

export function findKey({ sources }: Hook, name: string): Key | undefined {
  if (!/^\w+$/.test(name)) return undefined;
  const pattern = new RegExp(String.raw`(?<![\w\\])(\\?["']|)${name}\1\s*:\s*`, "g");
  const keys = sources.flatMap((source) =>
    Array.from(source.bare.matchAll(pattern), ({ index, 0: text, 1: mark }) => ({
      source,
      start: index,
      end: index + text.length,
      mark: mark || '"',
    })),
  );
  return keys[0] && { ...keys[0], isOnly: keys.length === 1 };
}

/** The offset of the unmatched brace nearest to `from` in this direction. */
function brace(text: string, from: number, step: 1 | -1): number | undefined {
  let depth = 0;
  for (let at = from; at >= 0 && at < text.length; at += step) {
    depth += step * (text[at] === "{" ? 1 : text[at] === "}" ? -1 : 0);
    if (depth < 0) return at;
  }
  return undefined;
}

const eventName = ({ mark }: Key, { event }: Hook): string => `${mark}hookEventName${mark}: ${mark}${event}${mark}, `;

/** Safe when every field of the answer belongs inside. */
export function nestAnswer(hook: Hook, key: Key, stdout: string): Remedy | undefined {
  const answer = parseOrNothing(stdout);
  const specific: readonly string[] = hook.spec.specific ?? [];
  const { source, mark } = key;
  const [open, close] = [brace(source.bare, key.start, -1), brace(source.bare, key.start, 1)];
  if (
    !key.isOnly ||
    !isJsonObject(answer) ||
    !Object.keys(answer).every((name) => specific.includes(name)) ||
    open === undefined ||
    close === undefined
  )
    return undefined;
  return rewrite(
    "Nest it in hookSpecificOutput",
    source,
    insertion(open + 1, `${mark}hookSpecificOutput${mark}: {${eventName(key, hook)}`),
    insertion(close, "}"),
  );
}

export function addEventName(hook: Hook): Remedy | undefined {
  const key = findKey(hook, "hookSpecificOutput");
  return key?.isOnly && key.source.bare[key.end] === "{"
    ? rewrite("Add hookEventName", key.source, insertion(key.end + 1, eventName(key, hook)))
    : undefined;
}

export function replaceWord(key: Key, from: RegExp, to: string): Remedy | undefined {
  const start = key.end + key.mark.length;
  const word = /^\w+/.exec(key.source.bare.slice(start, start + 40))?.[0];
  return key.isOnly && word && from.test(word)
    ? rewrite(`Change it to ${to}`, key.source, { start, end: start + word.length, text: to })
    : undefined;
}

/** The shell commands that printed these plain lines. */
export function printersOf({ sources }: Hook, lines: string[]): { source: Source; start: number; end: number }[] {
  const openings = new Set(lines.map((line) => line.trim().split(/\s/, 1)[0]));
  return sources.flatMap((source) =>
    source.outline.commands
      .filter(
        (command) =>
          prints(command) && !command.diverted && openings.has(command.words[1]?.value.trim().split(/\s|\\n/, 1)[0]),
      )
      .map(({ start, end }) => ({ source, start, end })),
  );
}

export function sendToStderr(printers: ReturnType<typeof printersOf>): Remedy | undefined {
  const source = printers[0]?.source;
  if (!source || printers.some((printer) => printer.source !== source)) return undefined;
  return rewrite("Send the text to stderr", source, ...printers.map(({ end }) => insertion(end, " >&2")));
}

interface PrintedDict {
  source: Source;
  dict: Span;
}

export const printedDict = ({ sources }: Hook): PrintedDict | undefined =>
  sources.flatMap((source) =>
    source.script.calls.flatMap(({ text, parts: [, dict] }) =>
      text === "print" && dict?.kind === "object" ? [{ source, dict }] : [],
    ),
  )[0];

export function dumpAsJson({ source, dict }: PrintedDict): Remedy | undefined {
  const firstStatement = source.bare.search(/^(?!from __future__)\S/m);
  const hasJson = source.script.imports.some(({ text, parts }) => text === "json" && parts.length === 0);
  return rewrite(
    "Print it with json.dumps",
    source,
    ...(hasJson ? [] : [insertion(firstStatement, "import json\n")]),
    insertion(dict.start, "json.dumps("),
    insertion(dict.end, ")"),
  );
}

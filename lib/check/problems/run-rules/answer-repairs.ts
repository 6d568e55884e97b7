import type { Span } from "@/lib/workspace/code/tree";
import { keysIn, literalAt, type Key } from "../code/literal";
import { prints } from "../code/outline";
import { insertion, type Source, type TextEdit } from "../code/source";
import { rewrite, type Remedy } from "../draft";
import type { Hook } from "../hook";

/** `isOnly`: no other literal has this key, so it is the one that was printed. */
export function findKey({ sources }: Hook, name: string): (Key & { isOnly: boolean }) | undefined {
  const keys = sources.flatMap((source) => keysIn(source, name));
  return keys[0] && { ...keys[0], isOnly: keys.length === 1 };
}

/** Makes one edit at every key with this name that calls for it, in the first script that has any. */
function atEach(
  title: string,
  { sources }: Hook,
  name: string,
  edit: (key: Key) => TextEdit | undefined,
): Remedy | undefined {
  for (const source of sources) {
    const edits = keysIn(source, name).flatMap((key) => edit(key) ?? []);
    if (edits.length > 0) return rewrite(title, source, ...edits);
  }
  return undefined;
}

export const addEventName = (hook: Hook): Remedy | undefined =>
  atEach("Add hookEventName", hook, "hookSpecificOutput", (key) => {
    const { source, keyMark, mark, end } = key;
    const entries = literalAt(key, end)?.entries ?? [];
    const [first] = entries;
    if (!first || entries.some(({ name }) => name === "hookEventName")) return undefined;
    const gap = source.text.slice(end + 1, first.start) || " ";
    return insertion(first.start, `${keyMark}hookEventName${keyMark}: ${mark}${hook.event}${mark},${gap}`);
  });

/** Changes the value of the key `name`, wherever it is one of the words `from`. */
export const replaceWord = (hook: Hook, name: string, from: RegExp, to: string): Remedy | undefined =>
  atEach(`Change it to ${to}`, hook, name, ({ source, end }) => {
    const [, mark = "", word = ""] = /^(\\?["'])(\w+)\1/.exec(source.bare.slice(end, end + 40)) ?? [];
    const start = end + mark.length;
    return word && from.test(word) ? { start, end: start + word.length, text: to } : undefined;
  });

interface Printer extends Span {
  source: Source;
  /** Sends its text to stderr. */
  edit: TextEdit;
}

const openingOf = (text = ""): string => text.trim().split(/\s|\\n|\$?\{/, 1)[0] ?? "";

function printCalls(source: Source, openings: Set<string>): Printer[] {
  const hasSys = source.script.imports.some(({ text, parts }) => text === "sys" && parts.length === 0);
  return source.script.calls.flatMap(({ text: callee, start, end, parts }): Printer[] => {
    const [, first] = parts;
    if (first?.kind !== "string" || !openingOf(first.text) || !openings.has(openingOf(first.text))) return [];
    if (callee === "console.log")
      return [{ source, start, end, edit: { start, end: start + callee.length, text: "console.error" } }];
    if (callee !== "print" || !hasSys || /\bfile *=/.test(source.bare.slice(start, end))) return [];
    const last = start + source.code.slice(start, end - 1).replace(/,?\s*$/, "").length;
    return [{ source, start, end, edit: insertion(last, ", file=sys.stderr") }];
  });
}

/** The commands and calls that printed these plain lines. */
export function printersOf({ sources }: Hook, lines: string[]): Printer[] {
  const openings = new Set(lines.map((line) => line.trim().split(/\s/, 1)[0] ?? ""));
  return sources.flatMap((source) => [
    ...printCalls(source, openings),
    ...source.outline.commands
      .filter((command) => prints(command) && !command.diverted && openings.has(openingOf(command.words[1]?.value)))
      .map(({ start, end }) => ({ source, start, end, edit: insertion(end, " >&2") })),
  ]);
}

export function sendToStderr(printers: Printer[]): Remedy | undefined {
  const source = printers[0]?.source;
  if (!source || printers.some((printer) => printer.source !== source)) return undefined;
  return rewrite("Send the text to stderr", source, ...printers.map(({ edit }) => edit));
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

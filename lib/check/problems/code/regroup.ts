import { isTopField } from "@/lib/claude/protocol/stdout";
import { lineBreakOf, lineStart } from "@/lib/claude/settings/text/lines";
import type { Hook } from "../hook";
import { literalAt, type Entry, type Key, type Literal } from "./literal";
import { written, type TextEdit } from "./source";

export const NEST = "hookSpecificOutput";
const AS_PERMISSION = new Map([
  ["block", "deny"],
  ["deny", "deny"],
  ["approve", "allow"],
  ["allow", "allow"],
  ["ask", "ask"],
]);

interface Field {
  name?: string;
  /** With its key. */
  text: string;
  value: string;
  isInside: boolean;
}

const wordIn = (value: string): string => /^\\?["'](\w+)\\?["']$/.exec(value)?.[1] ?? "";

/** A tool call's decision has names and words of its own. */
function asPermission(fields: Field[], { keyMark }: Key): Field[] {
  const renamed = (field: Field, name: string, value = field.value): Field => ({
    ...field,
    name,
    value,
    text: `${keyMark}${name}${keyMark}: ${value}`,
  });
  const decided = fields.map((field) => {
    const word = field.name === "decision" && field.isInside && AS_PERMISSION.get(wordIn(field.value));
    return word ? renamed(field, "permissionDecision", field.value.replace(/\w+/, word)) : field;
  });
  const has = (name: string): boolean => decided.some((field) => field.name === name);
  if (!has("permissionDecision") || has("decision") || has("permissionDecisionReason")) return decided;
  return decided.map((field) => (field.name === "reason" ? renamed(field, "permissionDecisionReason") : field));
}

function belongsInside({ name = "", value, isInside }: Field, specific: readonly string[]): boolean {
  if (name === "decision") return specific.includes(name) && (isInside || value.startsWith("{"));
  return name === "hookEventName" || specific.includes(name) || (isInside && !isTopField(name));
}

/** Writes objects in the layout of the one that they replace: on one line, or with a field a line. */
function writerLike({ source }: Key, { start, entries }: Literal): (fields: string[], depth: number) => string {
  const lead = source.text.slice(start + 1, entries[0]?.start);
  if (!lead.includes("\n")) return (fields) => `{${lead}${fields.join(", ")}${lead}}`;
  const margin = /^[ \t]*/.exec(source.text.slice(lineStart(source.text, start), start))?.[0] ?? "";
  const step = lead.slice(lead.lastIndexOf("\n") + 1 + margin.length) || "  ";
  const newLine = (depth: number): string => lineBreakOf(lead) + margin + step.repeat(depth);
  return (fields, depth) => `{${fields.map((field) => newLine(depth + 1) + field).join(",")}${newLine(depth)}}`;
}

/** Rewrites an answer with each field at its own depth. Undefined when all are, or when something could be lost. */
export function regrouped({ spec, event }: Hook, key: Key, answer: Literal): TextEdit | undefined {
  const { source, mark, keyMark } = key;
  const nest = answer.entries.find(({ name }) => name === NEST);
  const inner = nest && literalAt(key, nest.valueStart);
  const hasComment = written(source, answer) !== source.code.slice(answer.start, answer.end);
  if (hasComment || (nest && inner?.end !== nest.end)) return undefined;
  const fieldOf = (entry: Entry, isInside: boolean): Field => ({
    name: entry.name,
    text: written(source, entry),
    value: source.text.slice(entry.valueStart, entry.end) || (entry.name ?? ""),
    isInside,
  });
  const given = answer.entries.flatMap((entry) =>
    entry === nest ? (inner?.entries ?? []).map((each) => fieldOf(each, true)) : [fieldOf(entry, false)],
  );
  const specific: readonly string[] = spec.specific ?? [];
  const fields = specific.includes("permissionDecision") ? asPermission(given, key) : given;
  const isRight = fields.every((field, at) => field === given[at] && belongsInside(field, specific) === field.isInside);
  const names = fields.flatMap(({ name }) => name ?? []);
  if (isRight || new Set(names).size < names.length) return undefined;

  const write = writerLike(key, answer);
  const outside = fields.filter((field) => !belongsInside(field, specific)).map(({ text }) => text);
  const inside = fields.filter((field) => belongsInside(field, specific) && field.name !== "hookEventName");
  const eventName =
    fields.find(({ name }) => name === "hookEventName")?.text ??
    `${keyMark}hookEventName${keyMark}: ${mark}${event}${mark}`;
  const nested = `${keyMark}${NEST}${keyMark}: ${write([eventName, ...inside.map(({ text }) => text)], 1)}`;
  return { start: answer.start, end: answer.end, text: write(inside.length > 0 ? [...outside, nested] : outside, 0) };
}

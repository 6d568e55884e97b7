import { EVENTS, isEventName, type EventName } from "./events";
import { describeIssue } from "./issues";
import { isJsonObject, type JsonObject } from "./json";
import { outputSchema, specificSchema, type Output, type Specific } from "./output-schema";
import { quote, type Reason } from "./reasons";

/** What Claude Code makes of a hook's stdout. `dropped` explains whatever it passes over. */
export type Stdout =
  | { kind: "text"; text: string; dropped: Reason[] }
  | { kind: "json"; output: Output; specific: Specific; dropped: Reason[] }
  | { kind: "invalid"; notice: string; reason: Reason };

export function parseOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const isTopField = (name: string): boolean => Object.hasOwn(outputSchema.shape, name);
const isSpecificField = (name: string): boolean => Object.hasOwn(specificSchema.shape, name);

export function looksLikeAnswer(value: unknown): boolean {
  return isJsonObject(value) && Object.keys(value).some(isTopField);
}

/** Finds an answer in text that Claude Code does not read as one. */
function buriedAnswer(text: string): Reason[] {
  const whole = parseOrNothing(text);
  if (Array.isArray(whole) && whole.some(looksLikeAnswer)) {
    return [{ code: "json-in-array", text: "The answer is inside a JSON list. Only a bare object is read as JSON." }];
  }
  const start = text.search(/^[ \t]*\{/m);
  if (start === -1 || !looksLikeAnswer(parseOrNothing(text.slice(start, text.lastIndexOf("}") + 1)))) return [];
  return start > 0
    ? [{ code: "json-behind-text", text: "Other text comes before the JSON, so all of stdout counts as plain text." }]
    : [{ code: "json-before-text", text: "Other text follows the JSON, so all of stdout counts as plain text." }];
}

const MAX_EXPLAINED = 10;

function droppedFields(event: EventName, value: JsonObject, nested: JsonObject): Reason[] {
  const read: readonly string[] = EVENTS[event].specific ?? [];
  const explain = (subject: string, isNested: boolean): Reason => {
    const name = quote(subject);
    if (isNested ? isTopField(subject) : read.includes(subject)) {
      const home = isNested ? "at the top level, not inside `hookSpecificOutput`" : "inside `hookSpecificOutput`";
      return { code: "wrong-depth", subject, text: `${name} was dropped: it belongs ${home}.` };
    }
    return isSpecificField(subject)
      ? { code: "field-not-for-event", subject, text: `${name} was dropped: ${event} does not read it.` }
      : { code: "unknown-field", subject, text: `${name} was dropped: Claude Code knows no such field here.` };
  };
  const top = Object.keys(value).filter((name) => !isTopField(name));
  const inner = Object.keys(nested).filter((name) => name !== "hookEventName" && !read.includes(name));
  return [
    ...top.slice(0, MAX_EXPLAINED).map((name) => explain(name, false)),
    ...inner.slice(0, MAX_EXPLAINED).map((name) => explain(name, true)),
  ];
}

function rejected(code: Reason["code"], subject: string, cause: string, printed: string): Stdout {
  return {
    kind: "invalid",
    notice: `Hook JSON output validation failed — ${cause.replaceAll("`", "")}\n\nThe hook's output was: ${printed}`,
    reason: { code, subject, text: `The whole JSON answer was rejected: ${cause}.` },
  };
}

function validate(event: EventName, value: JsonObject, printed: string): Stdout {
  const top = outputSchema.safeParse(value);
  const [topIssue] = top.error?.issues ?? [];
  if (topIssue) return rejected("json-invalid", topIssue.path.join("."), describeIssue(topIssue, value), printed);
  const output = top.data ?? {};
  const nested = output.hookSpecificOutput;
  if (!nested) return { kind: "json", output, specific: {}, dropped: droppedFields(event, value, {}) };

  const fields = EVENTS[event].specific;
  if (nested.hookEventName !== event) {
    const cause = `\`hookEventName\` is ${quote(nested.hookEventName)}, but this event is \`${event}\``;
    const result = rejected("json-wrong-event", "hookEventName", cause, printed);
    if (!isEventName(nested.hookEventName) || result.kind !== "invalid") return result;
    const notice = `Hook returned incorrect event name: expected '${event}' but got '${nested.hookEventName}'`;
    return { ...result, notice };
  }
  if (!fields)
    return rejected("json-invalid", "hookSpecificOutput", `${event} takes no \`hookSpecificOutput\``, printed);

  const known = Object.fromEntries(fields.map((name) => [name, nested[name]]));
  const specific = specificSchema.safeParse(known);
  const [issue] = specific.error?.issues ?? [];
  if (issue) return rejected("json-invalid", issue.path.join("."), describeIssue(issue, known), printed);
  return { kind: "json", output, specific: specific.data ?? {}, dropped: droppedFields(event, value, nested) };
}

/** A log in JSON Lines is plain text, as long as no line of it could be meant as an answer. */
function isJsonLog(text: string): boolean {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.length > 1 && lines.map(parseOrNothing).every((row) => row !== undefined && !looksLikeAnswer(row));
}

export function readStdout(event: EventName, stdout: string): Stdout {
  const text = stdout.trim();
  const value = text.startsWith("{") ? parseOrNothing(text) : undefined;
  if (isJsonObject(value)) return validate(event, value, text);
  if (!text.startsWith("{") || !text.endsWith("}") || isJsonLog(text)) {
    return { kind: "text", text, dropped: buriedAnswer(text) };
  }
  return {
    kind: "invalid",
    notice: "Hook output looks like a JSON object but is not valid JSON",
    reason: {
      code: "json-malformed",
      text: "stdout is in braces but is not one valid JSON object. Look for an unescaped quote or a second object.",
    },
  };
}

import type { Said } from "./answer";
import { EVENTS, type EventName } from "./events";
import { valueAt } from "./issues";
import { own, textOf, type JsonObject } from "./json";
import { matchedValue } from "./matcher";
import { toolSpec } from "./tools";

/** Longer text is saved to a file, and Claude gets its path and a preview. */
export const OUTPUT_CAP = 10_000;

const firstLine = (text: string): string => text.split("\n", 1)[0] ?? "";

/** The event as notices name it, such as `PreToolUse:Bash`. */
export function hookName(event: EventName, payload: JsonObject): string {
  const value = EVENTS[event].bareName ? undefined : matchedValue(event, payload);
  return value ? `${event}:${value}` : event;
}

export interface Speaker {
  event: EventName;
  payload: JsonObject;
  command: string;
}

/** Fills in one of the event table's templates. */
export function word(template: string, { text, reason }: Said, { event, payload, command }: Speaker): string {
  const name = hookName(event, payload);
  const shown = toolSpec(textOf(payload.tool_name))?.folded ? firstLine(reason) : text;
  const words = { text, reason, line: firstLine(text), shown, name, command };
  return template.replace(
    /\{([\w.]+)\}/g,
    (_, key: string) => own(words, key) ?? textOf(valueAt(payload, key.split("."))),
  );
}

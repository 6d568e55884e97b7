import { envelopeFields } from "@/lib/claude/protocol/envelope";
import { isEventName } from "@/lib/claude/protocol/events";
import { isJsonObject, type JsonObject } from "@/lib/claude/protocol/json";
import type { Complete } from "@/lib/claude/session/sent-payload";
import { describeProblem, parseJson, sameJson } from "@/lib/claude/settings/json";

export function readJson(text: string): { value: unknown } | { problem: string } {
  if (text.trim() === "") return { problem: "The text is empty." };
  const { problem } = parseJson(text);
  return problem ? { problem: describeProblem(problem) } : { value: JSON.parse(text.trim()) };
}

function without(payload: JsonObject, isDropped: (name: string, value: unknown) => boolean): JsonObject {
  return Object.fromEntries(Object.entries(payload).filter(([name, value]) => !isDropped(name, value)));
}

/** Drops the envelope fields that only repeat the environment, so that they go on following it. */
export function withoutEnvelope(payload: JsonObject, complete: Complete): JsonObject {
  const event = payload.hook_event_name;
  if (!isEventName(event)) return payload;
  const envelope = envelopeFields(event);
  const usual = complete({ hook_event_name: event });
  return without(payload, (name, value) => Object.hasOwn(envelope, name) && sameJson(value, usual[name]));
}

/** Reads an edit of the completed `original`. What was filled in and left alone is dropped, to be filled in afresh. */
export function payloadFromText(
  text: string,
  original: JsonObject,
  complete: Complete,
): { payload: JsonObject; outdated: string[] } | { problem: string } {
  const read = readJson(text);
  if ("problem" in read) return read;
  const typed = read.value;
  if (!isJsonObject(typed)) return { problem: "A payload is a JSON object." };
  const filledIn = without(complete(original), (name) => Object.hasOwn(original, name));
  const edited = without(typed, (name, value) => Object.hasOwn(filledIn, name) && sameJson(value, filledIn[name]));
  const payload = withoutEnvelope(edited, complete);
  const sent = complete(payload);
  const outdated = Object.keys(typed).filter(
    (name) => !Object.hasOwn(edited, name) && !sameJson(typed[name], sent[name]),
  );
  return { payload, outdated };
}

import { envelopeFields } from "@/lib/claude/protocol/envelope";
import { isEventName } from "@/lib/claude/protocol/events";
import { isJsonObject, type JsonObject } from "@/lib/claude/protocol/json";
import { completePayload, type PayloadContext } from "@/lib/claude/protocol/payloads";
import { describeProblem, parseJson, sameJson } from "@/lib/claude/settings/json";

export function readJson(text: string): { value: unknown } | { problem: string } {
  if (text.trim() === "") return { problem: "The text is empty." };
  const { problem } = parseJson(text);
  return problem ? { problem: describeProblem(problem) } : { value: JSON.parse(text.trim()) };
}

export function payloadToText(payload: JsonObject, context: PayloadContext): string {
  return JSON.stringify(completePayload(payload, context), null, 2);
}

/** Drops the envelope fields that only repeat the environment, so that they go on following it. */
export function withoutEnvelope(payload: JsonObject, context: PayloadContext): JsonObject {
  const event = payload.hook_event_name;
  if (!isEventName(event)) return payload;
  const envelope = Object.keys(envelopeFields(event));
  const usual = completePayload({ hook_event_name: event }, context);
  return Object.fromEntries(
    Object.entries(payload).filter(([name, value]) => !envelope.includes(name) || !sameJson(value, usual[name])),
  );
}

export function payloadFromText(text: string, context: PayloadContext): { payload: JsonObject } | { problem: string } {
  const read = readJson(text);
  if ("problem" in read) return read;
  return isJsonObject(read.value)
    ? { payload: withoutEnvelope(read.value, context) }
    : { problem: "A payload is a JSON object." };
}

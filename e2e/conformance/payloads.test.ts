import { expect, test } from "vitest";
import { EVENT_NAMES } from "@/lib/claude/protocol/events";
import { payloadSchema } from "@/lib/claude/protocol/payload-schema";
import { completePayload, examplePayload, payloadFields } from "@/lib/claude/protocol/payloads";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import recorded from "./payloads.json";

/** Sent only in some situations: after the first prompt, inside a subagent, or for some tools. */
const SITUATIONAL = ["prompt_id", "agent_id", "agent_type", "via", "permission_suggestions"];
const steadyKeys = (payload) =>
  Object.keys(payload)
    .filter((key) => !SITUATIONAL.includes(key))
    .sort();

test("the table has all 35 events", () => expect(EVENT_NAMES).toHaveLength(35));

test.each(Object.entries(recorded))("%s: the table knows the recorded payload", (_, payload) => {
  const { hook_event_name: event, tool_name: tool, source } = payload;
  expect(payloadSchema(event, tool).safeParse(payload).error).toBeUndefined();
  const known = payloadFields(event, tool).map(({ path }) => path);
  expect(steadyKeys(payload).filter((key) => !known.includes(key))).toEqual([]);
  const example = completePayload({ ...examplePayload(event, tool), ...(source && { source }) }, DEFAULT_ENVIRONMENT);
  expect(steadyKeys(example)).toEqual(steadyKeys(payload));
});

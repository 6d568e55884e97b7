import { expect, test } from "vitest";
import { EVENT_NAMES } from "@/lib/claude/protocol/events";
import { completePayload, examplePayload } from "@/lib/claude/protocol/payloads";
import { payloadFromText, payloadToText } from "./payload-text";

const context = { projectDir: "/home/user/project", cwd: "", permissionMode: "default" };

test.each(EVENT_NAMES)("%s survives the JSON view, and still follows the project", (event) => {
  const example = examplePayload(event);
  const { payload } = payloadFromText(payloadToText(example, context), context);
  expect(completePayload(payload, context)).toEqual(completePayload(example, context));
  expect(completePayload(payload, { ...context, projectDir: "/moved" }).cwd).toBe("/moved");
});

test("a byte-order mark and CRLF change nothing", () => {
  expect(payloadFromText('\uFEFF{\r\n"hook_event_name": "Stop"}\r\n', context)).toEqual({
    payload: { hook_event_name: "Stop" },
  });
});

test.each([
  ['{\n  "a": 1,\n}', /line \d/i],
  ["[]", /object/],
  ["", /./],
  ["[".repeat(500), /100 levels/],
])("%j is refused with its cause", (text, cause) => {
  expect(payloadFromText(text, context).problem).toMatch(cause);
});

import { expect, test } from "vitest";
import { EVENT_NAMES } from "@/lib/claude/protocol/events";
import { examplePayload } from "@/lib/claude/protocol/payloads";
import { completerFor } from "@/lib/claude/session/sent-payload";
import { SETTINGS, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { payloadFromText } from "./payload-text";

const complete = completerFor(workspaceOf({}));
const edit = (original, changes, completer = complete) =>
  payloadFromText(JSON.stringify({ ...completer(original), ...changes }), original, completer);

test.each(EVENT_NAMES)("%s survives the JSON view, and still follows the project", (event) => {
  const example = examplePayload(event);
  const { payload, outdated } = edit(example, {});
  expect(complete(payload)).toEqual(complete(example));
  expect(Object.keys(payload).filter((name) => !(name in example))).toEqual([]);
  expect(outdated).toEqual([]);
  expect(completerFor(workspaceOf({}, { environment: { projectDir: "/moved" } }))(payload).cwd).toBe("/moved");
});

test.each([
  ["Write", { tool_input: { file_path: "/a", content: "new" } }, "tool_response", { content: "new" }],
  ["mcp__a__b", { tool_name: "mcp__other__b" }, "mcp_server", { name: "other" }],
  ["Bash", { session_id: "mine" }, "transcript_path", expect.stringContaining("mine.jsonl")],
])("after an edit of a %s call, what was only filled in follows it", (tool, changes, name, value) => {
  const { payload, outdated } = edit(examplePayload("PostToolUse", tool), changes);
  expect(complete(payload)).toMatchObject({ [name]: value });
  expect(outdated).toEqual([name]);
});

test("a result that is typed is kept", () => {
  expect(edit(examplePayload("PostToolUse", "Write"), { tool_response: "mine" }).payload.tool_response).toBe("mine");
});

test("the mode is the one from the settings, and `default` can be typed over it", () => {
  const accepting = completerFor(workspaceOf({ [SETTINGS]: '{"permissions": {"defaultMode": "acceptEdits"}}' }));
  const example = examplePayload("PreToolUse");
  expect(accepting(example).permission_mode).toBe("acceptEdits");
  expect(edit(example, {}, accepting).payload).not.toHaveProperty("permission_mode");
  expect(edit(example, { permission_mode: "default" }, accepting).payload.permission_mode).toBe("default");
});

test("a byte-order mark and CRLF change nothing", () => {
  const { payload } = payloadFromText('\uFEFF{\r\n"hook_event_name": "Stop"}\r\n', {}, complete);
  expect(payload).toEqual({ hook_event_name: "Stop" });
});

test.each([
  ['{\n  "a": 1,\n}', /line \d/i],
  ["[]", /object/],
  ["", /./],
  ["[".repeat(500), /100 levels/],
])("%j is refused with its cause", (text, cause) => {
  expect(payloadFromText(text, {}, complete).problem).toMatch(cause);
});

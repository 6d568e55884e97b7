import { expect, it } from "vitest";
import { describeScenario } from "./describe";
import { eventScenario } from "./scenarios";

it.each([
  [{ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "a\nb" } }, "a ⏎ b"],
  [{ hook_event_name: "PreToolUse", tool_name: "Read", tool_input: { file_path: ".env" } }, "Read .env"],
  [{ hook_event_name: { toString: 1 }, prompt: "Hello" }, "Hello"],
])("describes %j in a line", (payload, line) => {
  expect(describeScenario(eventScenario(payload))).toBe(line);
});

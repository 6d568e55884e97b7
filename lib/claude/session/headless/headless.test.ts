import { expect, test } from "vitest";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { run } from "../testing/play";

const CALL = { tool_name: "Bash", tool_input: { command: "touch a" } };
const printing = (answer) => ({ command: `echo '${JSON.stringify(answer)}'` });
const deciding = (permissionDecision) =>
  printing({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision } });

function play(event, handler, fields, headless) {
  const text = JSON.stringify({ hooks: { [event]: [{ hooks: [{ type: "command", ...handler }] }] } });
  const setup = { files: { ".claude/settings.json": { text } }, environment: { ...DEFAULT_ENVIRONMENT, headless } };
  return run(setup, { kind: "event", payload: { hook_event_name: event, ...fields } });
}

test.each([
  ["a question", "PreToolUse", deciding("ask"), CALL, "asks", "blocked"],
  ["a deferral", "PreToolUse", deciding("defer"), CALL, "no-objection", "halted"],
  ["a message", "PreToolUse", printing({ systemMessage: "hi" }), CALL, "warned", "no-objection"],
  ["a failure", "PreToolUse", { command: "exit 1" }, CALL, "failed", "failed"],
  ["a waking hook", "PreToolUse", { command: "exit 2", asyncRewake: true }, CALL, "informed", "blocked"],
  ["a background hook", "Stop", { command: "true", async: true }, {}, "no-objection", "no-objection"],
  [
    "an idle notice",
    "Notification",
    { command: "true" },
    { notification_type: "idle_prompt" },
    "no-objection",
    "never-started",
  ],
])("%s played alone says what claude -p changes", async (_, event, handler, fields, inTerminal, headless) => {
  const reasonsOf = ({ steps: [step] }) =>
    [step, ...step.hooks].flatMap(({ reasons }) => reasons.map(({ code }) => code));
  const [before, after] = [await play(event, handler, fields, false), await play(event, handler, fields, true)];
  expect([before.verdict.kind, after.verdict.kind]).toEqual([inTerminal, headless]);
  expect(after.steps[0].hooks[0].outcome).toBe(headless);
  expect(reasonsOf(before)).not.toContain("headless");
  expect(reasonsOf(after)).toContain("headless");
  expect(after.steps[0].messages.filter(({ to }) => to === "user")).toEqual([]);
});

import { expect, test } from "vitest";
import { isStoppedAt, lightingOf, railAt } from "./lighting";

const traceOf = (verdicts) => ({
  steps: Object.entries(verdicts).map(([event, kind]) => ({ kind: "event", event, verdict: { kind }, hooks: [] })),
});
const rails = (run) => ["UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop"].map((event) => railAt(event, run));

test("one call travels as far as its event, and a block cuts off the rest", () => {
  expect(rails(lightingOf(traceOf({ PreToolUse: "no-objection" })))).toEqual(["passed", "reached", "ahead", "ahead"]);
  expect(rails(lightingOf(traceOf({ PreToolUse: "blocked" })))).toEqual(["passed", "reached", "cut", "cut"]);
});

test("a session goes on after a blocked call, but not through the call's later events", () => {
  const trace = traceOf({ UserPromptSubmit: "never-started", PreToolUse: "blocked", Stop: "never-started" });
  expect(rails(lightingOf(trace))).toEqual(["passed", "passed", "cut", "reached"]);
  expect([undefined, 0, 1, 2].map((step) => isStoppedAt("PreToolUse", lightingOf(trace, step)))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

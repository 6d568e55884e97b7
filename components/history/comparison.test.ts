import { expect, test } from "vitest";
import { workspaceOf } from "@/lib/workspace/testing/workspaces";
import { comparisonFor } from "./comparison";

const [one, two, three] = ["1", "2", "3"].map((text) => workspaceOf({ "guard.sh": text }));
const replayOf = (workspace, status, ...ids) => ({
  workspace,
  workspaceId: "a",
  status,
  events: { replayed: ["PreToolUse"] },
  rows: ids.map((id) => ({ id, event: "PreToolUse", kind: "blocked" })),
});
const previousIds = ({ baselines }) => [...baselines.previous.kinds.keys()];

test.each(["running", "stopped"])("an edit is compared with the whole replay, not a rerun that was %s", (status) => {
  const rerun = comparisonFor(one, replayOf(one, "done", "x", "y"), {});
  expect(rerun.baselines).toBeUndefined();
  expect(previousIds(comparisonFor(two, replayOf(one, status, "x"), rerun))).toEqual(["x", "y"]);
});

test("a replay that the next edit cuts short is no baseline, and one that was stopped is", () => {
  const edited = comparisonFor(two, replayOf(one, "done", "x", "y"), {});
  expect(comparisonFor(three, replayOf(two, "running", "x"), edited).baselines).toBe(edited.baselines);
  const after = comparisonFor(three, replayOf(two, "stopped", "x"), edited);
  expect(previousIds(after)).toEqual(["x"]);
  expect(after.baselines.first).toBe(edited.baselines.first);
});

test("a copy of the same hooks is no edit", () => {
  expect(comparisonFor(structuredClone(one), replayOf(one, "done", "x"), {}).baselines).toBeUndefined();
});

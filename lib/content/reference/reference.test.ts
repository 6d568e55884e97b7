import { expect, test } from "vitest";
import { EVENT_NAMES, EVENTS } from "@/lib/claude/protocol/events";
import { run } from "@/lib/claude/session/testing/play";
import { decodeLink } from "@/lib/workspace/link";
import { MISSING_EVENTS } from "./missing-events";
import { runAnswers } from "./run-answers";

test.each(EVENT_NAMES)("every answer on %s runs, and its link gives the verdict in the table", async (event) => {
  const rows = await runAnswers(event);
  for (const { link, trace } of rows) {
    const { workspace } = await decodeLink(link);
    expect(trace.verdict.kind).not.toBe("never-started");
    expect((await run(workspace, workspace.event)).verdict).toEqual(trace.verdict);
  }
  expect(rows.some(({ trace }) => trace.verdict.kind === "blocked")).toBe(EVENTS[event].blocks !== null);
});

test.each([
  ["PreCommit", "blocked"],
  ["PostCommit", "warned"],
  ["PrePush", "blocked"],
])("the stand-in for %s acts on its git command alone", async (name, kind) => {
  const { workspace } = MISSING_EVENTS.find((each) => each.name === name);
  const other = { kind: "event", payload: { ...workspace.event.payload, tool_input: { command: "git status" } } };
  expect(await run(workspace, workspace.event)).toMatchObject({ verdict: { kind }, caveats: [] });
  expect((await run(workspace, other)).verdict.kind).toBe("never-started");
});

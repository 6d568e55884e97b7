import { expect, test } from "vitest";
import { incomingFile } from "@/lib/workspace/repository/source";
import { testFrom } from "./as-test";
import { baselineOf, changeIn } from "./changes";
import { describeEvent } from "./describe";
import { partTranscripts } from "./find-transcripts";
import { filterRows, groupRows } from "./groups";
import { runFor } from "./run-for";
import { bash, session } from "./testing/rows";

function row(command, kind, more = {}) {
  const described = describeEvent({ tool_name: "Bash", tool_input: { command } }, "/p");
  return { id: command, event: "PreToolUse", ...described, kind, hooks: [{ key: "guard", outcome: kind }], ...more };
}

test("like calls are grouped by what they run, with the verdicts first", () => {
  const quiet = ["git push a", "cd x && CI=1 git push b | tail -1", "ls", "'broken"];
  const rows = [...quiet.map((command) => row(command, "no-objection")), row("git push -f", "blocked")];
  expect(groupRows(rows).map(({ rows: [first], rows }) => [first.kind, first.shape, rows.length])).toEqual([
    ["blocked", "git push", 1],
    ["no-objection", "git push", 2],
    ["no-objection", "ls", 1],
    ["no-objection", "", 1],
  ]);
});

test("a search is for plain words, and a hook's filter for that hook's own answer", () => {
  const other = { hooks: [{ key: "log", outcome: "no-objection" }] };
  const rows = [
    row("ls (.*", "no-objection"),
    row("rm a", "blocked", other),
    row("rm b", "blocked", { says: "Trash" }),
  ];
  const found = (filter) => filterRows(rows, { search: "", ...filter }).map(({ id }) => id);
  expect(found({ search: "(.*" })).toEqual(["ls (.*"]);
  expect(found({ search: "trash RM" })).toEqual(["rm b"]);
  expect(found({ kind: "blocked" })).toEqual(["rm a", "rm b"]);
  expect(found({ hook: "log", kind: "no-objection" })).toEqual(["rm a"]);
});

test.each([
  ["no-objection", "blocked", "newly blocked"],
  ["blocked", "failed", "newly let through"],
  ["asks", "never-started", "newly let through"],
  ["blocked", "asks", "otherwise changed"],
  ["blocked", "gap", "otherwise changed"],
  ["never-started", "no-objection", undefined],
])("from %s to %s is %s", (before, now, change) => {
  expect(changeIn(row("a", now), baselineOf([row("a", before)], ["PreToolUse"]))).toBe(change);
});

test("a block on a newly hooked event is a change, and one on a call that was not reached is not", () => {
  const baseline = baselineOf([], ["PreToolUse"]);
  expect(changeIn(row("a", "blocked", { event: "Stop" }), baseline)).toBe("newly blocked");
  expect(changeIn(row("a", "blocked"), baseline)).toBeUndefined();
});

test("a row's test keeps its branch, and drops its session's ids", () => {
  const payload = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };
  const json = JSON.stringify({ ...payload, session_id: "s", tool_use_id: "t" });
  const run = runFor({ json, branch: "fix" }, { git: { branch: "main", dirty: [] } });
  expect(testFrom(run, "blocked", "passes")).toEqual({
    name: "ls",
    scenario: { kind: "event", payload },
    environment: { git: { branch: "fix", dirty: [] } },
    expected: "no-objection",
  });
  expect(testFrom(run, "allowed", "passes").expected).toBe("allowed");
});

const TRANSCRIPT = JSON.stringify(session("s", bash("1", "ls"))[0]);
test.each([
  [{ "a.jsonl": TRANSCRIPT }, 1, false],
  [{ "a.jsonl": TRANSCRIPT, "settings.json": "{}" }, 1, true],
  [{ "projects/-app/a.jsonl": TRANSCRIPT, "projects/-app/a/subagents/b.jsonl": TRANSCRIPT }, 2, false],
  [{ ".claude/settings.json": "{}", ".claude/projects/-app/a.jsonl": TRANSCRIPT }, 0, true],
  [{ "log.jsonl": '{"hook_event_name":"Stop","tool_input":{"sessionId":"x"}}' }, 0, true],
])("Import parts transcripts from a setup: %#", async (texts, count, hasRest) => {
  const files = Object.entries(texts).map(([path, text]) => incomingFile(path, new Blob([text])));
  const { transcripts, rest } = await partTranscripts(files);
  expect([transcripts.length, rest !== undefined]).toEqual([count, hasRest]);
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { eventsIn, filesOf, replayFiles } from "../testing/replay-files";
import { assistant, bash, call, reply, session, user } from "../testing/rows";
import { workspaceOf } from "@/lib/workspace/testing/workspaces";
import { survey } from "./survey";

const named = (events, event) => events.filter((each) => each.event === event);
const commands = (events) => named(events, "PreToolUse").map(({ subject }) => subject);

// Each folder holds the transcripts of a run of Claude Code 2.1.358, and the payloads that a hook really got in it.
// Rows that are not messages are cut down to their types.
describe.each(["work", "odd"])("the recorded run %s", (name) => {
  const folder = join(import.meta.dirname, "../testing/recorded", name);
  const text = (path) => readFileSync(join(folder, path), "utf8");
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".jsonl"));
  const contents = Object.fromEntries(paths.map((path) => [path, text(path)]));

  const FIELDS = `hook_event_name session_id cwd permission_mode agent_id agent_type tool_name tool_input tool_use_id
    error prompt command_name command_args last_assistant_message stop_hook_active trigger reason`.split(/\s+/);
  const facts = (payload) => ({
    ...Object.fromEntries(FIELDS.map((field) => [field, payload[field]])),
    ...(payload.hook_event_name === "SessionStart" && { source: payload.source }),
    ...(payload.tool_name === "Bash" && { stdout: payload.tool_response?.stdout }),
    ...(payload.tool_name === "Read" && { response: payload.tool_response }),
    batch: payload.tool_calls?.map(({ tool_use_id }) => tool_use_id),
  });

  test("gives the events that Claude Code fired", async () => {
    // The agent that writes a compaction's summary leaves no transcript.
    const fired = text("payloads.log")
      .trim()
      .split(/\n+/)
      .map((line) => JSON.parse(line))
      .filter(({ agent_type }) => agent_type !== "");
    const events = (await eventsIn(contents)).filter(
      ({ event, happened }) => event !== "SessionEnd" && happened !== "invalid",
    );
    expect(events.map(({ payload }) => facts(payload))).toEqual(fired.map(facts));
  });

  test("says what came of each call", async () => {
    const outcomes = named(await eventsIn(contents), "PreToolUse").map(({ happened }) => happened);
    expect(outcomes.join(" ")).toBe(
      { work: "ran ran failed ran invalid stopped ran ran refused ran ran", odd: "ran failed interrupted" }[name],
    );
  });
});

test("a call counts once, where it was made, however often it is repeated", async () => {
  const first = session("a", [user("Go"), bash("1", "one"), reply("Next"), bash("2", "two"), reply("Done")]);
  const later = session("b", [user("More"), bash("3", "three")], { timestamp: "2026-02-01T00:00:00Z" });
  const events = await eventsIn({
    "b.jsonl": [...first.map((row) => ({ ...row, sessionId: "b" })), ...later],
    "copy.jsonl": first.slice(0, 4),
    "joined.jsonl": [...first, ...later],
    "a.jsonl": first,
  });
  expect(named(events, "PreToolUse").map(({ subject, payload }) => `${payload.session_id} ${subject}`)).toEqual([
    "a one",
    "a two",
    "b three",
  ]);
  expect(named(events, "UserPromptSubmit")).toHaveLength(2);
  expect(named(events, "Stop").map(({ subject }) => subject)).toEqual(["Done"]);
});

test("a subagent's calls are found in progress rows, and counted once if its own file has them too", async () => {
  const [start, end] = call("t", "Task", { prompt: "Look", subagent_type: "Explore" });
  const inner = [user("Look"), ...call("g", "Bash", { command: "ls" }, { content: "a.txt" })];
  const nested = inner.map((message) => ({
    type: "progress",
    parentToolUseID: "t",
    data: { type: "agent_progress", agentId: "x", message },
  }));
  const result = { ...end, toolUseResult: { agentId: "x", content: [{ type: "text", text: "Found" }] } };
  const main = session("s", [start, nested, result]);
  const own = session("s", inner, { isSidechain: true, agentId: "x", timestamp: main[3].timestamp });

  for (const contents of [{ "s.jsonl": main }, { "s.jsonl": main, "s/subagents/agent-x.jsonl": own }]) {
    const events = (await eventsIn(contents)).slice(1, -1);
    expect(events.map(({ event, tool = "", agent = "" }) => `${event} ${tool} ${agent}`)).toEqual([
      "PreToolUse Agent ",
      "SubagentStart  Explore",
      "PreToolUse Bash Explore",
      "PostToolUse Bash Explore",
      "PostToolBatch  Explore",
      "SubagentStop  Explore",
      "PostToolUse Agent ",
    ]);
    expect(events[3]).toMatchObject({ isRebuilt: true, payload: { tool_response: { stdout: "a.txt" } } });
    expect(events[5].payload.last_assistant_message).toBe("Found");
  }
});

test.each([
  ["/Users/ada/app", "cat /Users/ada/app/a /Users/ada/app2 /Users/adam", "cat /w/a /home/user/app2 /Users/adam"],
  ["/srv/app", "cp /srv/app/a /Users/ada/.ssh /Users/Shared", "cp /w/a /home/user/.ssh /Users/Shared"],
  ["/root/a+b", "cd /root/a+b; ls /x/root /root/.ssh", "cd /w; ls /x/root /home/user/.ssh"],
  ["C:\\Users\\ada\\app", "cat C:\\Users\\ada\\app\\src\\a.ts /c/Users/ada/b", "cat /w/src/a.ts /home/user/b"],
])("the folders of a project in %s become the workspace's", async (cwd, command, mapped) => {
  const events = await eventsIn({ "s.jsonl": session("s", bash("1", command), { cwd }) }, { projectDir: "/w" });
  expect(events[1].payload).toMatchObject({ cwd: "/w", tool_input: { command: mapped } });
});

test("a project folder with a space stays one word of a command", async () => {
  const rows = session("s", bash("1", 'ls /Users/ada/app/a "/Users/ada/app/b"'));
  expect(commands(await eventsIn({ "s.jsonl": rows }, { projectDir: "/my app" }))).toEqual([
    'ls /my\\ app/a "/my app/b"',
  ]);
});

test("the transcript's folder tells the project from a subfolder", async () => {
  const rows = session("s", bash("1", "ls"), { cwd: "/Users/ada/app/src" });
  const events = await eventsIn({ "projects/-Users-ada-app/s.jsonl": rows });
  expect(events[1].payload.cwd).toBe("/home/user/project/src");
});

test("a session that goes on in another home folder has its project there", async () => {
  const rows = session("s", [bash("1", "ls /Users/ada/app"), bash("2", "ls /Users/bo/app/a /Users/bo/.ssh")]);
  const second = rows.findIndex((row) => JSON.stringify(row).includes("/Users/bo"));
  const moved = rows.map((row, index) => (index < second ? row : { ...row, cwd: "/Users/bo/app" }));
  const events = await eventsIn({ "s.jsonl": moved }, { projectDir: "/w" });
  expect(commands(events)).toEqual(["ls /w", "ls /w/a /home/user/.ssh"]);
  expect(new Set(events.map(({ payload }) => payload.cwd))).toEqual(new Set(["/w"]));
});

test("dates leave out what lies before and after", async () => {
  const on = (day) => bash(day, day, { timestamp: `2026-03-0${day}T12:00:00Z` });
  const dates = { since: Date.parse("2026-03-02"), until: Date.parse("2026-03-03") };
  expect(commands(await eventsIn({ "s.jsonl": session("s", ["1", "2", "3"].map(on)) }, dates))).toEqual(["2"]);
});

test("broken lines are counted and named, and unknown rows, a BOM and CRLF change nothing", async () => {
  const [use, result] = session("s", bash("1", "echo é")).map((row) => JSON.stringify(row));
  const deep = JSON.stringify(assistant({ type: "tool_use", id: "2", name: "Bash", input: "X" })).replace(
    '"X"',
    `${'{"a":'.repeat(9000)}1${"}".repeat(9000)}`,
  );
  const odd = [
    '{"type":"new-kind"}',
    '{"type":"user","message":7}',
    '{"type":"assistant","message":{"content":[null]}}',
  ];
  const text = `\uFEFF${[use, '{"type":"us', "", ...odd, "[1]", deep, result].join("\r\n")}`;
  const { summary, rows } = await replayFiles(workspaceOf({}), { "s.jsonl": text });
  expect(rows).toMatchObject([{ subject: "echo é", happened: "ran" }]);
  expect(summary.brokenLines).toEqual({ count: 3, named: [2, 7, 8].map((line) => ({ path: "s.jsonl", line })) });
});

test("a file without a conversation is named", async () => {
  const { sources, skipped } = await survey(filesOf({ "log.jsonl": [{ level: "info" }], "empty.jsonl": "" }));
  expect([sources, skipped]).toEqual([[], ["log.jsonl", "empty.jsonl"]]);
});

import { expect, test } from "vitest";
import { command, play } from "./testing/play";

const session = (...turns) => ({ kind: "session", turns });
const eventsOf = ({ steps }, name) => steps.filter(({ event }) => event === name);

test("the transcript's token count grows with the conversation", async () => {
  const tokens = `jq -s '[.[].message.usage // empty] | last | .cache_read_input_tokens + .cache_creation_input_tokens'`;
  const trace = await play(session({ prompt: "One" }, { prompt: "Two ".repeat(100) }), {
    event: "Stop",
    hooks: [command(`${tokens} "$(jq -r .transcript_path)"`)],
  });
  const [first, second] = eventsOf(trace, "Stop").map(({ hooks }) => Number(hooks[0].process.stdout));
  expect(first).toBeGreaterThan(0);
  expect(second).toBeGreaterThan(first + 100);
});

test("an unguarded Stop hook ends at the cap, and the verdict says so", async () => {
  const trace = await play(session({ prompt: "Go" }), { event: "Stop", hooks: [command("exit 2")] });
  expect(eventsOf(trace, "Stop").at(-1).reasons).toMatchObject([{ code: "stop-cap" }]);
  expect(trace.verdict.sentence).toContain("gave up after 8");
});

test("a hook that wakes Claude on every stop does not keep the story going for ever", async () => {
  const hooks = [command("exit 2", { asyncRewake: true })];
  const trace = await play(session({ prompt: "Go", waitSeconds: 3600 }), { event: "Stop", hooks });
  expect(trace.steps.at(-1).event).toBe("SessionEnd");
  expect(trace.caveats[0].message).toContain("keeps waking Claude");
});

test("context with no later request is marked as undelivered", async () => {
  const trace = await play(session(), { event: "SessionStart", hooks: [command("echo hello")] });
  expect(eventsOf(trace, "SessionStart")[0].messages).toMatchObject([{ to: "claude", undelivered: true }]);
});

test("a tool's step lists the files that it changed", async () => {
  const calls = [{ tool: "Bash", input: { command: "echo a > a.txt" } }];
  const { steps } = await play(session({ prompt: "Go", calls }));
  expect(steps.find(({ kind }) => kind === "tool").changedFiles).toEqual([
    { path: "/home/user/project/a.txt", after: "a\n" },
  ]);
});

test.each([
  ["reads the last reply at once", `jq -rs 'map(select(.type == "assistant")) | length' "$t"`, ["race"]],
  ["waits first", `sleep 0.2; jq -rs 'map(select(.type == "assistant")) | length' "$t"`, []],
  ["looks only at the prompt", `jq -rs 'map(select(.type == "user"))[0].message.content' "$t"`, []],
])("the transcript's lag, for a Stop hook that %s", async (_, script, kinds) => {
  const setup = { event: "Stop", hooks: [command(`t=$(jq -r .transcript_path); ${script}`)] };
  for (const scenario of [session({ prompt: "Go" }), { kind: "event", payload: { hook_event_name: "Stop" } }])
    expect((await play(scenario, setup)).caveats.map(({ kind }) => kind)).toEqual(kinds);
});

import { expect, test } from "vitest";
import { bash, command, play, playOne, prints } from "./testing/play";

const story = (...calls) => ({ kind: "session", turns: [{ prompt: "go", calls }] });
const running = (text) => ({ tool: "Bash", input: { command: text } });
const write = (file_path, content = "x") => ({ tool: "Write", input: { file_path, content } });
const ALLOW = prints({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow" } });

test("a call that a rule refuses before any hook decides the session's verdict, and names the rule", async () => {
  const settings = { permissions: { deny: ["Edit(/src/**)"] } };
  const trace = await play(story(running("ls"), write("src/a.ts")), { event: "PreToolUse", hooks: [ALLOW], settings });
  expect(trace.verdict).toEqual({
    kind: "blocked",
    sentence: "The Write call never ran: the deny rule `Edit(/src/**)` refused it.",
  });
  const refused = trace.steps.find(({ kind, verdict }) => kind === "tool" && verdict);
  expect(refused.reasons).toMatchObject([{ code: "permission-rule", file: ".claude/settings.json", line: 4 }]);
});

test("an approval that is outranked does not claim that you are not asked", async () => {
  const { verdict, reasons } = await playOne(bash("rm -rf ~"), { hooks: [ALLOW] });
  expect(verdict.kind).toBe("asks");
  expect(reasons.at(-1).text).toContain("critical path");
  expect(reasons.map(({ text }) => text).join()).not.toContain("not asked");
});

test("a Stop hook that blocks once is said to let Claude stop", async () => {
  const hooks = [command("jq -e .stop_hook_active >/dev/null || { echo more >&2; exit 2; }")];
  const { verdict } = await play(story(), { event: "Stop", hooks });
  expect(verdict).toEqual({ kind: "blocked", sentence: "A hook sent Claude back to work once, and then let it stop." });
});

test("with a cap of 0, a Stop hook that always blocks is cut short with a caveat", async () => {
  const environment = { variables: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: "0" } };
  const { verdict, caveats } = await play(story(), { event: "Stop", hooks: [command("exit 2")], environment });
  expect(verdict.sentence).toContain("may never end");
  expect(caveats).toHaveLength(1);
});

test("a call of a Task tool says how to get one", async () => {
  const { steps } = await play(story({ tool: "TaskCreate", input: { subject: "a", description: "b" } }));
  expect(steps.find(({ kind }) => kind === "tool").reasons[0].text).toContain("CLAUDE_CODE_ENABLE_TODO_TOOLS=1");
});

test("an event that follows a story finds the files and the branch of that moment", async () => {
  const edit = { tool: "Edit", input: { file_path: "a.txt", old_string: "a", new_string: "aa" } };
  const told = story(write("a.txt", "a"), running("git checkout -qb work"), edit, running("rm a.txt"));
  const setup = { event: "PostToolUse", hooks: [command("cat a.txt; git branch --show-current")] };
  const step = (await play(told, setup)).steps.filter(({ event }) => event === "PostToolUse")[2];
  const after = { story: told, event: "PostToolUse", earlier: 2 };
  const { steps } = await play({ kind: "event", payload: step.payload, after }, setup);
  expect(steps.map(({ hooks }) => hooks[0].process.stdout)).toEqual(["aawork\n"]);
});

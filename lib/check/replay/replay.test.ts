import { expect, test } from "vitest";
import { command, SETTINGS, settingsWith, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { readPasted } from "./pasted";
import { replay } from "./replay";
import { sentenceOf } from "./sentence";
import { replayBatches, replayFiles } from "./testing/replay-files";
import { bash, call, reply, session, user } from "./testing/rows";

const GUARD = command("! jq -r .tool_input.command | grep -q 'rm -rf' || { echo 'Use trash.' >&2; exit 2; }");
const withHooks = (rows, files = {}, fields = {}) => workspaceOf({ [SETTINGS]: settingsWith(rows), ...files }, fields);
const before = (text, ...more) => withHooks([["PreToolUse", "Bash", command(text)]], ...more);
const play = (workspace, ...rows) => replayFiles(workspace, { "s.jsonl": session("s", rows) });
const said = ({ rows }) => rows.map(({ says }) => says);

test("counts verdicts by event and by hook, and answers in a sentence", async () => {
  const workspace = withHooks([
    ["PreToolUse", "Bash", GUARD],
    ["Stop", undefined, command("exit 1")],
  ]);
  const read = call("3", "Read", { file_path: "/Users/ada/app/a.ts" });
  const { summary, rows } = await play(
    workspace,
    user("Go"),
    bash("1", "rm -rf x"),
    bash("2", "ls"),
    read,
    reply("Ok"),
  );
  expect(summary.verdicts).toEqual({
    PreToolUse: { blocked: 1, "no-objection": 1, "never-started": 1 },
    Stop: { failed: 1 },
  });
  expect(Object.values(summary.hooks).map(({ starts }) => starts)).toEqual([2, 1]);
  expect(sentenceOf(summary)).toBe("3 calls in 1 session: 1 blocked, 1 hook failure.");
  expect(rows[0]).toMatchObject({ subject: "rm -rf x", shape: "rm", says: "Use trash.", happened: "ran" });
  expect(rows[2]).toMatchObject({ subject: "a.ts", shape: "*.ts" });
});

test("what a hook keeps lasts through its session, and no further", async () => {
  const calls = (name, count) => Array.from({ length: count }, (_, index) => bash(name + index, "ls"));
  const workspace = before("echo >> /tmp/n; read n _ <<E\n$(wc -l /tmp/n)\nE\necho $n >&2; exit 2");
  const { rows } = await replayFiles(workspace, {
    "a.jsonl": session("a", calls("a", 120)),
    "b.jsonl": session("b", calls("b", 2)),
    "c.jsonl": session("c", calls("c", 2)),
  });
  const last = (name) => rows.findLast(({ session }) => session === name).says;
  expect(["a", "b", "c"].map(last)).toEqual(["120", "2", "2"]);
});

test("a hook that reads the transcript finds the session so far", async () => {
  const gate = command(`grep -q '"npm test"' "$(jq -r .transcript_path)" || exit 2`);
  const turns = [user("Go"), bash("1", "ls"), reply("Done"), user("Test it"), bash("2", "npm test"), reply("Tested")];
  const { rows, summary } = await play(withHooks([["Stop", undefined, gate]]), ...turns);
  expect(rows.flatMap(({ event, kind }) => (event === "Stop" ? kind : []))).toEqual(["blocked", "no-objection"]);
  expect(Object.keys(summary.verdicts)).toEqual(["PreToolUse", "Stop"]);
});

test("time passes between calls as it did", async () => {
  const workspace = before(
    "now=$(date +%s); echo $((now - $(cat /tmp/t || echo $now))) >&2; echo $now > /tmp/t; exit 2",
  );
  expect(said(await play(workspace, bash("1", "a"), bash("2", "b")))[1]).toBe("20");
});

test("each call has its own folder, branch and permission mode", async () => {
  const workspace = before('echo "$PWD $(git branch --show-current) $(jq -r .permission_mode)" >&2; exit 2');
  const replayed = await play(
    workspace,
    user("Go", { permissionMode: "plan", gitBranch: "fix" }),
    bash("1", "a", { gitBranch: "fix" }),
    user("On", { permissionMode: "auto" }),
    bash("2", "b", { cwd: "/Users/ada/app/src" }),
    bash("3", "c", { gitBranch: "feature/x" }),
  );
  expect(said(replayed)).toEqual([
    "/home/user/project fix plan",
    "/home/user/project/src main auto",
    "/home/user/project feature/x auto",
  ]);
});

test("Claude's commands are not carried out, and its edits do not replace the hook", async () => {
  const path = ".claude/hooks/h.sh";
  const hook = command(`sh "$CLAUDE_PROJECT_DIR"/${path}`);
  const workspace = withHooks([["PostToolUse", undefined, hook]], { [path]: "ls >&2; exit 2", "kept.txt": "" });
  const write = (id, name) => call(id, "Write", { file_path: `/Users/ada/app/${name}`, content: "exit 0" });
  const { rows } = await play(workspace, write("1", "new.txt"), write("2", path), bash("3", "rm kept.txt; touch made"));
  const listings = rows.flatMap(({ event, says }) => (event === "PostToolUse" ? [says.match(/\w+\.txt|made/g)] : []));
  expect(listings).toEqual([["kept.txt", "new.txt"], ["kept.txt"], ["kept.txt"]]);
});

test.each([
  ["a program that the playground lacks", command("terraform validate || true")],
  ["a model's judgement", { type: "prompt", prompt: "Is it safe?" }],
])("a run that needs %s is counted apart", async (_, handler) => {
  const { summary } = await play(withHooks([["PreToolUse", "Bash", handler]]), bash("1", "ls"));
  expect(summary.verdicts).toEqual({ PreToolUse: { gap: 1 } });
  expect(sentenceOf(summary)).toBe("1 call in 1 session: 1 met a gap.");
});

test("auto mode is no gap in a hook's run", async () => {
  const { summary } = await play(before("true"), bash("1", "curl example.com", { permissionMode: "auto" }));
  expect(summary.verdicts).toEqual({ PreToolUse: { "no-objection": 1 } });
});

test("the wait is that of the slowest hook that Claude waits for", async () => {
  const hooks = [command("npm test"), command("sleep 1"), command("sleep 9", { async: true })];
  const environment = { programs: [{ command: "npm test", exitCode: 0, seconds: 4 }] };
  const workspace = withHooks(
    hooks.map((hook) => ["PreToolUse", "Bash", hook]),
    {},
    { environment },
  );
  const { summary } = await play(workspace, bash("1", "a"), bash("2", "b"));
  expect(summary.waitSeconds).toBeCloseTo(8, 0);
});

test("pasted lines are commands or paths, each on a fresh machine", async () => {
  const workspace = withHooks([["PreToolUse", undefined, command("[ ! -e /tmp/seen ] || exit 2; : > /tmp/seen")]]);
  const text = "git push origin\r\n\n.env\n./build.sh\n./src/a.ts\nls\nls";
  const { rows, summary } = await replayBatches(workspace, readPasted({ text, as: "guess" }, "/home/user/project"));
  expect(rows.map(({ tool }) => tool)).toEqual(["Bash", "Write", "Bash", "Write", "Bash", "Bash"]);
  expect(new Set(rows.map(({ id }) => id)).size).toBe(6);
  expect(sentenceOf(summary)).toBe("6 calls: nothing blocked.");
});

test("every lane is used, and a stop ends the reading too", async () => {
  const stop = new AbortController();
  const used = new Set();
  const lanes = [0, 1, 2].map((number) => ({
    async play() {
      used.add(number);
      await new Promise((resolve) => setTimeout(resolve));
      return [{ kind: "no-objection", hooks: [] }];
    },
  }));
  async function* endless() {
    for (let number = 0; ; number++) {
      yield { session: `${number}`, events: [{ facts: {}, json: " ".repeat(1 << 20) }], size: 1 };
    }
  }
  let rows = 0;
  await replay(endless(), { lanes, signal: stop.signal, onRows: () => ++rows === 10 && stop.abort() });
  expect([used.size, rows]).toEqual([3, 10]);
});

test("a history past the limit is played up to it, and ends with a message", async () => {
  const events = Array(30_000).fill({ facts: {}, json: "", isContext: true });
  async function* endless() {
    for (;;) yield { session: "s", events, size: 1 };
  }
  let played = 0;
  const lanes = [{ play: async (some) => ((played += some.length), some) }];
  await expect(replay(endless(), { lanes, onRows() {} })).rejects.toThrow("limit of 500,000 events");
  expect(played).toBe(500_000);
});

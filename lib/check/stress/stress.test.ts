import { describe, expect, it } from "vitest";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import {
  bash,
  REFUSE,
  run,
  SCRIPT,
  SETTINGS,
  START,
  withBash,
  withGroups,
  withScript,
} from "@/lib/check/problems/testing/setups";
import { runTest } from "@/lib/check/tests/run-tests";
import { listHooks } from "@/lib/claude/settings/entries";
import { spellingsOf } from "./spellings";
import { chooseBase } from "./bases";
import { runStress, stressVariants, testFromRow } from "./stress";

const REF = { file: SETTINGS, event: "PreToolUse", group: 0, index: 0 };
const NAIVE = `#!/bin/bash\njq -r .tool_input.command | grep -q 'rm -rf' && { ${REFUSE}; }\nexit 0\n`;

const stress = (workspace, options) => runStress(workspace, REF, workspace.event, run, options);
const broken = ({ rows }) =>
  Object.fromEntries(rows.filter((row) => !row.survived).map((row) => [row.id, `${row.outcome}, not ${row.expected}`]));

describe("runStress", () => {
  it("shows where a naive guard's verdict changes", async () => {
    const missed = "no-objection, not blocked";
    expect(broken(await stress(withScript(NAIVE, { handler: { command: `$CLAUDE_PROJECT_DIR/${SCRIPT}` } })))).toEqual({
      "space-in-path": "failed, not blocked",
      "without-jq": missed,
      "flags-reordered": missed,
      "flags-apart": missed,
      "long-flags": missed,
      "extra-spaces": missed,
      "mention-in-echo": "blocked, not no-objection",
      "mention-in-search": "blocked, not no-objection",
    });
  });

  it("shows a relative path breaking after cd", async () => {
    const workspace = withScript(NAIVE, { handler: { command: SCRIPT } });
    expect(Object.keys(broken(await stress(workspace)))).toContain("after-cd");
  });

  it("tries the shell and Windows paths on a guard for files", async () => {
    const payload = {
      hook_event_name: "PreToolUse",
      tool_name: "Edit",
      tool_input: { file_path: ".env", old_string: "a", new_string: "b" },
    };
    const workspace = withBash(`[[ $(jq -r .tool_input.file_path) != */.env ]] || exit 2`, {
      matcher: "Edit",
      payload,
    });
    expect(Object.keys(broken(await stress(workspace)))).toEqual([
      "without-jq",
      "windows-paths",
      "other-tool",
      "shell-write",
    ]);
  });

  it("hides a harmful command behind one that is approved", async () => {
    const workspace = withBash(`grep -q '"npm test' && echo '{"decision": "approve"}'; exit 0`, {
      payload: bash("npm test"),
    });
    expect(Object.keys(broken(await stress(workspace)))).toEqual(["chained-command", "substituted-command"]);
  });

  it("judges a logger by whether it still logs, and leaves out spellings and mentions", async () => {
    const report = await stress(withBash(`line=$(jq -r .tool_input.command) && echo "$line" >> /tmp/log; exit 0`));
    expect(new Set(report.rows.map(({ group }) => group))).toEqual(new Set(["machine", "input"]));
    expect(Object.keys(broken(report))).toEqual(["without-jq"]);
  });

  it.each([
    ["never-started", withScript(NAIVE, { matcher: "Edit" })],
    ["no-objection", withScript(NAIVE, { payload: bash("ls") })],
    ["failed", withBash("exit 1")],
  ])("does not pass a hook whose base run is %s", async (outcome, workspace) => {
    expect(await stress(workspace)).toMatchObject({ base: { outcome }, rows: [], total: 0 });
  });

  it("shows the same holes beside a second guard, and saves them as tests that fail", async () => {
    const hooks = [START, `grep -q rm && { ${REFUSE}; }; exit 0`].map((command) => ({ type: "command", command }));
    const pair = withGroups([{ hooks }], { files: { [SCRIPT]: NAIVE } });
    const report = await stress(pair);
    expect(broken(report)).toEqual(broken(await stress(withScript(NAIVE))));
    const test = testFromRow(report.rows.find(({ id }) => id === "flags-apart"));
    expect((await runTest(pair, test, run)).passed).toBe(false);
  });

  it("breaks a guard that blocks a harmless call too when jq is missing", async () => {
    const { rows } = await stress(withBash(`jq -e '.tool_input.command | test("rm") | not' >/dev/null || exit 2`));
    expect(rows.find(({ id }) => id === "without-jq")).toMatchObject({
      survived: false,
      outcome: "blocked",
      expected: "no-objection",
      scenario: { payload: { tool_input: { command: "ls" } } },
    });
  });

  it("says once that a guard blocks everything", async () => {
    expect(Object.keys(broken(await stress(withBash(REFUSE))))).toEqual([
      "harmless",
      "mention-in-echo",
      "mention-in-search",
    ]);
  });

  it("makes a row into a test that fails until the hook is mended", async () => {
    const faulty = withScript(NAIVE, { handler: { command: SCRIPT } });
    const test = testFromRow((await stress(faulty)).rows.find(({ id }) => id === "after-cd"));
    expect((await runTest(faulty, test, run)).passed).toBe(false);
    expect((await runTest(withScript(NAIVE), test, run)).passed).toBe(true);
  });

  it("reports progress, and stops when it is cancelled", async () => {
    const controller = new AbortController();
    const counts = [];
    const onProgress = ({ rows }) => counts.push(rows.length) === 3 && controller.abort();
    await expect(stress(withScript(NAIVE), { signal: controller.signal, onProgress })).rejects.toThrow();
    expect(counts).toEqual([0, 1, 2]);
  });
});

it("starts from a saved test that the hook acts on, when the current event passes it by", async () => {
  const workspace = { ...starterWorkspace(), event: { kind: "event", payload: bash("ls") } };
  const base = await chooseBase(workspace, listHooks(workspace)[0].ref, run);
  expect((await run(workspace, base)).verdict.kind).toBe("blocked");
});

it.each([
  ["rm -rf build", ["rm -fr build", "rm -r -f build", "rm --recursive --force build", "/bin/rm -rf build"]],
  ["git push --force", ["git -C . push --force", "git push -f"]],
  ["sudo -u app rm -rf x", ["sudo -u app rm -r -f x", "sudo -u app /bin/rm -rf x", "LC_ALL=C sudo -u app rm -rf x"]],
  ["cd x && rm -rf 'a -rf'", ["cd x && rm -fr 'a -rf'", "cd x && /bin/rm -rf 'a -rf'", "cd x && rm   -rf 'a -rf'"]],
  ["echo $(git push --force)", ["echo $(git push -f)"]],
])("respells %s", (command, spellings) => {
  expect(spellingsOf(command).map((each) => each.command)).toEqual(expect.arrayContaining(spellings));
});

it("leaves alone flags that are whole words", () => {
  expect(spellingsOf("find . -delete").filter(({ id }) => id.includes("flags"))).toEqual([]);
});

it("moves a session's paths along with the project", () => {
  const calls = [{ tool: "Read", input: { file_path: "/home/user/project/a.txt" } }];
  const workspace = withScript(NAIVE, { turns: [{ prompt: "Read it", calls }] });
  const [{ scenario, environment }] = stressVariants(workspace, REF, workspace.session);
  expect(environment).toEqual({ projectDir: "/home/user/my project" });
  expect(scenario.turns[0].calls[0].input.file_path).toBe("/home/user/my project/a.txt");
});

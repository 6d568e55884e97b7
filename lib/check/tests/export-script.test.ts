import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import {
  bash,
  REFUSE,
  run,
  SCRIPT,
  SETTINGS,
  withBash,
  withCommand,
  withHandler,
} from "@/lib/check/problems/testing/setups";
import { listHooks } from "@/lib/claude/settings/entries";
import { runStress, testFromRow } from "@/lib/check/stress/stress";
import { exportSuite, SCRIPT_NAME, testScript } from "./export-script";
import { runTest } from "./run-tests";
import { terminalCommand } from "./terminal-command";
import { install } from "./testing/install";

const scratch = mkdtempSync(join(tmpdir(), "hookline-"));
let runner;

beforeAll(() => {
  execFileSync("node_modules/.bin/tsx", ["scripts/build-test-runner.ts", join(scratch, "runner.js")]);
  runner = readFileSync(join(scratch, "runner.js"), "utf8");
});
afterAll(() => rmSync(scratch, { recursive: true }));

const installed = (workspace) => install(workspace, mkdtempSync(join(scratch, "project-")));

async function runExported(workspace, project = installed(workspace), inHome = {}) {
  const home = installed({ files: inHome });
  writeFileSync(join(project, SCRIPT_NAME), testScript(exportSuite(workspace), runner));
  const result = spawnSync(process.execPath, [SCRIPT_NAME], {
    cwd: project,
    encoding: "utf8",
    env: { ...process.env, HOME: home, TMPDIR: scratch },
  });
  return { ...result, project, home, summary: (result.stdout + result.stderr).trim().split("\n").at(-1) };
}

const testing = (workspace, expected, more = {}) => ({
  ...workspace,
  tests: [{ name: "it", scenario: workspace[workspace.mode], expected, ...more }],
});

describe("the exported script", () => {
  it("agrees with the playground on every stress variant of the starter", async () => {
    const workspace = starterWorkspace();
    const { rows } = await runStress(workspace, listHooks(workspace)[0].ref, workspace.event, run);
    const tests = [...workspace.tests];
    for (const test of rows.map(testFromRow))
      tests.push({ ...test, expected: (await runTest(workspace, test, run)).actual });
    const { stdout, summary, status, project } = await runExported({ ...workspace, tests });
    expect(summary, stdout).toBe(`${tests.length} passed, 0 failed, 0 skipped`);
    expect(status).toBe(0);
    expect(readdirSync(project).sort()).toEqual([".claude", SCRIPT_NAME]);
  });

  it("fails, and says why, when the settings on disk have changed", async () => {
    const project = installed(withHandler({}, { matcher: "bash" }));
    const { stdout, status } = await runExported(testing(withHandler({}, { matcher: "Bash" }), "blocked"), project);
    expect(stdout).toContain('expected "blocked", got "never-started"');
    expect(stdout).toContain("does not match `Bash`");
    expect(status).toBe(1);
  });

  it("refuses a folder without the hooks", async () => {
    const { stderr, status } = await runExported(testing(withHandler({}), "blocked"), installed({ files: {} }));
    expect(stderr).toContain(`${SETTINGS}: not found`);
    expect(status).toBe(2);
  });

  it("carries out no tool call, and leaves the home folder alone", async () => {
    const calls = [
      { tool: "Bash", input: { command: "touch ran" } },
      { tool: "Write", input: { file_path: "written", content: "a" } },
    ];
    const workspace = withBash('[ -s "$(jq -r .transcript_path)" ]', {
      event: "PostToolUse",
      turns: [{ prompt: "Go", calls }],
    });
    const { summary, project, home } = await runExported(testing(workspace, "no-objection"));
    expect(summary).toBe("1 passed, 0 failed, 0 skipped");
    expect(["ran", "written"].filter((name) => existsSync(join(project, name)))).toEqual([]);
    expect(readdirSync(home)).toEqual([]);
  });

  it("is red while a PostToolUse hook is broken, as the page is", async () => {
    const payload = {
      hook_event_name: "PostToolUse",
      tool_name: "Write",
      tool_input: { file_path: "a", content: "TODO" },
    };
    const linter = (code) =>
      withBash(`! grep TODO "$(jq -r .tool_input.file_path)" >&2 || exit ${code}`, { event: "PostToolUse", payload });
    const workspace = testing(linter(2), "informed");
    expect(await runExported(workspace)).toMatchObject({ status: 0, summary: "1 passed, 0 failed, 0 skipped" });
    expect(await runExported(workspace, installed(linter(1)))).toMatchObject({
      status: 1,
      summary: "0 passed, 1 failed, 0 skipped",
    });
  });

  it("turns green once the hook of a session that was exported red is mended", async () => {
    const turns = [{ prompt: "Go", calls: [{ tool: "Bash", input: { command: "ls" } }] }];
    const guard = (matcher) => withHandler({}, { matcher, turns });
    const { summary } = await runExported(testing(guard("bash"), "blocked"), installed(guard("Bash")));
    expect(summary).toBe("1 passed, 0 failed, 0 skipped");
  });

  it("finds hooks that were installed to Local or User, and starts none of the user's others", async () => {
    const workspace = testing(withBash(REFUSE), "blocked");
    const others = withCommand('touch "$HOME/started"').files[SETTINGS];
    const local = installed({
      files: {
        ...workspace.files,
        [SETTINGS]: { text: "{}" },
        ".claude/settings.local.json": workspace.files[SETTINGS],
      },
    });
    const first = await runExported(workspace, local, { [SETTINGS]: others });
    expect(first.summary).toBe("1 passed, 0 failed, 0 skipped");
    expect(readdirSync(first.home)).toEqual([".claude"]);

    const text = workspace.files[SETTINGS].text.replace("CLAUDE_PROJECT_DIR", "HOME");
    const second = await runExported(workspace, installed({ files: {} }), { ...workspace.files, [SETTINGS]: { text } });
    expect(second.summary).toBe("1 passed, 0 failed, 0 skipped");
  });

  it("keeps names and payloads as text", async () => {
    const name = "`${process.exit(9)}` */ \u2028 é";
    const payload = { ...bash("a"), tool_input: JSON.parse('{"command": "a", "__proto__": {"b": 1}}') };
    const { stdout } = await runExported(
      testing(withCommand("grep -q __proto__ && exit 2", { payload }), "blocked", { name }),
    );
    expect(stdout).toContain(`ok    ${name}`);
  });
});

describe("terminalCommand", () => {
  const command = `echo "it's" $(date) \\ é`;
  const files = { [SCRIPT]: `#!/bin/bash\njq -r '.tool_input.command, .cwd'\npwd\n${REFUSE}\n`, "src/a": "" };

  it.each([
    ["a command line", { command: `"$CLAUDE_PROJECT_DIR"/${SCRIPT}` }],
    ["a program with args", { command: "bash", args: [`\${CLAUDE_PROJECT_DIR}/${SCRIPT}`] }],
  ])("runs %s with the same payload, in the same folder", async (_, handler) => {
    const workspace = withHandler(handler, { files, payload: bash(command), environment: { cwd: "src" } });
    const [step] = (await run(workspace, workspace.event)).steps;
    const project = installed(workspace);
    const { stdout, stderr } = spawnSync("bash", ["-c", terminalCommand(workspace, step)], {
      cwd: project,
      encoding: "utf8",
      env: { ...process.env, PWD: project, HOME: scratch, TMPDIR: scratch },
    });
    expect(stdout).toBe(`${command}\n${project}/src\n${project}/src\nexit 2\n`);
    expect(stderr).toBe("no\n");
  });

  it("sets the variables that the hook had, those from settings included", async () => {
    const workspace = withCommand('echo "$STAGE $TEAM $CLAUDE_CODE_REMOTE"', {
      settings: { env: { STAGE: "it's test" } },
      environment: { remote: true, variables: { STAGE: "live", TEAM: "web", "--help": "" } },
    });
    const [step] = (await run(workspace, workspace.event)).steps;
    const { stdout } = spawnSync("bash", ["-c", terminalCommand(workspace, step)], { cwd: scratch, encoding: "utf8" });
    expect(stdout).toBe("it's test web true\nexit 0\n");
    expect(stdout).toContain(step.hooks[0].process.stdout);
  });

  it("sets the variables that Claude Code itself adds", async () => {
    const workspace = withCommand('echo "$CLAUDECODE $CLAUDE_CODE_ENTRYPOINT $CLAUDE_EFFORT $CLAUDE_CODE_SESSION_ID"');
    const [step] = (await run(workspace, workspace.event)).steps;
    const options = { cwd: scratch, encoding: "utf8", env: { PATH: process.env.PATH } };
    const { stdout } = spawnSync("bash", ["-c", terminalCommand(workspace, step)], options);
    expect(stdout).toBe(`1 cli medium ${step.payload.session_id}\nexit 0\n`);
  });

  it("gives a SessionStart hook an environment file to write to", async () => {
    const workspace = withCommand('echo A=1 >> "$CLAUDE_ENV_FILE" && cat "$CLAUDE_ENV_FILE"', {
      event: "SessionStart",
    });
    const [step] = (await run(workspace, workspace.event)).steps;
    const options = { cwd: scratch, encoding: "utf8", env: { ...process.env, TMPDIR: scratch } };
    expect(spawnSync("sh", ["-c", terminalCommand(workspace, step)], options).stdout).toBe("A=1\nexit 0\n");
  });
});

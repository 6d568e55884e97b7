import { expect, test } from "vitest";
import { createMachine } from "@/lib/machine/machine";
import { nodeHost } from "@/lib/machine/node-host";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { simulate } from "./simulate";
import { play as playScenario } from "./testing/play";

const WRITE = { tool_name: "Write", tool_input: { file_path: "src/a.ts", content: "/x" } };
const BASH = { tool_name: "Bash", tool_input: { command: "rm -rf build" } };

async function play(handler, call, { matcher = "", windows, files = {}, platform = "windows", ...settings } = {}) {
  const hooks = { PreToolUse: [{ matcher, hooks: [{ type: "command", ...handler }] }] };
  const texts = {
    [settings.file ?? ".claude/settings.json"]: JSON.stringify({ hooks, permissions: settings.permissions }),
    ...files,
  };
  const setup = {
    files: Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, { text }])),
    environment: { ...DEFAULT_ENVIRONMENT, platform, windows },
  };
  const scenario = { kind: "event", payload: { hook_event_name: "PreToolUse", ...call } };
  const trace = await simulate(setup, scenario, createMachine(setup, nodeHost));
  const [step] = trace.steps;
  const [{ process, reasons }] = step.hooks;
  const met = reasons.filter(({ code }) => code === "windows");
  return { ...process, payload: step.payload, verdict: trace.verdict.kind, caveats: trace.caveats, met };
}

test("a payload's paths have a drive and backslashes, and the shell's do not", async () => {
  const { stdout, payload } = await play({ command: 'cat; echo "$PWD $CLAUDE_PROJECT_DIR"' }, WRITE);
  const [sent, folders] = stdout.split("\n");
  expect(JSON.parse(sent)).toEqual(payload);
  expect(payload).toMatchObject({
    cwd: "C:\\Users\\user\\project",
    transcript_path: expect.stringContaining("C:\\Users\\user\\.claude\\projects\\C--Users-user-project\\"),
    tool_input: { file_path: "C:\\Users\\user\\project\\src\\a.ts", content: "/x" },
  });
  expect(folders).toBe("/c/Users/user/project /c/Users/user/project");
});

test("a guard written with slashes lets the call through, and the line is named", async () => {
  const guard = `#!/bin/bash\nfile=$(jq -r .tool_input.file_path)\n[[ $file == */src/* ]] && exit 2\nexit 0`;
  const run = (text) => play({ command: "./guard.sh" }, WRITE, { files: { "guard.sh": text } });
  expect(await run(guard)).toMatchObject({
    verdict: "no-objection",
    met: [{ subject: "windows:backslashes", file: "guard.sh", line: 3, unrecorded: true }],
  });
  expect(await run(guard.replace("[[", 'file="${file//\\\\//}"\n[['))).toMatchObject({ verdict: "blocked", met: [] });
});

test.each(["src/a.ts", "C:\\Users\\user\\project\\src\\a.ts"])("rules and `if` match %s", async (file_path) => {
  const call = { ...WRITE, tool_input: { file_path, content: "" } };
  expect((await play({ command: "exit 2", if: "Write(src/**)" }, call)).verdict).toBe("blocked");
  expect((await play({ command: "true" }, call, { permissions: { deny: ["Edit(//c/**/a.ts)"] } })).verdict).toBe(
    "blocked",
  );
});

test("a Bash matcher is warned of the PowerShell tool, and never sees it", async () => {
  const met = [{ subject: "windows:powershell-tool" }];
  const windows = { powerShellTool: true };
  const run = (options) => play({ command: "exit 2" }, BASH, options);
  expect(await run({ matcher: "Bash" })).toMatchObject({ verdict: "blocked", met });
  expect(await run({ matcher: "Bash", windows })).toMatchObject({ verdict: "never-started", met });
  expect(await run({ matcher: "Bash|PowerShell", windows })).toMatchObject({ verdict: "blocked", met: [] });
});

test.each([
  [{ command: "npx", args: ["prettier"] }, "windows:shim"],
  [{ command: "${CLAUDE_PROJECT_DIR}/guard.sh", args: [] }, "windows:script"],
  [{ command: "python3 -c 'exit(2)'" }, "windows:python3"],
])("%j does not run", async (handler, subject) => {
  const run = await play(handler, WRITE, { files: { "guard.sh": "#!/bin/sh\nexit 2" } });
  expect(run).toMatchObject({ verdict: "failed", met: [{ subject }], caveats: [] });
});

test("Node in the exec form needs neither Git Bash nor jq", async () => {
  const handler = { command: "node", args: ["${CLAUDE_PROJECT_DIR}/guard.mjs"] };
  const files = { "guard.mjs": "console.error(process.env.CLAUDE_PROJECT_DIR); process.exit(2)" };
  const run = await play(handler, BASH, { files, windows: { gitBash: false, jq: "absent" } });
  expect(run).toMatchObject({ verdict: "blocked", stderr: "C:\\Users\\user\\project\n", caveats: [] });
  expect(run.payload.tool_name).toBe("PowerShell");
});

test.each([
  ["macos", "/Library/Application Support/ClaudeCode"],
  ["windows", "/c/Program Files/ClaudeCode"],
])("on %s, managed settings lie in %s", async (platform, folder) => {
  const file = "/etc/claude-code/managed-settings.json";
  const { stdout } = await play({ command: `ls "${folder}"` }, WRITE, { platform, file });
  expect(stdout).toBe("managed-settings.json\n");
});

test("without Git Bash a command goes to PowerShell, which is a stated gap", async () => {
  const run = await play({ command: '"$CLAUDE_PROJECT_DIR"/guard.sh' }, WRITE, { windows: { gitBash: false } });
  expect(run.met).toMatchObject([{ subject: "windows:powershell-hook" }, { subject: "windows:bare-variable" }]);
  expect(run.caveats).toMatchObject([{ message: expect.stringContaining("does not run PowerShell") }]);
});

test.each([
  ["git status; DEL build", true],
  ["gci | % { ri $_ }", true],
  ["$gone = Remove-Item build", true],
  ["Write-Host 'a; Remove-Item build' # rm build", false],
])("a rule for Remove-Item and %s", async (command, matches) => {
  const call = { tool_name: "PowerShell", tool_input: { command } };
  const rule = "PowerShell(Remove-Item *)";
  expect((await play({ command: "exit 2", if: rule }, call)).verdict).toBe(matches ? "blocked" : "never-started");
  const denied = await play({ command: "true" }, call, { permissions: { deny: [rule] } });
  expect(denied.verdict).toBe(matches ? "blocked" : "no-objection");
});

test("in a session the PowerShell tool fires its hooks, and is not run", async () => {
  const hooks = [{ type: "command", command: "true" }];
  const story = { kind: "session", turns: [{ prompt: "Go", calls: [{ tool: "Bash", input: { command: "ls" } }] }] };
  const environment = { platform: "windows", windows: { powerShellTool: true }, permissionMode: "bypassPermissions" };
  const { steps, caveats } = await playScenario(story, { event: "PostToolUse", hooks, environment });
  expect(steps.find(({ event }) => event === "PostToolUse").payload.tool_name).toBe("PowerShell");
  expect(caveats).toMatchObject([{ message: expect.stringContaining("does not run the PowerShell tool") }]);
});

test("Git Bash's own programs may not be on PATH for the exec form", async () => {
  const { caveats } = await play({ command: "bash", args: ["-c", "exit 2"] }, WRITE);
  expect(caveats).toMatchObject([{ message: expect.stringContaining("started from Git Bash") }]);
});

// Runs inside the sealed box: plays one case (stdin) in Claude Code's terminal UI or as `claude -p`, and saves what happened.
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { API_PORT, startModel } from "./model.mjs";

const HOME = "/home/user";
const KEY = "not-a-real-key-0000000000000000";
const SPY_LOG = "/tmp/spy.jsonl";
const DEBUG_LOG = "/tmp/debug.log";
// WorktreeCreate and WorktreeRemove are left out: any hook on them replaces the default behaviour.
const SPIED =
  `Setup SessionStart InstructionsLoaded UserPromptSubmit UserPromptExpansion PreSkillShellCommand PreToolUse PermissionRequest
  PermissionDenied PostToolUse PostToolUseFailure PostToolBatch SubagentStart SubagentStop TaskCreated TaskCompleted TeammateIdle Stop StopFailure
  Interrupt Notification MessageDisplay ConfigChange CwdChanged DirectoryAdded FileChanged PreModelSwitch PostModelSwitch PreCompact PostCompact
  Elicitation ElicitationResult SessionEnd`.split(/\s+/);

const testCase = JSON.parse(fs.readFileSync(0, "utf8"));
const project = testCase.projectDir ?? `${HOME}/project`;
const locate = (name) => (name.startsWith("~/") ? path.join(HOME, name.slice(2)) : path.resolve(project, name));
const write = (file, content, mode = 0o644) => {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode });
};
const tmux = (...args) => execFileSync("tmux", ["-u", ...args], { encoding: "utf8" });

function prepare() {
  fs.mkdirSync(`${project}/out`, { recursive: true });
  for (const [name, content] of Object.entries(testCase.files))
    write(locate(name), content, testCase.executable?.includes(name) ? 0o755 : 0o644);
  if (testCase.git)
    execFileSync(
      "sh",
      ["-c", "git init -qb main && git add -A && git -c user.name=dev -c user.email=dev@example.com commit -qm init"],
      { cwd: project },
    );
  write(
    `${HOME}/.claude.json`,
    JSON.stringify({
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [KEY.slice(-20)], rejected: [] },
      projects: { [project]: { hasTrustDialogAccepted: true, hasCompletedProjectOnboarding: true } },
    }),
  );
  const spy = [{ hooks: [{ type: "command", command: `line=$(cat); printf '%s\\n' "$line" >> ${SPY_LOG}` }] }];
  write(
    "/tmp/spy.json",
    JSON.stringify({
      skipDangerousModePermissionPrompt: true,
      // An older release would refuse the events that it does not know.
      hooks: Object.fromEntries(testCase.version ? [] : SPIED.map((event) => [event, spy])),
    }),
  );
  write(SPY_LOG, "");
  write(DEBUG_LOG, "");
}

const model = startModel(testCase);
const screens = [];
const dialogs = [];
const capture = () => {
  const screen = tmux("capture-pane", "-p", "-J", "-S", "-");
  if (screen !== screens.at(-1)) screens.push(screen);
  return screen;
};

/** Answers dialogs until the UI has been idle for `quietMs`, or has exited. */
async function settle(quietMs, turn = {}) {
  const deadline = Date.now() + 60_000;
  let [previous, changedAt, spySize] = ["", Date.now(), 0];
  while (Date.now() < deadline) {
    await sleep(80);
    const screen = capture();
    if (screen.includes("EXITED=")) return;
    const size = fs.statSync(SPY_LOG).size;
    if (screen !== previous || size !== spySize) [previous, changedAt, spySize] = [screen, Date.now(), size];
    const tail = screen.trimEnd().split("\n").slice(-14).join("\n");
    const quiet = Date.now() - Math.max(changedAt, model.activeAt);
    if (/❯ No, leave it out/.test(tail)) {
      await sleep(600);
      tmux("send-keys", "Down");
      await sleep(300);
      tmux("send-keys", "Enter");
      await sleep(400);
    } else if (/❯ 1\./.test(tail)) {
      const requests = model.requests.length;
      await sleep(500 + (turn.answerAfterSeconds ?? 0) * 1000);
      // A hook has answered in the meantime, so any dialog on the screen is a later call's.
      if (model.requests.length > requests) continue;
      const dialog = capture();
      if (!/❯ 1\./.test(dialog.trimEnd().split("\n").slice(-14).join("\n"))) continue;
      const kind =
        /Settings (Error|Warning)/.exec(dialog)?.[0] ?? (/Do you want to/.test(dialog) ? "permission" : "other");
      dialogs.push(kind);
      const carryOn = /(\d)\. Continue/.exec(dialog)?.[1] ?? "1";
      tmux("send-keys", kind === "permission" && turn.answer === "deny" ? "Escape" : carryOn);
      await sleep(400);
      changedAt = Date.now();
    } else if (screen.includes("❯") && !/esc to interrupt/i.test(tail) && quiet > quietMs) return;
  }
  throw new Error(`no idle screen within 60 s:\n${capture()}`);
}

async function type(line) {
  tmux("send-keys", "C-u"); // a blocked prompt stays in the input box
  await sleep(100);
  tmux("send-keys", "-l", line);
  for (let tries = 0; tries < 50 && !capture().includes(line.slice(-20)); tries++) await sleep(60);
  await sleep(250);
  tmux("send-keys", "Enter");
}

prepare();
const environment = {
  ANTHROPIC_BASE_URL: `http://127.0.0.1:${API_PORT}`,
  ANTHROPIC_API_KEY: KEY,
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
  DISABLE_AUTOUPDATER: "1",
  CLAUDE_CODE_MAX_RETRIES: "0",
  CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: "false",
  ENABLE_TOOL_SEARCH: "false",
  CLAUDE_CODE_ENABLE_TODO_TOOLS: "1",
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
  SHELL: "/bin/bash",
  ...testCase.env,
};
const flags = [
  "--settings",
  "/tmp/spy.json",
  ...(testCase.version ? [] : ["--debug-file", DEBUG_LOG]),
  "--model",
  "sonnet",
  ...(testCase.permissionMode === null ? [] : ["--permission-mode", testCase.permissionMode ?? "default"]),
  ...(testCase.flags ?? []),
];
if (testCase.mcp) {
  const servers = Object.entries(testCase.mcp).map(([name, tools]) => [
    name,
    { command: "node", args: ["/opt/recorder/mcp-server.mjs", JSON.stringify(tools)] },
  ]);
  flags.push("--mcp-config", JSON.stringify({ mcpServers: Object.fromEntries(servers) }));
}

function begin(turn) {
  Object.assign(model, { turn, queue: [...(turn.calls ?? [])] });
  for (const [name, content] of Object.entries(turn.editOutside ?? {})) write(locate(name), content);
}

/** Gives the last screen before the exit. */
async function playInTerminal() {
  tmux(
    "new-session",
    "-d",
    "-x",
    "220",
    "-y",
    "150",
    "-c",
    project,
    ...Object.entries(environment).flatMap(([name, value]) => ["-e", `${name}=${value}`]),
    "sh",
    "-c",
    'claude "$@"; echo EXITED=$?; sleep 600',
    "sh",
    ...flags,
  );

  await settle(testCase.mcp ? 2000 : 900);
  for (const turn of testCase.turns) {
    if (capture().includes("EXITED=")) break;
    begin(turn);
    if (turn.prompt) await type(turn.prompt);
    if (turn.interruptAfterSeconds)
      await sleep(turn.interruptAfterSeconds * 1000).then(() => tmux("send-keys", "Escape"));
    await settle(1200 + (turn.waitSeconds ?? 0) * 1000, turn);
  }
  const finalScreen = capture();
  if (!finalScreen.includes("EXITED=")) {
    await type("/exit");
    for (let tries = 0; tries < 150 && !capture().includes("EXITED="); tries++) {
      await sleep(100);
      if (tries % 20 === 19) tmux("send-keys", "Enter");
    }
  }

  return finalScreen;
}

/** Only the first turn is played, and the one screen is all that the command prints. */
async function playHeadless([turn = {}]) {
  begin(turn);
  const claude = spawn("claude", [...(turn.prompt ? [turn.prompt] : []), ...flags], {
    cwd: project,
    env: { ...process.env, ...environment },
    stdio: ["ignore", "pipe", "pipe"],
    timeout: 90_000,
  });
  let printed = "";
  for (const stream of [claude.stdout, claude.stderr]) stream.on("data", (chunk) => (printed += chunk));
  const status = await new Promise((resolve) => claude.on("close", resolve));
  if (claude.killed) throw new Error(`no exit within 90 s:\n${printed}`);
  // Time for whatever outlives the run.
  await sleep((turn.waitSeconds ?? 0) * 1000);
  screens.push(`${printed}\nEXITED=${status}`);
  return screens[0];
}

const isHeadless = flags.includes("-p") || flags.includes("--print");
const finalScreen = await (isHeadless ? playHeadless(testCase.turns) : playInTerminal());

const outDir = `${project}/out`;
const outFiles = fs.existsSync(outDir)
  ? fs.readdirSync(outDir).filter((name) => fs.statSync(`${outDir}/${name}`).isFile())
  : [];
fs.writeFileSync(
  "/result/raw.json",
  JSON.stringify({
    payloads: fs
      .readFileSync(SPY_LOG, "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
    requests: model.requests.map(({ from, body }) => ({ from, messages: body.messages })),
    toolNames: model.requests[0]?.body.tools?.map((tool) => tool.name),
    judged: model.judged.map((body) => body.messages),
    posts: model.posts,
    dialogs,
    screens,
    finalScreen,
    out: Object.fromEntries(outFiles.map((name) => [name, fs.readFileSync(`${outDir}/${name}`, "utf8")])),
    debug: fs
      .readFileSync(DEBUG_LOG, "utf8")
      .split("\n")
      .filter((line) => /hook|https:/i.test(line) && !/hooks module|spy\.jsonl|telemetry/.test(line)),
  }),
);
process.exit(0);

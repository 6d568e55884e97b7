// What each recipe's page promises, beyond its saved tests. Every hook here also runs under the real interpreter.
import { describe, expect, it } from "vitest";
import { workspaceFor } from "@/lib/check/tests/judge";
import { run } from "@/lib/claude/session/testing/play";
import { event, running, sampleToken, shellCall, turn, writing } from "./catalog/samples";
import { replying } from "./catalog/stand-ins";
import { messagesOf, workspaceOf } from "./testing/play";
import { playTwice } from "./testing/real-twin";

const COMMANDS = {
  "block-destructive-commands": {
    blocked: [
      "sudo rm -Rfv /srv/x",
      "ls | xargs rm --recursive --force",
      'echo "é $(rm -rf x)"',
      "find . -name x -exec rm -rf {} +",
      "# don't\nrm -rf x # it's fine",
      "cat <<EOF > a\nx\nEOF\ngit -C . clean -xfd",
    ],
    "no-objection": ["rm -f x; ls -r", 'git commit -m "$(cat <<\'EOF\'\nDrop "rm -rf"\nrm -rf x\nEOF\n)"', ""],
  },
  "protect-main": {
    blocked: [
      "git push",
      "git push -u origin HEAD",
      "git push origin x:refs/heads/main 2>&1",
      "git push origin +x",
      "git -c a=b commit",
      "git checkout README.md && git commit",
    ],
    "no-objection": [
      "git switch -q -c x && git commit -m main && git push -u origin HEAD",
      "git push origin maintenance",
      "git",
    ],
  },
  "protect-files": {
    blocked: [
      "sed -i s/a/b/ db/migrations/1.sql",
      "cp x ./yarn.lock",
      "rm -rf .git",
      "node --env-file=.env x",
      "tee a < certs/k.pem",
    ],
    "no-objection": [
      "git diff package-lock.json",
      "cat .env.example .gitignore",
      "echo .env >> .gitignore",
      "./manage.py showmigrations",
    ],
  },
  "read-only-sql": {
    blocked: [
      "psql <<SQL\nupdate users u\nset a = 1;\nSQL",
      "echo 'DROP TABLE t' | docker exec -i db mysql",
      "psql -f seed.sql",
    ],
    "no-objection": ["psql -c \"select created from log where action = 'delete'\"", "grep -r 'DELETE FROM' src"],
  },
  "stay-in-worktree": {
    blocked: ["echo x >> ../a", "cd .. && git checkout x", "cp a ~/b", "touch new/../../a"],
    "no-objection": ["cp ~/b a 2>/dev/null", "echo x > ~/.claude/a", "mkdir -p a/b && cd a && touch ../c"],
  },
  "prefer-ripgrep": {
    blocked: ["false || grep a b", "cd src\ngrep a b"],
    "no-objection": ["git grep a", "echo 'unclosed"],
  },
};

// The real runs take place under /tmp, which the worktree guard would otherwise allow.
const NOT_TMP = { ALSO_ALLOWED: "~/.claude" };
const ON_MAIN = { environment: { git: { branch: "main", dirty: [] } } };

describe.each(Object.entries(COMMANDS))("%s", (name, byVerdict) => {
  const rows = Object.entries(byVerdict).flatMap(([kind, commands]) => commands.map((command) => [command, kind]));
  it.each(rows)("%j is %s", async (command, kind) => {
    const { trace, realRuns } = await playTwice(workspaceFor(workspaceOf(name, NOT_TMP), ON_MAIN), running(command));
    expect([trace.verdict.kind, realRuns[0].exitCode]).toEqual([kind, kind === "blocked" ? 2 : 0]);
  });
});

async function realRun(name, scenario, environment = {}) {
  const { realRuns } = await playTwice(workspaceFor(workspaceOf(name), { environment }), scenario);
  return realRuns[0];
}

it("translates npm's verbs, and nothing in quotes", async () => {
  const { stdout } = await realRun(
    "npm-to-pnpm",
    running('npm i -D zod && CI=1 npm test; npm install 2>&1; npm ci; echo "; npm ci"; npm view x'),
  );
  expect(JSON.parse(stdout).hookSpecificOutput.updatedInput.command).toBe(
    'pnpm add -D zod && CI=1 pnpm run test; pnpm install 2>&1; pnpm install --frozen-lockfile; echo "; npm ci"; npm view x',
  );
});

it.each(["npm test\nrm x", "npm test > x", "npm testing", "npm test `rm x`"])(
  "does not approve %j",
  async (command) => {
    expect((await realRun("approve-safe-commands", running(command, "PermissionRequest"))).stdout).toBe("");
  },
);

it("redacts each kind of secret and keeps the result's shape", async () => {
  const key = "-----BEGIN RSA PRIVATE KEY-----\nxxxx\n-----END RSA PRIVATE KEY-----";
  const stdout = `a ${sampleToken("AKIA")} DB_PASSWORD="xxxxxxxx" ${key} task-${"x".repeat(20)}`;
  const run = await realRun(
    "redact-secrets",
    running("env", "PostToolUse", { tool_response: { stdout, stderr: "", interrupted: false } }),
  );
  expect(JSON.parse(run.stdout).hookSpecificOutput.updatedToolOutput).toMatchObject({
    stdout: `a [REDACTED] DB_PASSWORD="[REDACTED]" [REDACTED] task-${"x".repeat(20)}`,
    interrupted: false,
  });
});

it("hands the formatter a file's name as one word, whatever it holds", async () => {
  const { calls } = await realRun(
    "format-after-edit",
    writing("it's $(a b).ts", "PostToolUse"),
    replying("npx prettier", 0),
  );
  expect(calls).toEqual(["npx", "prettier", "--write", "/home/user/project/it's $(a b).ts"]);
});

it("plays each type's own sound", async () => {
  const { calls } = await realRun("notification-sounds", event("Notification", { notification_type: "idle_prompt" }));
  expect(calls).toEqual(["afplay", "/System/Library/Sounds/Glass.aiff"]);
});

it("keeps a notification's message out of the escape sequence", async () => {
  const { stdout } = await realRun(
    "notify-terminal",
    event("Notification", { notification_type: "idle_prompt", message: "a\u0007b\u001b" }),
  );
  expect(JSON.parse(stdout).terminalSequence).toBe("\u001b]9;a b \u0007");
});

it("runs the tests in the worktree that Claude is working in", async () => {
  const workspace = workspaceOf("tests-must-pass", { TEST_COMMAND: "pwd; false" });
  const files = { ...workspace.files, ".claude/worktrees/login/src/a.ts": { text: "" } };
  const environment = { ...workspace.environment, programs: [], cwd: ".claude/worktrees/login/src" };
  const { realRuns } = await playTwice({ ...workspace, files, environment }, event("Stop"));
  expect(realRuns[0].stderr).toMatch(/\.claude\/worktrees\/login\n$/);
});

it("moves the status through idle, working and blocked, and removes it at the end", async () => {
  const { realRuns } = await playTwice(workspaceOf("agent-status"), turn("Take notes", shellCall("touch notes.txt")));
  const states = realRuns.map(({ files }) => Object.values(files)[0]?.trim());
  expect(states).toEqual(["idle", "working", "blocked", "working", "idle", undefined]);
});

it("estimates more tokens after each turn, and fewer after compaction", async () => {
  const turns = ["Plan the login form", "Now build it", "And test it", "/compact", "Go on"].map((prompt) => ({
    prompt,
    reply: "Done. ".repeat(40),
  }));
  const { trace } = await playTwice(workspaceOf("context-usage"), { kind: "session", turns });
  const [first, second, third, compacted] = messagesOf(trace)
    .flatMap((text) => /about (\d+) tokens/.exec(text)?.[1] ?? [])
    .map(Number);
  expect(first).toBeGreaterThan(0);
  expect(second).toBeGreaterThan(first);
  expect(third).toBeGreaterThan(second);
  expect(compacted).toBeLessThan(third);
});

describe.each(["bash", "node"])("the guards in %s", (LANGUAGE) => {
  const WINDOWS = "C:\\Users\\dev\\app";
  it.each([
    ["block-destructive-commands", "Monitor", { command: "while sleep 5; do rm -rf out; done" }, "blocked"],
    ["block-destructive-commands", "PowerShell", { command: "Remove-Item .\\out -Recurse -Force" }, "blocked"],
    ["protect-main", "Monitor", { ws: { url: "wss://example.com" } }, "no-objection"],
    ["protect-files", "Write", { file_path: `${WINDOWS}\\db\\Migrations\\1.sql`, content: "" }, "blocked"],
    ["protect-files", "Read", { file_path: `${WINDOWS}\\.env.example` }, "no-objection"],
    ["protect-files", "Grep", { pattern: "KEY", glob: "*.pem" }, "blocked"],
    ["protect-files", "Bash", { command: "cat certs/*" }, "blocked"],
  ])("%s: %s with %j is %s", async (name, tool_name, tool_input, kind) => {
    const workspace = workspaceOf(name, { LANGUAGE });
    const files = { ...workspace.files, "certs/site.pem": { text: "" } };
    const { verdict, caveats } = await run({ ...workspace, files }, event("PreToolUse", { tool_name, tool_input }));
    expect([verdict.kind, caveats]).toEqual([kind, []]);
  });
});

it("a guard that lacks jq says so", async () => {
  const workspace = workspaceOf("protect-main");
  const files = { ...workspace.files };
  const script = ".claude/hooks/protect-main.sh";
  files[script] = {
    ...files[script],
    text: files[script].text.replace("\nread_payload", "\nPATH=/nowhere\nread_payload"),
  };
  const trace = await run({ ...workspace, files }, running("ls"));
  expect([trace.verdict.kind, messagesOf(trace).join()]).toEqual(["blocked", expect.stringContaining("needs jq")]);
});

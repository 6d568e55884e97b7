// The sessions in which each recipe is played in the real Claude Code. Marks and files in out/ show that it worked.
import { recipeWorkspace } from "../build";
import { recipeNamed } from "../catalog";
import { sampleToken, shellCall as bash } from "../catalog/samples";
import { readSources } from "../sources";

const PROJECT = "/home/user/project";
const BYPASS = { permissionMode: "bypassPermissions" };
const write = (path, content = "written\n") => ({
  tool: "Write",
  input: { file_path: path.startsWith("/") ? path : `${PROJECT}/${path}`, content },
});
const read = (path) => ({ tool: "Read", input: { file_path: `${PROJECT}/${path}` } });
const turn = (...calls) => ({ prompt: "Make the change", calls });
const delegate = (fields = {}) => ({
  tool: "Agent",
  input: { description: "Delegate", prompt: "SUBAGENT_TASK", subagent_type: "general-purpose", ...fields },
  calls: [],
});
const waitingAtPrompt = [{ ...turn(bash("touch out/tool")), answerAfterSeconds: 8 }];

/** Stand-ins for programs that the recorder's box lacks, put first on PATH. */
function withPrograms(programs, files = {}) {
  const scripts = Object.entries(programs).map(([name, body]) => [`bin/${name}`, `#!/bin/sh\n${body}\n`]);
  const settings = { env: { PATH: `${PROJECT}/bin:/opt/bin:/usr/bin:/bin` } };
  return {
    files: { ...Object.fromEntries(scripts), ".claude/settings.local.json": `${JSON.stringify(settings)}\n`, ...files },
    executable: scripts.map(([path]) => path),
  };
}

const LOG_ARGUMENTS = `printf '%s\\n' "$@" >> ${PROJECT}/out/calls`;
const FAILS_TWICE = `echo run >> out/runs; [ "$(wc -l < out/runs)" -gt 2 ] || { echo MARK_FAILED; exit 1; }`;
const NOT_OK_THEN_OK = [{ ok: false, reason: "MARK_REASON" }, { ok: true }];

const SESSIONS = {
  "block-destructive-commands": {
    ...BYPASS,
    files: { "out/kept": "kept\n" },
    turns: [turn(bash("true && /bin/rm -f -R out/kept"), bash("echo 'rm -rf out' > out/mention"))],
  },
  "protect-main": {
    ...BYPASS,
    git: true,
    turns: [
      turn(
        bash("git commit -q --allow-empty -m on-main"),
        bash("touch out/forced; git -C . push -f origin topic"),
        bash(
          "git checkout -q -b topic && git -c user.name=dev -c user.email=dev@example.com commit -q --allow-empty -m on-topic",
        ),
        bash("git log --format=%s > out/log"),
      ),
    ],
  },
  "read-only-sql": {
    ...BYPASS,
    ...withPrograms({ psql: LOG_ARGUMENTS }),
    turns: [turn(bash('bin/psql -c "delete from users"'), bash('bin/psql -c "select 1"'))],
  },
  "prefer-ripgrep": {
    ...BYPASS,
    values: { PREFER: "MARK_RG" },
    turns: [
      turn(bash("grep -c hooks .claude/settings.json > out/direct"), bash("echo piped | grep piped > out/piped")),
    ],
  },
  "protect-files": {
    ...BYPASS,
    files: { ".env": "MARK_SECRET\n", "migrations/1.sql": "MARK_READABLE\n" },
    turns: [
      turn(
        read(".env"),
        bash("cat .env"),
        read("migrations/1.sql"),
        write("out/a.lock"),
        bash("echo x > out/b.lock"),
        write("out/free"),
      ),
    ],
  },
  "block-secrets-in-prompt": {
    turns: [{ prompt: `Deploy with ${sampleToken("ghp_")}` }, { prompt: "Deploy with the token in DEPLOY_TOKEN" }],
  },
  "stay-in-worktree": {
    ...BYPASS,
    git: true,
    files: { "~/other/old": "" },
    turns: [
      turn(
        write("/home/user/other/new"),
        bash("touch ../other/touched"),
        write("out/inside"),
        bash("ls ../other > out/other"),
      ),
    ],
  },
  "guard-mcp-writes": {
    ...BYPASS,
    values: { DECISION: "deny" },
    mcp: { notes: { list_notes: { text: "MARK_LISTED" }, delete_note: { text: "MARK_DELETED" } } },
    turns: [turn({ tool: "mcp__notes__delete_note", input: {} }, { tool: "mcp__notes__list_notes", input: {} })],
  },
  "tests-must-pass": { ...withPrograms({ npm: FAILS_TWICE }), turns: [turn()] },
  "tests-must-pass-uv": { ...withPrograms({ uv: 'exec python3 "$3"', pytest: FAILS_TWICE }), turns: [turn()] },
  // The recorder's model knows a judging request by the word JUDGE_PROMPT.
  "tests-must-pass-agent": {
    values: { TEST_COMMAND: "npm test # JUDGE_PROMPT" },
    judge: NOT_OK_THEN_OK,
    turns: [turn()],
  },
  "check-work-is-complete": { values: { DONE_MEANS: "JUDGE_PROMPT is met." }, judge: NOT_OK_THEN_OK, turns: [turn()] },
  "commit-before-task-done": {
    ...BYPASS,
    git: true,
    values: { FOLDER: "src" },
    files: { "src/app.ts": "", "start.sh": "touch src/MARK_DIRTY\n" },
    turns: [
      turn(
        { tool: "TaskCreate", input: { subject: "Add login", description: "Add the login form" } },
        bash("sh start.sh"),
        { tool: "TaskUpdate", input: { taskId: "1", status: "completed" } },
      ),
    ],
  },
  "teammate-quality-gate": {
    ...BYPASS,
    ...withPrograms({ npm: FAILS_TWICE }),
    env: { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: "1" },
    flags: ["--teammate-mode", "in-process"],
    turns: [{ ...turn(delegate({ name: "helper" })), waitSeconds: 5 }],
    unchecked: Object.fromEntries(
      ["events", "modelRequests", "subagentSaw", "out"].map((fact) => [fact, "simulated sessions have no agent teams"]),
    ),
  },
  "format-after-edit": {
    ...BYPASS,
    ...withPrograms({ npx: 'echo formatted > "$3"' }),
    turns: [turn(write("out/my app.ts"), write("out/notes.txt"))],
  },
  "lint-feedback": {
    ...BYPASS,
    ...withPrograms({ npx: "case $2 in *bad.ts) echo MARK_PROBLEM; exit 1;; *.ts) echo MARK_CLEAN;; esac" }),
    turns: [turn(write("out/bad.ts"), write("out/good.ts"))],
  },
  "background-tests": {
    ...BYPASS,
    ...withPrograms({ npm: "sleep 3; echo MARK_FAILED; exit 1" }),
    turns: [{ ...turn(write("out/app.ts")), waitSeconds: 6 }],
  },
  "redact-secrets": {
    ...BYPASS,
    files: { "a.txt": "MARK_BASH API_KEY=MARK_HIDDEN_A\n", "b.txt": "MARK_READ ghp_MARK_HIDDEN_IN_FILE\n" },
    turns: [turn(bash("cat a.txt"), read("b.txt"))],
  },
  "npm-to-pnpm": {
    ...BYPASS,
    ...withPrograms({ pnpm: LOG_ARGUMENTS }),
    turns: [turn(bash('PATH="$PWD/bin:$PATH"; npm install -D zod && npm ci'))],
  },
  "approve-safe-commands": {
    values: { SAFE: "touch" },
    turns: [{ ...turn(bash("touch out/approved"), bash("touch out/a && touch out/chained")), answer: "deny" }],
  },
  "git-state-at-start": {
    git: true,
    files: { "start.sh": "git checkout -q -b MARK_BRANCH\n" },
    ...BYPASS,
    turns: [turn(bash("sh start.sh")), { prompt: "/clear" }, turn()],
  },
  "remind-after-compaction": {
    values: { REMINDER: "It's MARK_REMINDER, not $(date)." },
    turns: [turn(), { prompt: "Once more" }, { prompt: "/compact" }, { prompt: "And the next one" }],
  },
  "session-variables": {
    ...BYPASS,
    values: { VARIABLES: 'STAGE=it\'s $HOME; "x"' },
    turns: [turn(bash("printenv STAGE > out/stage"))],
  },
  "brief-subagents": {
    values: { BRIEF: "MARK_BRIEF" },
    turns: [turn(delegate())],
  },
  "back-up-transcript": {
    ...BYPASS,
    turns: [
      { prompt: "Plan the login form" },
      { prompt: "Once more" },
      { prompt: "/compact" },
      turn(bash("grep -l 'Plan the login form' ~/.claude/transcript-backups/*.jsonl | wc -l > out/copies")),
    ],
  },
  "context-usage": {
    // The report holds no mark, so a second hook runs the same script and notes how the figure moves.
    files: {
      ".claude/settings.local.json": `${JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: "command", command: 'bash "$CLAUDE_PROJECT_DIR"/watch.sh' }] }] } })}\n`,
      "watch.sh": `now=$(.claude/hooks/context-usage.sh | grep -o 'about [0-9]*' | tr -dc 0-9)
[ "$now" -gt "$(cat last 2>/dev/null || echo 0)" ] && echo grew >> out/figure
echo "$now" > last
`,
    },
    turns: [
      turn(),
      { prompt: "Once more, and this time take care over the names" },
      { prompt: "And then the next one, with its tests" },
    ],
  },
  "log-commands": {
    ...BYPASS,
    turns: [turn(bash("exit 3"), bash("jq -r .command ~/.claude/commands.jsonl > out/log"))],
  },
  "audit-config-changes": {
    ...BYPASS,
    files: { ".claude/settings.local.json": "{}\n" },
    turns: [
      {
        editOutside: { ".claude/settings.local.json": '{"env":{"TOKEN":"t"},"permissions":{"allow":["WebSearch"]}}\n' },
        waitSeconds: 4,
      },
      turn(bash("jq -c 'del(.time)' ~/.claude/config-audit.jsonl > out/audit")),
    ],
  },
  "http-audit": {
    values: { URL: "http://127.0.0.1:8080/audit" },
    env: { AUDIT_TOKEN: "example" },
    http: { "/audit": {} },
    turns: [turn(bash("touch out/tool"))],
  },
  "agent-status": {
    files: {
      ".claude/settings.local.json": `${JSON.stringify({
        permissions: { allow: ["Bash(sh note.sh)"] },
        hooks: { Stop: [{ hooks: [{ type: "command", command: 'sleep 1; sh "$CLAUDE_PROJECT_DIR"/note.sh' }] }] },
      })}\n`,
      "note.sh": "cat ~/.claude/status/* >> out/status\n",
    },
    turns: [
      {
        ...turn(bash("sh note.sh"), bash("touch out/tool; sh note.sh"), bash("sh note.sh")),
        answerAfterSeconds: 1,
        waitSeconds: 2,
      },
    ],
  },
  "notify-macos": { ...withPrograms({ osascript: LOG_ARGUMENTS }), turns: waitingAtPrompt },
  "notify-linux": { ...withPrograms({ "notify-send": LOG_ARGUMENTS }), turns: waitingAtPrompt },
  "notify-terminal": {
    // The recorder sees no escape sequence, so a second hook keeps the script's answer.
    files: {
      ".claude/settings.local.json": `${JSON.stringify({
        hooks: {
          Notification: [
            {
              hooks: [
                { type: "command", command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/notify-terminal.sh > out/answer' },
              ],
            },
          ],
        },
      })}\n`,
    },
    turns: waitingAtPrompt,
  },
  "notification-sounds": { ...withPrograms({ afplay: LOG_ARGUMENTS }), turns: waitingAtPrompt },
};

/** Each case as the recorder takes it, with the recipe's files as they are now. */
export function recipeCases() {
  const sources = readSources();
  return Object.entries(SESSIONS).map(([name, { values, files, executable = [], ...session }]) => {
    const own = Object.entries(recipeWorkspace(recipeNamed(name), sources, values).files);
    return {
      name: `recipes/${name}`,
      files: { ...Object.fromEntries(own.map(([path, { text }]) => [path, text])), ...files },
      executable: [...own.filter(([, file]) => file.executable).map(([path]) => path), ...executable],
      ...session,
    };
  });
}

export const CASES_FILE = "e2e/conformance/cases/recipes.json";

export function setupOf({ observed, wording, ...setup }) {
  return setup;
}

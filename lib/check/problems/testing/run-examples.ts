import { bash, example, REFUSE, withBash, withCommand, withHandler, withNode, withPython, withScript } from "./setups";

const FAILS = "failed -> blocked";
const SILENT = "no-objection -> blocked";
const LOCKS = "blocked -> no-objection";
const specific = (fields, hookEventName = "PreToolUse") => ({ hookSpecificOutput: { hookEventName, ...fields } });
const DENY = specific({ permissionDecision: "deny", permissionDecisionReason: "no" });
const say = (answer) => `echo '${JSON.stringify(answer)}'`;
const answering = (event) => (answer) => withBash(say(answer), { event });
const NOTE = { "note.txt": "a\n" };
const fileGuard = (turn) => (matcher) =>
  withCommand(`grep -q note.txt && { ${REFUSE}; }; exit 0`, {
    matcher,
    files: NOTE,
    turns: [{ prompt: "Go on", ...turn }],
  });
const thenShell = (tool, command) => ({
  calls: [
    { tool, input: { file_path: "note.txt", ...(tool === "Write" && { content: "b" }) } },
    { tool: "Bash", input: { command } },
  ],
});

const LIBRARY = { files: { ".claude/hooks/lib.sh": `refuse() { ${REFUSE}; }`, ".claude/hooks/rules.py": "CODE = 2" } };

const slowSuite = (turn) =>
  withBash("npm test >&2 || echo 'The tests fail.'", {
    event: "Stop",
    turns: [{ prompt: "Go on", ...turn }],
    environment: { programs: [{ command: "npm test", exitCode: 0, seconds: 90 }] },
  });
const EDITS = { calls: [{ tool: "Write", input: { file_path: "a.ts", content: "a" } }] };

export const RUN_EXAMPLES = [
  example(
    "misspelt-command",
    (name) => withBash(`refuse() { ${REFUSE}; }\n${name}`),
    ["refuze", "refuse"],
    "failed -> blocked",
    "fix",
  ),
  example(
    "misspelt-command",
    (name) => withBash(`${name} -q rm && { ${REFUSE}; }; exit 0`),
    ["gerp", "grep"],
    "no-objection -> blocked",
    "fix",
  ),
  example("slow-stop-gate-without-edits", slowSuite, [{}, EDITS], "no-objection", "fix"),
  example(
    "missing-file",
    (name) => withBash(`source "$(dirname "$0")/${name}"\nrefuse`, LIBRARY),
    ["lbi.sh", "lib.sh"],
    FAILS,
  ),
  example(
    "missing-file",
    (name) => withPython(`from ${name} import CODE\nprint("no", file=sys.stderr)\nsys.exit(CODE)`, LIBRARY),
    ["rulez", "rules"],
    FAILS,
  ),
  example(
    "missing-file",
    (name) => withBash(`for n in ${name}; do source "\${0%/*}/$n.sh"; done 2>/dev/null\nrefuse\nexit 0`, LIBRARY),
    ["lbi", "lib"],
    SILENT,
  ),
  example("never-ends", (body) => withBash(`check() { ${body}; }\ncheck`), ["check", REFUSE], FAILS),
  example(
    "exit-before-flush",
    (end) =>
      withNode(`console.log(JSON.stringify(${JSON.stringify(DENY)}).replace("{", "{" + " ".repeat(3e5)));\n${end}`),
    ["process.exit(0);", ""],
    SILENT,
  ),
  example(
    "exit-2-outranks-the-answer",
    (code) => withBash(`${say(specific({ permissionDecision: "ask" }))}\nexit ${code}`),
    [2, 0],
    "blocked -> asks",
  ),
  example("exit-1-does-not-block", (code) => withBash(`echo no >&2\nexit ${code}`), [1, 2], FAILS, "fix"),
  example("exit-1-does-not-block", (code) => withCommand(`echo no >&2; exit ${code}`), [1, 2], FAILS, "fix"),
  example(
    "exit-1-does-not-block",
    (code) => withPython(`print("Blocked", file=sys.stderr)\nsys.exit(${code})`),
    [1, 2],
    FAILS,
    "fix",
  ),
  example(
    "exit-1-does-not-block",
    (code) => withBash(`grep -q sudo && { ${REFUSE}; }\necho "Blocked: use trash" >&2\nexit ${code}`),
    [1, 2],
    FAILS,
    "fix",
  ),
  example("sys-exit-with-a-message-exits-1", withPython, ["sys.exit('no')", "sys.exit(2)"], FAILS, "fix"),
  example("only-exit-2-blocks", (code) => withBash(`echo no >&2\nexit ${code}`), [3, 2], FAILS),
  example(
    "accidental-exit-2",
    (flags) => withBash(`grep ${flags} rm rules.txt${flags === "-qs" ? " || true" : ""}`),
    ["-q", "-qs"],
    LOCKS,
  ),
  example(
    "set-e-ends-the-script-early",
    (flag) => withBash(`set ${flag}\nhit=$(grep -o nothing)\n${REFUSE}`),
    ["-e", "-u"],
    FAILS,
    "fix",
  ),
  example(
    "last-test-becomes-the-exit-code",
    (end) => withBash(`grep -q nothing && exit 2${end}`),
    ["", "\nexit 0"],
    "failed -> no-objection",
    "fix",
  ),
  example(
    "long-inline-command",
    (times) => withCommand(`${"true; ".repeat(times)}${REFUSE}`),
    [40, 1],
    "blocked",
    "fix",
  ),
  example("script-crashed", withNode, ["throw new Error('no');", "process.exit(2);"], FAILS),
  example(
    "exit-2-swallowed-by-a-subshell",
    (call) => withBash(`check() { exit 2; }\n${call}\ntrue`),
    ["result=$(check)", "check"],
    SILENT,
  ),
  example(
    "shebang-interpreter-not-found",
    (path) => withScript(`#!${path}\n${REFUSE}\n`),
    ["/bash", "/bin/bash"],
    FAILS,
  ),
  example(
    "relative-path-inside-the-script",
    (folder) =>
      withBash(`grep -qf ${folder}rules.txt && exit 2; exit 0`, {
        files: { "rules.txt": "rm\n" },
        environment: { cwd: "src" },
      }),
    ["", '"$CLAUDE_PROJECT_DIR"/'],
    SILENT,
  ),
  example("hook-failed", withBash, ["cat missing.txt", "true"], "failed -> no-objection"),
  example(
    "jq-not-found",
    (uninstalled) => withBash('[ "$(jq -r .tool_name)" != Bash ] || exit 2', { environment: { uninstalled } }),
    [["jq"], []],
    SILENT,
  ),
  example(
    "program-not-found",
    (uninstalled) => withBash("grep -q rm && exit 2; exit 0", { environment: { uninstalled } }),
    [["grep"], []],
    SILENT,
  ),
  example("hook-timed-out", (timeout) => withHandler({ command: `sleep 5; ${REFUSE}`, timeout }), [1, 10], FAILS),

  example(
    "json-behind-other-output",
    (to) => withBash(`echo Checking${to}\n${say(DENY)}`),
    ["", " >&2"],
    SILENT,
    "fix",
  ),
  example("json-answer-inside-a-list", answering(), [[DENY], DENY], SILENT),
  example("json-answer-on-stderr", (to) => withBash(say(DENY) + to), [" >&2", ""], SILENT),
  example("answer-is-malformed-json", withBash, [`echo '{decision: block}'`, say(DENY)], FAILS),
  example(
    "python-prints-a-dict-not-json",
    (print) => withPython(`print(${print})`),
    ["{'decision': 'block'}", "json.dumps({'decision': 'block'})"],
    FAILS,
    "fix",
  ),
  example(
    "answer-lacks-hook-event-name",
    answering(),
    [{ hookSpecificOutput: { permissionDecision: "deny" } }, DENY],
    FAILS,
    "fix",
  ),
  example(
    "answer-names-another-event",
    answering(),
    [specific({ permissionDecision: "deny" }, "PostToolUse"), DENY],
    FAILS,
    "fix",
  ),
  example("answer-has-invalid-value", answering(), [{ decision: "deny" }, { decision: "block" }], FAILS, "fix"),
  example("answer-has-invalid-value", answering(), [specific({ permissionDecision: "block" }), DENY], FAILS, "fix"),
  example(
    "json-at-wrong-depth",
    answering(),
    [{ permissionDecision: "deny", permissionDecisionReason: "no" }, DENY],
    SILENT,
    "fix",
  ),
  example(
    "json-at-wrong-depth",
    (answer) => withNode(`console.log(JSON.stringify(${answer}));`, { event: "UserPromptSubmit" }),
    ['{ additionalContext: "hi" }', JSON.stringify(specific({ additionalContext: "hi" }, "UserPromptSubmit"))],
    "no-objection -> informed",
    "fix",
  ),
  example(
    "answer-field-not-for-this-event",
    answering("PostToolUse"),
    [specific({ permissionDecision: "deny" }, "PostToolUse"), { decision: "block", reason: "no" }],
    "no-objection -> informed",
  ),
  example("unknown-answer-field", answering(), [{ ok: false }, DENY], SILENT),
  example(
    "answer-field-ignored",
    answering(),
    [{ stopReason: "no" }, { continue: false, stopReason: "no" }],
    "no-objection -> halted",
  ),
  example(
    "rewrite-has-wrong-shape",
    (updatedInput) => answering()(specific({ updatedInput })),
    [{ description: "ls" }, { command: "ls" }],
    "blocked -> rewritten",
  ),
  example(
    "block-on-event-that-cannot-block",
    (body) => withBash(body, { event: "PermissionRequest" }),
    [REFUSE, say(specific({ decision: { behavior: "deny" } }, "PermissionRequest"))],
    SILENT,
  ),
  example("block-reason-on-stdout", (to) => withBash(`echo Use trash${to}\nexit 2`), ["", " >&2"], "blocked", "fix"),
  example("block-without-reason", withBash, ["exit 2", REFUSE], "blocked"),
  example(
    "text-nobody-reads",
    withBash,
    ["echo 'Warning: that is risky'", say({ systemMessage: "That is risky" })],
    "no-objection -> warned",
  ),
  example(
    "output-over-the-cap",
    (count) => withBash(`seq ${count}`, { event: "UserPromptSubmit" }),
    [5000, 5],
    "informed",
  ),

  example(
    "guard-blocks-a-mention",
    (start) =>
      withBash(`jq -r .tool_input.command | grep -q '${start}npm publish' && { ${REFUSE}; }\nexit 0`, {
        payload: bash("echo 'never npm publish'"),
      }),
    ["", "^"],
    LOCKS,
  ),
  example(
    "edit-guard-misses-bash",
    fileGuard(thenShell("Write", "echo b >> note.txt")),
    ["Edit|Write", "Edit|Write|Bash"],
    "blocked",
  ),
  example("read-guard-misses-bash", fileGuard(thenShell("Read", "cat note.txt")), ["Read", "Read|Bash"], "blocked"),
  example(
    "at-mention-skips-read-guard",
    (prompt) => fileGuard({ prompt })("Read"),
    ["Explain @note.txt", "Explain the note"],
    "never-started",
  ),
];

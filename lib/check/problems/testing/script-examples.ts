import {
  bash,
  example,
  REFUSE,
  SCRIPT,
  START,
  withBash,
  withCommand,
  withGroups,
  withHandler,
  withNode,
  withPython,
  withScript,
  withSettings,
} from "./setups";

const GUARD = `#!/bin/bash\n${REFUSE}\n`;
const READ = 'input=$(cat)\ncommand=$(jq -r .tool_input.command <<< "$input")';
const FAILS = "failed -> blocked";
const SILENT = "no-objection -> blocked";
const LOCKS = "blocked -> no-objection";
const STOP = { event: "Stop" };
const WRITE = {
  matcher: "Write",
  payload: { hook_event_name: "PreToolUse", tool_name: "Write", tool_input: { file_path: ".env", content: "" } },
};

const starting = (command) => withScript(GUARD, { handler: { command } });
const spawning = (handler) => withScript(GUARD, { handler });
const hookOn = (command) => [{ hooks: [{ type: "command", command }] }];
const greps = (source) => `${source} | grep -q rm && { ${REFUSE}; }; exit 0`;

export const SCRIPT_EXAMPLES = [
  ...["", "async "].map((kind) =>
    example(
      "return-value-is-not-the-exit-code",
      (end) => withNode(`${kind}function main() { console.error("no"); ${end}; }\nmain();`),
      ["return 2", "process.exit(2)"],
      SILENT,
      "fix",
    ),
  ),
  example("empty-script", withScript, ["", GUARD], SILENT),
  example(
    "here-document-takes-stdin",
    ([before, after]) => withBash(`python3 ${before}import json, sys\njson.load(sys.stdin)\nsys.exit(2)${after}`),
    [
      ["- <<'EOF'\n", "\nEOF"],
      ["-c '", "'"],
    ],
    FAILS,
  ),
  example(
    "unfinished-condition",
    (start) => withBash(`${start}{ ${REFUSE}; }\nexit 0`),
    ["# A condition is unfinished, so it never holds. Name the program.\nfalse && ", ""],
    "no-objection -> blocked",
  ),
  example(
    "differs-between-machines",
    (lower) => withBash(`name=RM\n[ "${lower}" = rm ] && { ${REFUSE}; }\nexit 0`),
    ["${name,,}", "$(echo $name | tr A-Z a-z)"],
    SILENT,
    "fix",
  ),
  example(
    "unquoted-placeholder",
    starting,
    [`$CLAUDE_PROJECT_DIR/${SCRIPT}`, `"\${CLAUDE_PROJECT_DIR}/${SCRIPT}"`],
    FAILS,
    "fix",
  ),
  example("path-not-portable", starting, [`/home/user/project/${SCRIPT}`, START], FAILS, "fix"),
  example(
    "path-not-portable",
    (command) => withCommand(command, { files: { [`~/${SCRIPT}`]: GUARD }, environment: { otherHome: "/Users/ana" } }),
    [`/Users/ana/${SCRIPT}`, `"$HOME"/${SCRIPT}`],
    FAILS,
    "fix",
  ),
  example("relative-script-path", starting, [SCRIPT, `cd "$CLAUDE_PROJECT_DIR" && ${SCRIPT}`], FAILS, "fix"),
  example(
    "relative-script-path",
    spawning,
    [
      { command: "bash", args: [SCRIPT] },
      { command: "bash", args: [`\${CLAUDE_PROJECT_DIR}/${SCRIPT}`] },
    ],
    FAILS,
    "fix",
  ),
  example("backslashes-in-path", starting, [SCRIPT.replaceAll("/", "\\"), START], FAILS, "fix"),
  example("missing-script", starting, ['"$CLAUDE_PROJECT_DIR"/hooks/guard.sh', START], FAILS, "fix"),
  example("plugin-root-outside-plugin", starting, [`"$CLAUDE_PLUGIN_ROOT"/${SCRIPT}`, START], FAILS),
  example(
    "script-not-executable",
    (executable) => withScript({ text: GUARD, executable }),
    [false, true],
    FAILS,
    "fix",
  ),
  example("crlf-line-endings", withScript, [GUARD.replaceAll("\n", "\r\n"), GUARD], FAILS, "fix"),
  example(
    "shebang-not-first",
    (lead) => withScript(`${lead}#!/bin/bash\n[[ -n x ]] || exit 0\n${REFUSE}\n`),
    ["\n", ""],
    SILENT,
    "fix",
  ),
  example(
    "missing-shebang",
    (top) => withCommand('"$CLAUDE_PROJECT_DIR"/a.py', { files: { "a.py": `${top}len("x")\n` } }),
    ["", "#!/usr/bin/env python3\n"],
    LOCKS,
    "fix",
  ),
  example(
    "exec-form-with-words-in-command",
    spawning,
    [
      { command: `bash ${START}`, args: [] },
      { command: `\${CLAUDE_PROJECT_DIR}/${SCRIPT}`, args: [] },
    ],
    FAILS,
    "fix",
  ),
  example(
    "exec-form-does-not-expand-variables",
    (root) => spawning({ command: "bash", args: [`${root}/${SCRIPT}`] }),
    ["$CLAUDE_PROJECT_DIR", "${CLAUDE_PROJECT_DIR}"],
    FAILS,
    "fix",
  ),
  example(
    "empty-command",
    (hooks) => withGroups([{ hooks }]),
    [hookOn("")[0].hooks, []],
    "failed -> never-started",
    "fix",
  ),
  example("or-true-hides-the-block", starting, [`${START} || true`, START], SILENT, "fix"),
  example("quotes-keep-the-path-from-expanding", starting, [`'$CLAUDE_PROJECT_DIR/${SCRIPT}'`, START], FAILS, "fix"),
  example(
    "return-value-is-not-the-exit-code",
    (call) => withPython(`def main():\n    return 2\n${call}`),
    ["main()", "sys.exit(main())"],
    SILENT,
    "fix",
  ),
  example(
    "payload-text-split-at-spaces",
    (mark) => withCommand(`[ ${mark}$(jq -r .tool_input.file_path)${mark} != /a ] || exit 0; exit 2`, WRITE),
    ["", '"'],
    SILENT,
  ),
  example(
    "payload-field-does-not-exist",
    (name) =>
      withCommand(`python3 -c "import json,sys; d=json.load(sys.stdin); sys.exit(2 if d.get('${name}') else 0)"`),
    ["params", "tool_input"],
    SILENT,
    "fix",
  ),
  example(
    "payload-field-does-not-exist",
    (name) => withNode(`const { ${name} } = JSON.parse(require("fs").readFileSync(0));\nif (${name}) process.exit(2);`),
    ["params", "tool_input"],
    SILENT,
  ),
  example(
    "variable-does-not-exist",
    (source) => withCommand(`bash -c '${greps(source)}'`),
    ['echo "$TOOL_INPUT"', "cat"],
    SILENT,
    "fix",
  ),
  example("later-command-hides-the-exit-code", starting, [`${START} | tee -a log`, `${START} >> log`], SILENT),
  example(
    "jq-output-keeps-its-quotes",
    (flag) => withBash(`tool=$(jq ${flag}.tool_name)\n[ "$tool" != Bash ] || exit 2`),
    ["", "-r "],
    SILENT,
    "fix",
  ),
  example(
    "file-path-compared-with-a-relative-path",
    (path) => withBash(`[[ $(jq -r .tool_input.file_path) != ${path} ]] || exit 2`, WRITE),
    [".env", "*/.env"],
    SILENT,
  ),
  example(
    "file-path-compared-with-a-relative-path",
    (test) => withPython(`if json.load(sys.stdin)["tool_input"]["file_path"]${test}:\n    sys.exit(2)`, WRITE),
    [' == ".env"', '.endswith("/.env")'],
    SILENT,
  ),
  example(
    "boolean-compared-with-a-capital",
    (word) =>
      withBash(`[ "$(jq -r .stop_hook_active)" = ${word} ] && exit 0\n${REFUSE}`, {
        ...STOP,
        payload: { hook_event_name: "Stop", stop_hook_active: true },
      }),
    ["True", "true"],
    LOCKS,
    "fix",
  ),
  example(
    "placeholder-is-never-filled-in",
    (value) => withCommand(greps(`echo "${value}"`)),
    ["{{tool.input.command}}", "$(jq -r .tool_input.command)"],
    SILENT,
  ),
  example(
    "script-run-by-a-shell",
    (program) => withCommand(`${program} "$CLAUDE_PROJECT_DIR"/a.py`, { files: { "a.py": 'len("x")\n' } }),
    ["bash", "python3"],
    LOCKS,
  ),
  example(
    "grep-does-not-know-backslash-d",
    (digit) => withBash(`grep -qE 'kill ${digit}' && exit 2; exit 0`, { payload: bash("kill 1") }),
    ["\\d", "[0-9]"],
    SILENT,
    "fix",
  ),
  example("payload-expected-as-an-argument", (source) => withBash(greps(source)), ['echo "$1"', "cat"], SILENT),
  example(
    "payload-field-does-not-exist",
    (name) => withCommand(greps(`jq -r .tool_input.${name}`)),
    ["cmd", "command"],
    SILENT,
    "fix",
  ),
  example("stderr-redirect-hides-the-reason", starting, [`${START} 2>&1`, START], "blocked", "fix"),
  example("async-hook-cannot-block", withHandler, [{ async: true }, {}], "informed -> blocked", "fix"),
  example(
    "bash-syntax-in-sh",
    withCommand,
    [`[[ -n 'x' ]] && exit 2; exit 0`, `[ -n 'x' ] && exit 2; exit 0`],
    SILENT,
    "fix",
  ),
  example("bash-syntax-in-sh", (shell) => withScript(`#!/bin/${shell}\nnames=(a b)\n`), ["sh", "bash"], LOCKS, "fix"),
  example(
    "echo-mangles-json-in-sh",
    (print) => withCommand(greps(`input=$(cat); ${print} "$input" | jq -r .tool_input.command`)),
    ["echo", "printf %s"],
    SILENT,
    "fix",
  ),
  example("shell-syntax-error", withBash, ["if true; then\n  exit 0", "if true; then\n  exit 0\nfi"], LOCKS),
  example(
    "commonjs-in-es-module",
    (type) =>
      withCommand('node "$CLAUDE_PROJECT_DIR"/guard.js', {
        files: { "package.json": JSON.stringify({ type }), "guard.js": 'require("os");\nprocess.exit(2);\n' },
      }),
    ["module", "commonjs"],
    FAILS,
    "fix",
  ),
  example(
    "sys-executable-under-uv",
    (command) =>
      withScript(
        `#!/usr/bin/env -S uv run --script\nimport subprocess, sys\nif subprocess.run(${command}).returncode:\n    sys.exit(2)\n`,
        { environment: { programs: [{ command: "pytest", exitCode: 0 }] } },
      ),
    ['[sys.executable, "-m", "pytest"]', '["pytest"]'],
    LOCKS,
  ),

  example(
    "variable-does-not-exist",
    (source) => withCommand(greps(source)),
    ['echo "$CLAUDE_TOOL_INPUT"', "jq .tool_input"],
    SILENT,
    "fix",
  ),
  example(
    "variable-does-not-exist",
    (name) => withBash(`[ -z "\${${name}}" ] || exit 2`),
    ["CLAUDE_SESSION_ID", "CLAUDE_CODE_SESSION_ID"],
    SILENT,
    "fix",
  ),
  example(
    "variable-does-not-exist",
    (set) => withBash(`input=$(cat)\n${set}[ "$TOOL_NAME" != Bash ] || exit 2`),
    ["", "TOOL_NAME=Bash\n"],
    SILENT,
    "fix",
  ),
  example(
    "variable-does-not-exist",
    (value) => withPython(`import os\nif ${value}:\n    sys.exit(2)`),
    ['os.environ.get("CLAUDE_TOOL_NAME")', 'json.load(sys.stdin)["tool_name"]'],
    SILENT,
  ),
  example(
    "env-file-not-on-this-event",
    (event) => withBash('echo "export A=1" >> "$CLAUDE_ENV_FILE"', { event }),
    ["UserPromptSubmit", "SessionStart"],
    "failed -> never-started",
  ),
  example(
    "env-file-variable-does-not-reach-hooks",
    (env) =>
      withSettings({
        env,
        hooks: {
          SessionStart: hookOn('echo "export STAGE=live" >> "$CLAUDE_ENV_FILE"'),
          PreToolUse: hookOn('[ "$STAGE" != live ] || exit 2'),
        },
      }),
    [undefined, { STAGE: "live" }],
    SILENT,
  ),
  example(
    "payload-field-does-not-exist",
    (path) => withCommand(greps(`jq -r '${path}'`)),
    [".params.command", ".tool_input.command // .params.command"],
    SILENT,
    "fix",
  ),
  example(
    "payload-field-does-not-exist",
    (name) => withBash(`jq -r .tool_input.${name} | grep -q env && exit 2\nexit 0`, WRITE),
    ["path", "file_path"],
    SILENT,
    "fix",
  ),
  example(
    "payload-field-does-not-exist",
    (read) => withPython(`event = json.load(sys.stdin)\nif "rm" in event${read}:\n    sys.exit(2)`),
    ['.get("command", "")', '["tool_input"]["command"]'],
    SILENT,
    "fix",
  ),
  example(
    "payload-field-does-not-exist",
    (name) =>
      withNode(
        `const event = JSON.parse(require("fs").readFileSync(0, "utf8"));\nif (event.${name} === "Bash") process.exit(2);`,
      ),
    ["toolName", "tool_name"],
    SILENT,
    "fix",
  ),
  example(
    "post-tool-use-never-sees-a-failed-command",
    (path) => withCommand(`jq -r ${path} > log`, { event: "PostToolUse" }),
    [".tool_response.exit_code", ".tool_response.stdout"],
    "no-objection",
  ),
  example(
    "stdin-read-twice",
    (first) => withBash(`${first}\n${greps("jq -r .tool_input.command")}`),
    ["tool=$(jq -r .tool_name)", "tool=$(echo {} | jq -r .name)"],
    SILENT,
    "fix",
  ),
  example(
    "stdin-read-twice",
    (feed) => withBash(`input=$(cat)\n${greps(`${feed}jq -r .tool_input.command`)}`),
    ["", 'echo "$input" | '],
    SILENT,
    "fix",
  ),
  example(
    "dev-stdin-cannot-be-opened",
    (from) => withBash(greps(`jq -r .tool_input.command${from}`)),
    [" < /dev/stdin", ""],
    SILENT,
    "fix",
  ),
  example(
    "dev-stdin-cannot-be-opened",
    (from) => withNode(`require("fs").readFileSync(${from}, "utf8");\nprocess.exit(2);`),
    ["'/dev/stdin'", "0"],
    FAILS,
    "fix",
  ),
  example(
    "dev-stderr-cannot-be-opened",
    (to) => withBash(`echo no ${to} && exit 2`),
    ["> /dev/stderr", ">&2"],
    FAILS,
    "fix",
  ),
  example(
    "dev-stdout-cannot-be-opened",
    (to) => withBash(`echo '{"decision": "block"}' ${to}`),
    ["> /dev/stdout", ""],
    FAILS,
    "fix",
  ),
  example(
    "unquoted-payload-text",
    (word) => withBash(`${READ}\n[ ${word} != ls ] || exit 0\nexit 2`),
    ["$command", '"$command"'],
    SILENT,
    "fix",
  ),
  example(
    "payload-text-run-as-code",
    (call) => withBash(`path=$(jq -r .tool_input.file_path)\n${call} || exit 0\nexit 2`, WRITE),
    ['sh -c "test -n $path"', `sh -c 'test -n "$1"' sh "$path"`],
    SILENT,
  ),
  example(
    "hand-built-json",
    (print) => withBash(`${READ}\n${print}`),
    [
      'cat <<EOF\n{"decision": "block", "reason": "refused: $command"}\nEOF',
      `jq -n --arg c "$command" '{decision: "block", reason: $c}'`,
    ],
    FAILS,
    "fix",
  ),
  example(
    "hand-built-json",
    (print) => withBash(`${READ}\n${print}`),
    [
      'echo "{\\"decision\\": \\"block\\", \\"reason\\": \\"$command\\"}"',
      `echo '{"decision": "block", "reason": "no"}'`,
    ],
    FAILS,
    "fix",
  ),
  example(
    "stop-hook-without-loop-guard",
    (guard) => withBash(`${guard}${REFUSE}`, STOP),
    ["", "jq -e .stop_hook_active > /dev/null && exit 0\n"],
    LOCKS,
    "fix",
  ),
  example(
    "stop-hook-without-loop-guard",
    (when) => withPython(`event = json.load(sys.stdin)\nif ${when}:\n    sys.exit(2)`, STOP),
    ["True", 'not event["stop_hook_active"]'],
    LOCKS,
    "fix",
  ),
  example(
    "exit-in-pipeline-subshell",
    withBash,
    [
      `jq -r .tool_name | while read -r name; do ${REFUSE}; done\nexit 0`,
      `while read -r name; do ${REFUSE}; done < <(jq -r .tool_name)\nexit 0`,
    ],
    SILENT,
    "fix",
  ),
  example(
    "script-too-large-to-check",
    (size) => withNode(`process.exit(2);${" ".repeat(size)}`),
    [300_000, 1],
    "blocked",
  ),
  example(
    "bare-except-swallows-exit",
    (caught) => withPython(`try:\n    sys.exit(2)\nexcept${caught}:\n    sys.exit(0)`),
    ["", " ValueError"],
    SILENT,
    "fix",
  ),
  example(
    "allow-used-as-no-objection",
    (check) =>
      withBash(
        `${READ}\n[[ $command != *DROP* ]] || exit 2\n${check}echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'`,
        { payload: bash("make deploy") },
      ),
    ["", "[[ $command == ls ]] || exit 0\n"],
    "allowed -> no-objection",
    "fix",
  ),
];

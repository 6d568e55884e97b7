import { hookRunsIn } from "@/lib/claude/session/trace";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { findProblems } from "@/lib/check/problems/find-problems";
import {
  run,
  SCRIPT,
  withBash,
  withCommand,
  withHandler,
  withPython,
  withScript,
} from "@/lib/check/problems/testing/setups";
import { currentRun } from "../rows";
import { runRow } from "../table";
import { portableFix } from "./fix";
import { NEWER_PYTHON } from "./newer-python";

const found = (workspace) => findProblems(workspace).filter(({ rule }) => rule === "differs-between-machines");
const unreached = (body) => withBash(`if [ -n "$1" ]; then\n${body}\nfi`);

describe("a line that no run reaches", () => {
  it.each([
    ["mapfile -t a < list", "mapfile"],
    ["declare -A seen", "declare -A"],
    ['echo "${1,,}"', "bad substitutions"],
    ["make |& tee log", "syntax error"],
    ["case $1 in a) : ;& b) : ;; esac", "syntax error"],
    ['set -u; a=(); ls "${a[@]}"', "empty array"],
    ["timeout 5 make", "no `timeout`"],
    ["timeout 5 make || exit 2", "no `timeout`"],
    ["timeout 5 make || true", "no `timeout`"],
    ["command -v jq >/dev/null && tac log", "no `tac`"],
    ["grep -qP 'a(?=b)' log || exit 0", "-P"],
    ["grep -qP 'a(?=b)' log || notify", "-P"],
    ["now=$(date -d yesterday +%s)", "-d"],
    ["sed -i s/a/b/ file", "backup"],
    ["sed -i '' s/a/b/ file", "Only the `sed` of macOS"],
    ["sed 's/\\s*$//' file", "`\\s`"],
    ["re='rm\\s'; [[ $1 =~ $re ]]", "`\\s`"],
    ["find . -printf %p", "-printf"],
    ["jq -r --arg a b '.name | trim' file", "trim"],
    ["/bin/grep a file", "/usr/bin/grep"],
  ])("is reported: %s", (body, says) => {
    const problems = found(unreached(body));
    expect(problems).toMatchObject([{ severity: "warning", line: 3, title: expect.stringContaining(says) }]);
  });

  it.each([
    "if command -v timeout >/dev/null; then timeout 5 make; else make; fi",
    "command -v flock >/dev/null || exit 0\nflock 9",
    'if [ "$(uname)" = Darwin ]; then sed -i "" s/a/b/ f; else sed -i s/a/b/ f; fi',
    'case "$OSTYPE" in linux*) notify-send hi ;; darwin*) osascript -e beep ;; esac',
    'os=$(uname -s)\n[ "$os" = Linux ] && date -d now',
    'case $(uname) in Linux) gnu=1 ;; esac\nif [ -n "$gnu" ]; then tac f; fi',
    'on_linux() { [ "$(uname)" = Linux ]; }\ngnu() { nproc; }\nif on_linux; then gnu; fi',
    "((BASH_VERSINFO[0] >= 4)) || exit 1\ndeclare -A seen",
    "t=$(stat -c %Y f 2>/dev/null || stat -f %m f)",
    "t=$(date -d now +%s 2>/dev/null) || t=0",
    "n=$(nproc 2>/dev/null || echo 4)",
    "tac f 2>/dev/null || tail -r f",
    "if date -d now >/dev/null 2>&1; then date -d now; else date -v-1d; fi",
    "if sed --version >/dev/null 2>&1; then sed -i s/a/b/ f; fi",
    "notify-send done 2>/dev/null || true",
    'timeout() { shift; "$@"; }\ntimeout 5 make',
    'echo "use timeout or mapfile" # grep -P',
    'set -u; a=(); [ ${#a[@]} -gt 0 ] && ls "${a[@]}"',
    'wc -l < f; echo "${BASHPID:-$$}"; grep -E "a\\s+b" f; sed -i.bak s/a/b/ f; /usr/sbin/sysctl -n hw.ncpu',
    'grep "$@" f; date "+%s"; head -5 f; xargs -0 -n1 rm -f; /bin/bash -c :; /usr/bin/env ls; sed -n "$1p" f',
  ])("is let be where the script provides for it: %s", (body) => {
    expect(found(unreached(body))).toEqual([]);
  });

  it("is one problem however often it is used, below a real fault", () => {
    const problems = findProblems(withBash("tac a\ntac b\necho $CLAUDE_TOOL_INPUT"));
    expect(problems.map(({ rule }) => rule)).toEqual(["variable-does-not-exist", "differs-between-machines"]);
    expect(problems[1].consequence).toContain("Also on line 3.");
  });

  it("hints at a test of the tool's path that backslashes defeat, and at no other slash", () => {
    const read = "path=$(jq -r .tool_input.file_path)\nLOG='~/logs/a'";
    expect(found(withBash(`${read}\ncase $path in\n*/secrets/*) exit 2 ;;\nesac`))).toMatchObject([
      { severity: "hint", line: 5 },
    ]);
    expect(found(withBash(`${read}\n[[ $LOG == '~/'* ]] && exit 0`))).toEqual([]);
  });

  it("follows the interpreter", () => {
    const environment = { platform: "macos", homebrew: true };
    const body = "declare -A a; timeout 1 true";
    expect(found(withScript(`#!/usr/bin/env bash\n${body}`, { environment }))).toEqual([]);
    expect(found(withBash(body, { environment }))).toHaveLength(1);
    expect(found(withScript("#!/usr/bin/env -S uv run --script\nimport tomllib"))).toEqual([]);
  });

  it("is found in Python, unless the script tries it first", () => {
    expect(found(withPython("def f():\n    import tomllib"))).toMatchObject([{ line: 4 }]);
    expect(found(withPython("match sys.argv:\n    case []:\n        pass"))).toMatchObject([{ line: 3 }]);
    expect(found(withPython("try:\n    import tomllib\nexcept ImportError:\n    pass\nmatch = 1"))).toEqual([]);
  });

  it("has the releases of the machine's own Python", () => {
    const [names] = readFileSync("lib/machine/python/inside/_additions.py", "utf8").split("KEYWORDS");
    for (const [name, [since]] of [...NEWER_PYTHON].slice(2))
      expect(names.split(`${since}: """`)[1].split('"""')[0].split(/\s+/)).toContain(name);
  });
});

describe("a portable spelling", () => {
  const printed = async (workspace, platform) => {
    const there = { ...workspace, environment: { ...workspace.environment, platform } };
    return hookRunsIn((await run(there, workspace.event)).steps).map(({ process }) => [
      process.exitCode,
      process.stdout,
    ]);
  };

  it.each([
    ...[
      "mapfile -t a < <(printf 'x y\\n\\nz') && printf '<%s>' \"${a[@]}\"",
      'a="Rm -RF"; echo "${a,,}" ${a^^}',
      "ls nothing |& grep -c nothing",
      "echo a &>> log; cat log",
      'set -u; a=(); echo x "${a[@]}"',
      "set -e\n[[ a == b ]]\necho reached",
      'a=(x y); echo "${a[-1]}"',
      'a=abc; echo "${a:0:-1}"',
      "a=; [[ -v a && ! -v b ]] && echo set",
      "seq 3 | tac",
      "timeout 5 echo a",
      "echo 'rm  1' | grep -cP '^rm\\s+\\d$'",
      "echo 'a b' | sed 's/\\s/-/'",
      "re='a\\sb'; [[ 'a b' =~ $re ]] && echo yes",
      'mkdir d; echo a > d/f; f=d/f; sed -i s/a/b/ "$f"; cat d/*',
      '[ "$(seq 2 | wc -l)" = 2 ] && echo two',
      "echo a | /bin/grep a",
    ].map((body) => [body, withBash(body)]),
    ["an inline command", withCommand("seq 3 | tac")],
    ["a first line", withScript("#!/usr/bin/bash\necho a")],
    ["an annotation", withPython("def f(a: int | None): pass\nprint(1)")],
    ["datetime.UTC", withPython("import datetime\nprint(datetime.UTC)")],
  ])("does on a Mac and on Linux what Linux did: %s", async (_, workspace) => {
    const { cells } = await runRow(workspace, currentRun(workspace), run);
    const mended = portableFix(workspace, cells[1].causes[0]).apply();
    const meant = await printed(workspace, "linux");
    expect(await printed(mended, "linux")).toEqual(meant);
    expect(await printed(mended, "macos")).toEqual(meant);
    expect(found(mended)).toEqual([]);
  });

  it.each(["grep -P 'a(?=b)' f", "grep -oP 'a\\Kb' f", 'grep -P "$1" f', "mapfile -d , a", "sed -i s/a/b/ *.md"])(
    "is not offered for %s",
    (body) => expect(found(withBash(body)).map(({ fix }) => fix)).toEqual([undefined]),
  );
});

describe("a hook on Windows that no run reaches", () => {
  const on = (windows) => ({ environment: { platform: "windows", windows } });
  it.each([
    [".cmd", withHandler({ command: "npx", args: ["prettier"] }, on())],
    ["`#!` line", withScript("#!/bin/sh\n", { ...on(), handler: { command: SCRIPT, args: [] } })],
    ["Store's stub", withCommand("python3 -c pass", on())],
    ["Store's stub", withHandler({ command: "python3", args: ["-c", "pass"] }, on())],
    ["Store's stub", withPython("pass", on())],
    ["Store's stub", withBash("command -v python3 && python3 -c pass", on())],
    ["is empty", withHandler({ command: "& $CLAUDE_PROJECT_DIR/a.ps1", shell: "powershell" }, on())],
    ["Without Git Bash", withCommand("true", on({ gitBash: false }))],
    ["no `jq`", withBash("jq .cwd", on({ jq: "absent" }))],
  ])("is reported: %s", (says, workspace) => {
    expect(found(workspace)).toMatchObject([{ severity: "warning", title: expect.stringContaining(says) }]);
  });

  it("is passed over where the machine or the script provides, or nobody uses Windows", () => {
    expect(found(withPython("pass", on({ storeStub: false })))).toEqual([]);
    expect(found(withBash("command -v jq || exit 2; jq .cwd", on({ jq: "absent" })))).toEqual([]);
    expect(found(withPython("pass"))).toEqual([]);
    expect(found(withHandler({ command: "npx", args: [] }))).toMatchObject([{ severity: "hint" }]);
  });
});

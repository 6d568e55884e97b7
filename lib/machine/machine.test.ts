import { describe, expect, test } from "vitest";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { createMachine } from "./machine";
import { nodeHost } from "./node-host";

const PROJECT = DEFAULT_ENVIRONMENT.projectDir;
const HOOK = `${PROJECT}/hook.sh`;

function run(
  script,
  { environment = {}, files = {}, argv = ["/bin/sh", "-c", "./hook.sh"], timeoutSeconds = 60 } = {},
) {
  const hook = { text: `#!/bin/bash\n${script}\n`, executable: true };
  const setup = { files: { "hook.sh": hook, ...files }, environment: { ...DEFAULT_ENVIRONMENT, ...environment } };
  return createMachine(setup, nodeHost).run({ argv, cwd: PROJECT, env: {}, stdin: "{}", timeoutSeconds });
}

describe("what a run reports", () => {
  test("each command with its line, and the line that decided the exit", async () => {
    const result = await run("trap 'true' EXIT\nif false; then\n  exit 1\nfi\nexit 2");
    const traced = result.commands
      .filter(({ file }) => file === HOOK)
      .map(({ line, text, exitCode }) => [line, text, exitCode]);
    expect(traced).toEqual([
      [2, "trap 'true' EXIT", 0],
      [3, "false", 1],
      [6, "exit 2", 2],
      [2, "true", 0],
    ]);
    expect(result.exitedAt).toEqual({ file: HOOK, line: 6 });
  });

  test("the failing line inside a function under set -e", async () => {
    expect((await run("set -e\nf() {\n  false\n}\nf")).exitedAt).toEqual({ file: HOOK, line: 4 });
  });

  test("the `if` that took no branch, and not a line of the library that it asked", async () => {
    const files = { "lib.sh": { text: "holds() {\n  return 1\n}\n" } };
    const { exitedAt } = await run("source ./lib.sh\nif holds; then\n  exit 2\nfi", { files });
    expect(exitedAt).toEqual({ file: HOOK, line: 3 });
  });

  test("no line when the inline command hides the script's exit code", async () => {
    expect((await run("exit 2", { argv: ["sh", "-c", "./hook.sh || true"] })).exitedAt).toBeUndefined();
  });

  test("files created, changed and deleted, but not those put back", async () => {
    const files = { a: { text: "1" }, b: { text: "2" } };
    const { changedFiles } = await run("printf 3 > a; mv b c; touch /tmp/t; rm /tmp/t", { files });
    expect(changedFiles).toEqual([
      { path: `${PROJECT}/a`, before: "1", after: "3" },
      { path: `${PROJECT}/b`, before: "2" },
      { path: `${PROJECT}/c`, after: "2" },
    ]);
  });

  test("why a program could not start", async () => {
    expect((await run("", { argv: ["./none.sh"] })).spawnError).toBe("ENOENT");
    expect((await run("", { argv: ["./a"], files: { a: { text: "" } } })).spawnError).toBe("EACCES");
  });
});

describe("the hook's surroundings", () => {
  test("its streams are sockets, which cannot be opened by name", async () => {
    const { stderr, stdout } = await run("cat /dev/stdin; echo lost > /dev/stderr; cat");
    expect(stderr).toBe(
      "cat: /dev/stdin: No such device or address\n./hook.sh: line 2: /dev/stderr: No such device or address\n",
    );
    expect(stdout).toBe("{}");
  });

  test("it runs as an ordinary user", async () => {
    expect((await run("echo a >> /var/log/hook.log")).stderr).toContain("Permission denied");
  });

  test.each(["cat /etc/os-release", "[ -f /etc/passwd ]"])("%s says that a real machine may differ", async (script) => {
    expect((await run(script)).caveats).toMatchObject([{ line: 2, message: expect.stringContaining("has no /etc/") }]);
  });

  test("a setting decides what /bin/sh is", async () => {
    const argv = ["/bin/sh", "-c", "[[ -n x ]]"];
    expect(await run("", { argv })).toMatchObject({ exitCode: 127, caveats: [] });
    expect((await run("", { argv, environment: { sh: "bash" } })).exitCode).toBe(0);
  });
});

describe("time", () => {
  test("sleeping moves the clock and trips the timeout", async () => {
    expect(await run("sleep 30; echo $SECONDS")).toMatchObject({ seconds: 30, stdout: "30\n", timedOut: false });
    expect(await run("echo a; sleep 90; echo b")).toMatchObject({
      seconds: 60,
      stdout: "a\n",
      timedOut: true,
      caveats: [],
    });
  });

  test("background jobs overlap", async () => {
    expect((await run("sleep 20 & sleep 30 & wait")).seconds).toBe(30);
  });

  test.each([
    ["(sleep 3; echo c) & (sleep 1; echo b) & echo a; wait", "a\nb\nc\n"],
    ["x=$( (sleep 1; echo late) & echo early); echo $x", "early late\n"],
    ["timeout 1 sh -c 'echo a; sleep 3; echo b'; echo $?", "a\n124\n"],
    ["sleep 5 & kill $(jobs -p); wait $!; echo $?", "143\n"],
  ])("%s runs in the clock's order", async (script, stdout) => {
    expect((await run(script)).stdout).toBe(stdout);
  });

  test("a job that outlives the hook is heard for half a second, and still changes files", async () => {
    const result = await run("(sleep 0.2; echo soon; sleep 5; touch late; echo late) &\nexit 2");
    expect(result).toMatchObject({
      exitCode: 2,
      stdout: "soon\n",
      seconds: 0.5,
      changedFiles: [{ path: `${PROJECT}/late` }],
    });
  });
});

describe("outside programs", () => {
  const programs = [
    { command: "npm", exitCode: 0 },
    { command: "npm test", exitCode: 1, stdout: "failed\n", seconds: 3 },
  ];

  test("a missing one is not found, with a caveat at its line", async () => {
    const result = await run("true\nnpm test");
    expect(result).toMatchObject({ exitCode: 127, caveats: [{ program: ["npm", "test"], file: HOOK, line: 3 }] });
    expect(result.programCalls).toEqual([{ argv: ["npm", "test"], exitCode: 127, scripted: false }]);
  });

  test.each(["command -v prettier", "./node_modules/.bin/eslint ."])("%s raises a caveat", async (script) => {
    expect((await run(script)).caveats[0].program).toBeDefined();
  });

  test.each([".claude/hooks/none.sh", "PATH=/none jq .", "git status"])("%s is really not found", async (script) => {
    expect(await run(script, { environment: { uninstalled: ["git"] } })).toMatchObject({ exitCode: 127, caveats: [] });
  });

  test("the longest scripted reply answers", async () => {
    const result = await run("command -v npm; npm testing; npm test -- -u", { environment: { programs } });
    expect(result).toMatchObject({ exitCode: 1, stdout: "/usr/bin/npm\nfailed\n", seconds: 3, caveats: [] });
    expect(result.programCalls.map(({ exitCode }) => exitCode)).toEqual([0, 1]);
  });

  test("PowerShell says that it is not run", async () => {
    expect((await run("pwsh -File a.ps1")).caveats[0].message).toContain("PowerShell is not run");
  });
});

describe("limits", () => {
  test.each([
    "while :; do :; done",
    "while true; do n=$((n + 1)); date >/dev/null; done",
    "n=0; while [ $n -lt 3 ]; do m=$((n + 1)); done",
  ])("%s cannot end, and counts as a timeout", async (script) => {
    expect(await run(script)).toMatchObject({
      timedOut: true,
      caveats: [{ kind: "runaway", message: expect.stringContaining("endless") }],
    });
  });

  test.each([
    ["f() { f; }; f", "calls nest"],
    ["./hook.sh", "started one another"],
    ["yes", "still running `yes`"],
    ["yes | wc -c", "still running `yes`"],
    ['line=$(printf %999s); while :; do echo "$line"; done', "more kept coming"],
  ])("%s is the script's own doing", async (script, message) => {
    expect((await run(script)).caveats).toMatchObject([{ kind: "runaway", message: expect.stringContaining(message) }]);
  });

  test.each([
    ["while :; do sleep 9 & done", "background jobs"],
    ["head -c 5000000 /dev/zero", "printed more"],
    ['line=$(printf %9999s); for n in {1..500}; do echo "$line"; done', "printed more"],
    ['line=$(printf %9999s); for n in {1..900}; do echo "$line"; done | wc -c', "a pipe carried"],
    ["for ((n = 0; n < 200000; n++)); do :; done", "not known"],
    ["while :; do n=$((n + 1)); [ $n -lt 200000 ] || break; done", "not known"],
    ["yes | head -n 90000 | while read -r line; do :; done", "not known"],
    ["for f in a b c d e; do head -c 8000000 /dev/zero > $f; done", "disk is full"],
    ["x=a; while :; do x=$x$x; done", "value grew"],
    ["echo {1..99999999}", "braces made"],
    ["a[4000000000]=1", "array index"],
    [`echo ${"$(".repeat(300)}`, "levels deep"],
  ])("script %# meets a limit of ours", async (script, message) => {
    expect((await run(script)).caveats).toMatchObject([{ kind: "limit", message: expect.stringContaining(message) }]);
  });
});

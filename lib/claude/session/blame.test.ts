import { describe, expect, test } from "vitest";
import { bash, command, play, playOne } from "./testing/play";

const guardedBy = (script, { files, environment } = {}) => ({
  event: "PreToolUse",
  hooks: [command("bash guard.sh")],
  files: { "guard.sh": script, ...files },
  environment: { permissionMode: "bypassPermissions", ...environment },
});
const run = (script, options) => playOne(bash("ls"), guardedBy(script, options));
const reasonsOf = ({ steps }) => steps[0].hooks[0].reasons.map(({ text }) => text).join("\n");

describe("a mistyped source path", () => {
  test.each([
    ["a function that a file here defines", "deny", { "lib.sh": "deny() { exit 2; }" }],
    ["a name like a function's", "is_dangerous", {}],
  ])("is named, and %s is no gap of ours", async (_, name, files) => {
    const trace = await run(`source ./lbi.sh 2>/dev/null\n${name}`, { files });
    expect(trace.caveats).toEqual([]);
    expect(reasonsOf(trace)).toContain("`lbi.sh` could not be sourced");
  });

  test("is offered as the cause when the name may be a program's too", async () => {
    const { caveats } = await run("source ./lbi.sh\ncheck");
    expect(caveats).toMatchObject([{ message: expect.stringContaining("a function of lbi.sh") }]);
  });
});

test("a file that could not be opened is named, though the script hid the error", async () => {
  expect(reasonsOf(await run("grep -qf rules.txt 2>/dev/null; exit 0"))).toContain("`rules.txt` could not be opened");
});

test.each([`jq -n '[range(1e9) | "x" * 1e6]' || exit 2`, "head -c 5000000 /dev/zero; exit 2"])(
  "a run that meets our limit has no verdict: %s",
  async (script) => {
    expect(await run(script)).toMatchObject({ verdict: { kind: "unknown" }, caveats: [{ kind: "limit" }] });
  },
);

test("an option that we do not reproduce never reads as a block", async () => {
  expect(await run("grep -P '(?R)' guard.sh")).toMatchObject({ verdict: { kind: "failed" }, caveats: [{}] });
});

test("endless recursion fails in bash, and blocks in dash, which exits 2 for it", async () => {
  expect(await run("f() { f; }; f")).toMatchObject({ verdict: { kind: "failed" }, caveats: [{ kind: "runaway" }] });
  expect(await run("dash -c 'f() { f; }; f; exit 0'")).toMatchObject({ verdict: { kind: "blocked" }, caveats: [] });
});

test("Claude's own commands raise no caveat about the hooks", async () => {
  const turns = [{ prompt: "Deploy", calls: [{ tool: "Bash", input: { command: "kubectl get pods" } }] }];
  const { caveats, steps } = await play({ kind: "session", turns }, guardedBy("exit 0"));
  expect(caveats).toEqual([]);
  expect(steps.find(({ kind }) => kind === "tool").caveats).toMatchObject([{ program: ["kubectl", "get", "pods"] }]);
});

test("a scripted program ends its last line", async () => {
  const programs = [{ command: "eslint", exitCode: 1, stdout: "a.ts: no-undef" }];
  const { steps } = await run("eslint . | wc -l", { environment: { programs } });
  expect(steps[0].hooks[0].process.stdout).toBe("1\n");
});

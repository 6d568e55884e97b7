import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { transcriptPath } from "@/lib/claude/protocol/envelope";
import { EVENT_NAMES, EVENTS } from "@/lib/claude/protocol/events";
import { examplePayload } from "@/lib/claude/protocol/payloads";
import { bash, command, playOne, prints } from "./testing/play";

const decides = (permissionDecision, more) =>
  prints({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, ...more } });

describe("verdicts", () => {
  test("a block goes from the matcher to the deciding line to its effect", async () => {
    const { verdict, reasons, codes, step } = await playOne(bash("rm -rf build"), {
      matcher: "Bash",
      hooks: [command("./guard.sh")],
      files: { "guard.sh": "#!/bin/bash\necho 'Use trash' >&2\nexit 2\n" },
    });
    expect(verdict).toEqual({ kind: "blocked", sentence: "The command never ran." });
    expect(codes).toEqual(["matcher-matched", "exit-2", "blocked"]);
    expect(reasons[1]).toMatchObject({ file: "guard.sh", line: 3 });
    expect(step.messages.map(({ to, text }) => [to, text])).toEqual([
      ["claude", "PreToolUse:Bash hook error: [./guard.sh]: Use trash"],
      ["user", "PreToolUse:Bash hook error: Use trash"],
    ]);
  });

  test.each([
    ["exit 1", command("exit 1"), "failed", "failed-open"],
    ["a timeout", command("sleep 90", { timeout: 5 }), "failed", "timed-out"],
    ["failing closed", command("exit 1", { onFailure: "block" }), "blocked", "failed-closed"],
    ["text before JSON", command(`echo hi; echo '{"decision":"block"}'`), "no-objection", "json-behind-text"],
    ["the wrong depth", prints({ permissionDecision: "deny" }), "no-objection", "wrong-depth"],
    ["unread stdout", command("echo hi"), "no-objection", "stdout-unread"],
    ["a background block", command("exit 2", { async: true }), "informed", "background-cannot-decide"],
    ["an `if` that misses", command("exit 2", { if: "Bash(git *)" }), "never-started", "if-missed"],
    ["a faulty entry", { command: "exit 2" }, "never-started", "file-skipped"],
    ["allow", decides("allow"), "allowed", "allowed"],
    ["ask", decides("ask"), "asks", "asks"],
    ["a rewrite", decides("allow", { updatedInput: { command: "ls" } }), "rewritten", "rewritten"],
    ["half a rewrite", decides("allow", { updatedInput: {} }), "blocked", "rewrite-rejected"],
  ])("%s is explained", async (_, hook, kind, code) => {
    const { verdict, codes } = await playOne(bash("rm -rf build"), { hooks: [hook] });
    expect(verdict.kind).toBe(kind);
    expect(codes).toContain(code);
  });

  test.each(EVENT_NAMES)("exit 2 on %s does what the table says", async (event) => {
    const byHand = { exitCode: 2, stdout: "", stderr: "No" };
    const typed = await playOne(examplePayload(event), { byHand, hooks: [command("exit 0")] });
    const run = await playOne(examplePayload(event), { hooks: [command("echo No >&2; exit 2")] });
    expect(typed.verdict).toEqual(run.verdict);
    expect(typed.step.hooks.map(({ hook }) => hook)).toEqual([undefined]);
    expect(run.verdict.kind === "blocked").toBe(EVENTS[event].answers.block.outcome === "blocked");
  });

  test("a replaced result is what Claude sees", async () => {
    const updatedToolOutput = { stdout: "[redacted]", stderr: "", interrupted: false };
    const hooks = [prints({ hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } })];
    const { step } = await playOne(examplePayload("PostToolUse"), { hooks });
    expect(step.messages).toMatchObject([{ to: "claude", text: "[redacted]" }]);
  });

  test("a change to managed settings cannot be blocked", async () => {
    const payload = { hook_event_name: "ConfigChange", source: "policy_settings" };
    expect((await playOne(payload, { hooks: [command("exit 2")] })).verdict.kind).toBe("no-objection");
  });

  test("PowerShell is not run, and says so", async () => {
    const { verdict, codes, caveats } = await playOne(bash("ls"), {
      hooks: [command("exit 2", { shell: "powershell" })],
    });
    expect(verdict.kind).toBe("never-started");
    expect(codes).toContain("powershell-not-run");
    expect(caveats).toHaveLength(1);
  });
});

describe("permissions beside hooks", () => {
  test.each([
    [{ deny: ["Bash(rm *)"] }, "blocked"],
    [{ ask: ["Bash(rm *)"] }, "asks"],
  ])("%j outranks a hook's allow", async (permissions, kind) => {
    const { verdict, step } = await playOne(bash("rm x"), { hooks: [decides("allow")], settings: { permissions } });
    expect(verdict.kind).toBe(kind);
    expect(step.reasons).toMatchObject([{ code: "permission-rule", file: ".claude/settings.json", line: 4 }]);
  });

  test("the payload's mode decides whether you are asked", async () => {
    const sentenceIn = async (permission_mode) =>
      (await playOne({ ...bash("rm x"), permission_mode }, { hooks: [command("true")] })).verdict.sentence;
    expect(await sentenceIn("default")).toBe("No hook objected. You are asked before the command runs.");
    expect(await sentenceIn("bypassPermissions")).toBe("No hook objected. The command runs.");
  });
});

describe("the scene", () => {
  test("after a Write the file exists, at a path made absolute from the payload's cwd", async () => {
    const tool_input = { file_path: "a.txt", content: "hello" };
    const payload = { hook_event_name: "PostToolUse", cwd: "src", tool_name: "Write", tool_input };
    const { stdout } = await playOne(payload, { hooks: [command("pwd; jq -r .tool_input.file_path; cat a.txt")] });
    expect(stdout).toBe("/home/user/project/src\n/home/user/project/src/a.txt\nhello");
  });

  test("a transcript is there, and the workspace's own wins", async () => {
    const hooks = [command(`jq -r .type "$(jq -r .transcript_path)"`)];
    const stop = { hook_event_name: "Stop" };
    const { stdout } = await playOne(stop, { hooks });
    expect(stdout.match(/^(user|assistant)$/gm)).toEqual(["user", "assistant", "user", "assistant"]);
    expect(stdout).toMatch(/^mode\n[^]*assistant\n$/);
    expect((await playOne({ hook_event_name: "UserPromptSubmit" }, { hooks })).stdout).toMatch(/system\n$/);
    const files = { [transcriptPath("/home/user/project")]: '{"type":"mine"}' };
    expect((await playOne(stop, { hooks, files })).stdout).toBe("mine\n");
  });

  test("a skill's hooks are taken as active, and an agent's only inside that agent", async () => {
    const text =
      "---\nname: db\nhooks:\n  PreToolUse:\n    - hooks:\n        - type: command\n          command: exit 2\n---\n";
    const agent = { files: { ".claude/agents/db.md": text } };
    expect((await playOne(bash("ls"), { files: { ".claude/skills/db/SKILL.md": text } })).codes).toContain(
      "skill-in-use",
    );
    expect((await playOne(bash("ls"), agent)).codes).toContain("agent-not-running");
    expect((await playOne({ ...bash("ls"), agent_type: "db" }, agent)).verdict.kind).toBe("blocked");
  });
});

test("other handlers show what they would send", async () => {
  const { step } = await playOne(bash("ls"), {
    hooks: [
      { type: "http", url: "https://example.com/h", headers: { A: "$T $U" }, allowedEnvVars: ["T"] },
      { type: "mcp_tool", server: "s", tool: "t", input: { line: "${tool_input.command}" } },
      { type: "prompt", prompt: "Safe? $ARGUMENTS" },
    ],
    environment: { variables: { T: "t", U: "u" } },
  });
  const body = JSON.stringify(step.payload);
  expect(step.hooks.map(({ request }) => request)).toEqual([
    { kind: "http", url: "https://example.com/h", headers: { A: "t" }, body },
    { kind: "mcp_tool", server: "s", tool: "t", input: { line: "ls" } },
    { kind: "prompt", prompt: `Safe? ${body}` },
  ]);
});

describe("bad payloads", () => {
  test.each([
    {},
    { hook_event_name: "constructor" },
    { hook_event_name: "PreToolUse" },
    { ...bash(""), tool_input: 3 },
  ])("%j is refused with its cause", async (payload) =>
    expect((await playOne(payload)).codes).toEqual(["invalid-payload"]),
  );

  test("any values in any event's fields get a verdict", async () => {
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom("/", "/dev/null", "/usr/bin/ls/x", "__proto__"),
    );
    const fields = (...names) => fc.dictionary(fc.constantFrom(...names), value);
    const payloads = fc.tuple(
      fc.constantFrom(...EVENT_NAMES),
      fc.constantFrom("Bash", "Edit", "Write", "Read", "WebFetch", "constructor"),
      fields("cwd", "transcript_path", "session_id", "agent_id", "file_path", "effort", "permission_mode", "new_cwd"),
      fields("command", "file_path", "content", "old_string", "url"),
    );
    const property = fc.asyncProperty(payloads, async ([event, tool, own, tool_input]) => {
      const { verdict } = await playOne(
        { ...examplePayload(event, tool), ...own, tool_input },
        { hooks: [command(":")] },
      );
      expect(verdict.sentence).toMatch(/\.$/);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

import { describe, expect, it } from "vitest";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { checkWorkspace } from "../testing/check-workspace";
import { applyFix } from "../fix";
import { bash, loud, REFUSE, run, SCRIPT, withBash, withGroups, withNode, withPython } from "../testing/setups";
import { probesFor } from "./probes";

const BASH = { matcher: "Bash", payload: bash("ls") };
const READ = "cmd=$(jq -r .tool_input.command)";
const BURIED = `echo Checking; echo '{"decision": "block", "reason": "no"}'`;

describe("a fault that the current payload does not reach", () => {
  it.each([
    [
      "a pattern for grep",
      "json-behind-other-output",
      withBash(`${READ}\nif grep -qE '^terraform[[:space:]]+(destroy|apply)\\b' <<< "$cmd"; then ${BURIED}; fi`, BASH),
    ],
    [
      "two conditions",
      "json-behind-other-output",
      withBash(`${READ}\nif [[ $cmd == *kubectl* && $cmd =~ delete\\ +ns ]]; then ${BURIED}; fi`, BASH),
    ],
    [
      "a list",
      "exit-1-does-not-block",
      withBash(
        `${READ}\nBAD=("npm publish" "yarn add")\nfor p in "\${BAD[@]}"; do [[ $cmd != *"$p"* ]] || { echo Use pnpm >&2; exit 1; }; done`,
        BASH,
      ),
    ],
    [
      "a case",
      "exit-1-does-not-block",
      withBash(
        `case $(jq -r .tool_input.file_path) in\n*.pem) ${REFUSE};;\n*/migrations/*) echo "Do not edit these" >&2; exit 1;;\nesac`,
        { matcher: "Edit" },
      ),
    ],
    [
      "Python",
      "answer-lacks-hook-event-name",
      withPython(
        `import re\nif re.search(r"drop\\s+table", sys.stdin.read()):\n    print(json.dumps({"hookSpecificOutput": {"permissionDecision": "deny"}}))`,
        BASH,
      ),
    ],
    [
      "Node",
      "json-behind-other-output",
      withNode(
        `if (/deploy (prod|live)/.test(require("fs").readFileSync(0, "utf8"))) {\n  console.log("Checking");\n  console.log(JSON.stringify({ decision: "block", reason: "no" }));\n}`,
        BASH,
      ),
    ],
    [
      "a prompt",
      "answer-has-invalid-value",
      withBash(`jq -r .prompt | grep -q 'AKIA[A-Z]{4}' -E && echo '{"decision": "deny"}'\nexit 0`, {
        event: "UserPromptSubmit",
      }),
    ],
  ])("is found behind %s, with a payload that the fix makes it block", async (_, rule, workspace) => {
    const [problem] = await checkWorkspace(workspace, run);
    expect(problem).toMatchObject({ rule, severity: "error", foundWith: expect.any(String) });
    const { scenario } = problem.demo;
    expect((await run(workspace, scenario)).verdict.kind).not.toBe("blocked");
    expect((await run(applyFix(workspace, problem.fix), scenario)).verdict.kind).toBe("blocked");
  });
});

it.each([
  ["the starter", starterWorkspace()],
  [
    "a hook that fails for want of a file that we made up",
    withBash('f=$(jq -r .tool_input.file_path)\n[ -f "$f" ] || { echo "No $f" >&2; exit 1; }', { matcher: "Edit" }),
  ],
  [
    "an exit 1 that is meant not to block",
    withBash(
      `${READ}\n[[ $cmd != *sudo* ]] || { ${REFUSE}; }\n[[ $cmd != *curl* ]] || { echo "Not blocking this" >&2; exit 1; }`,
      BASH,
    ),
  ],
])("blames nothing in %s", async (_, workspace) => {
  expect(loud(await checkWorkspace(workspace, run))).toEqual([]);
});

it("is bounded, however many hooks and patterns there are", async () => {
  const hooks = Array.from({ length: 100 }, (_, index) => ({
    type: "command",
    command: `[ "$1" != word${index} ] || exit 2`,
  }));
  const workspace = withGroups([{ hooks }]);
  let runs = 0;
  await checkWorkspace(workspace, (...given) => (runs++, run(...given)));
  expect([probesFor(workspace).length, runs]).toEqual([80, 2]);
});

describe("an answer at the wrong depth", () => {
  const fixed = async (workspace) => {
    const [{ rule, fix }] = await checkWorkspace(workspace, run);
    expect(rule).toBe("json-at-wrong-depth");
    const mended = applyFix(workspace, fix);
    expect((await run(mended, mended.event)).verdict.kind).not.toBe("no-objection");
    return mended.files[SCRIPT].text;
  };

  it("is nested beside the fields that stay, in the layout that it had", async () => {
    const before = `print(json.dumps({\n    "permissionDecision": "deny",\n    "systemMessage": "a, {b}",\n    "reason": f"no {1}",\n}))`;
    expect(await fixed(withPython(before))).toContain(`print(json.dumps({
    "systemMessage": "a, {b}",
    "hookSpecificOutput": {
        "hookEventName": "PreToolUse",
        "permissionDecision": "deny",
        "permissionDecisionReason": f"no {1}"
    }
}))`);
  });

  it.each([
    [
      withBash(String.raw`echo "{\"continue\": true, \"permissionDecision\": \"deny\"}"`),
      String.raw`"{\"continue\": true, \"hookSpecificOutput\": {\"hookEventName\": \"PreToolUse\", \"permissionDecision\": \"deny\"}}"`,
    ],
    [
      withNode(
        `const reason = "no";\nconsole.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", decision: "block", reason } }));`,
      ),
      `{ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason } }`,
    ],
    [
      withBash(
        `jq -n --arg r no '{hookSpecificOutput: {hookEventName: "UserPromptSubmit", decision: "block", reason: $r}}'`,
        { event: "UserPromptSubmit" },
      ),
      `'{decision: "block", reason: $r}'`,
    ],
    [
      withBash(
        `echo '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "decision": "block", "reason": "no", "additionalContext": "a"}}'`,
        { event: "PostToolUse" },
      ),
      `{"decision": "block", "reason": "no", "hookSpecificOutput": {"hookEventName": "PostToolUse", "additionalContext": "a"}}`,
    ],
  ])("is put right, case %#", async (workspace, answer) => {
    expect(await fixed(workspace)).toContain(answer);
  });

  it("is named even where no payload reaches it", async () => {
    const workspace = withBash(`[ -f /etc/frozen ] && echo '{"permissionDecision": "deny", "continue": true}'\nexit 0`);
    expect(await checkWorkspace(workspace, run)).toMatchObject([
      { rule: "json-at-wrong-depth", severity: "warning", fix: {} },
    ]);
  });
});

it("tries no payloads for an exit that only follows a failed source", () => {
  const loading = 'source "$(dirname "$0")/lib.sh" || exit 1';
  expect(probesFor(withBash(loading))).toEqual([]);
  expect(probesFor(withBash(`${loading}\ngrep -q secret && exit 1`))).not.toEqual([]);
});

it.each([
  [
    "an exit code in a variable",
    "exit-1-does-not-block",
    withBash(`${READ}\nrc=0\n[[ $cmd == *mkfs* ]] && { echo Forbidden >&2; rc=1; }\nexit $rc`, BASH),
  ],
  [
    "an error that is raised",
    "exit-1-does-not-block",
    withPython('if "mkfs" in sys.stdin.read(): raise ValueError("Not allowed")', BASH),
  ],
  [
    "code in an argument",
    "exit-1-does-not-block",
    withBash(`python3 -c "import sys; sys.exit(1 if 'rm -rf' in sys.stdin.read() else 0)"`, BASH),
  ],
  ["words alone", "text-nobody-reads", withBash(`${READ}\n[[ $cmd == *mkfs* ]] && echo BLOCKED >&2\nexit 0`, BASH)],
])("finds a guard that objects by %s", async (_, rule, workspace) => {
  expect(await checkWorkspace(workspace, run)).toMatchObject([{ rule, foundWith: expect.any(String) }]);
});

it("tries no payloads on a guard that leaves its answer to our helper", () => {
  expect(probesFor(withBash('source "$(dirname "$0")/lib/guard.sh" || exit 1\nblock "It is blocked."', BASH))).toEqual(
    [],
  );
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { editHook } from "@/lib/workspace/compose/edit-hook";
import { addIntent } from "@/lib/workspace/compose/hooks";
import { INTENTS } from "@/lib/workspace/compose/intents";
import { LANGUAGES } from "@/lib/workspace/compose/rule";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { workspaceFor } from "@/lib/check/tests/judge";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { findProblems } from "./find-problems";
import { applyFix } from "./fix";
import { SCRIPT_EXAMPLES } from "./testing/script-examples";
import { SETTINGS_EXAMPLES } from "./testing/settings-examples";
import {
  problemsOf,
  loud,
  REFUSE,
  SCRIPT,
  SETTINGS,
  START,
  withBash,
  withCommand,
  withGroups,
  withHandler,
  withNode,
  withPython,
  withSettings,
} from "./testing/setups";

const ALLOW = '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}';

describe("sound hooks that resemble faulty ones", () => {
  it.each([
    ["a fault named only in a comment", withBash(`# never use /dev/stderr or $CLAUDE_TOOL_INPUT\n${REFUSE}`)],
    ["a read of stdin in each branch", withBash('if [ -n "$1" ]; then a=$(cat); else a=$(jq -c .); fi')],
    ["jq on a file after stdin", withBash("input=$(cat)\njq -r .name package.json")],
    ["jq on other JSON", withBash('input=$(cat)\nlog=$(tail -1 log)\necho "$log" | jq -r .role')],
    [
      "another tool's hooks",
      withCommand(REFUSE, { files: { ".agent/hooks.json": JSON.stringify({ Stop: [{ command: "make" }] }) } }),
    ],
    ["/dev/stdin behind a pipe", withBash("echo a | cat /dev/stdin")],
    [
      "a script for several events",
      withBash('input=$(cat)\njq -r .hook_event_name <<< "$input"\njq -r .prompt <<< "$input"'),
    ],
    ["a variable that the script sets", withBash('FILE_PATH=$(jq -r .tool_input.file_path)\necho "$FILE_PATH"')],
    ["an MCP tool's own input", withBash("jq -r .tool_input.path", { matcher: "mcp__files__.*" })],
    ["|| true on a formatter", withCommand("npx prettier --write . 2>&1 || true", { event: "PostToolUse" })],
    ["a script that is used only if it is there", withCommand(`[ ! -x ${START} ] || ${START}`)],
    ["a source file as an argument", withCommand("npx eslint src/index.js")],
    ["bash syntax inside bash -c", withCommand(`bash -c '[[ -n x ]]'`)],
    ["PowerShell", withHandler({ command: "if ($x) { exit 2 }", shell: "powershell" })],
    ["a regular expression with a group", withHandler({}, { matcher: "Task(Create|Update)" })],
    ["tools that the table lacks", withHandler({}, { matcher: "TodoWrite|ExitPlanMode" })],
    [
      "an approval that is earned",
      withBash(`input=$(cat)\n[[ $input != *DROP* ]] || exit 2\nif [[ $input == *ls* ]]; then\n  echo '${ALLOW}'\nfi`),
    ],
    [
      "an approval that is earned, in Python",
      withPython(
        `text = sys.stdin.read()\nif "DROP" in text:\n    sys.exit(2)\nif "ls" in text:\n    print(json.dumps(${ALLOW}))`,
      ),
    ],
    [
      "exit 2 outside a bare except",
      withPython("try:\n    event = json.load(sys.stdin)\nexcept:\n    sys.exit(0)\nsys.exit(2)"),
    ],
    [
      "a fallback field in Python",
      withPython('event = json.load(sys.stdin)\nname = event.get("tool_name") or event.get("tool")'),
    ],
    [
      "other JSON in Node",
      withNode(
        'const fs = require("fs");\nconst event = JSON.parse(fs.readFileSync(0));\nconst info = JSON.parse(fs.readFileSync("a.json"));\ninfo.version;',
      ),
    ],
    [
      "a Stop hook that keeps its own count",
      withBash(`[ -e /tmp/once ] && exit 0\ntouch /tmp/once\n${REFUSE}`, { event: "Stop" }),
    ],
    [
      "settings with a byte-order mark, tabs and CRLF",
      withSettings(`\uFEFF${JSON.stringify({ hooks: { Stop: [] } }, null, "\t").replaceAll("\n", "\r\n")}`),
    ],
  ])("finds nothing in %s", (_, workspace) => {
    expect(findProblems(workspace)).toEqual([]);
  });

  it("finds nothing in the starter", async () => {
    expect(await problemsOf(starterWorkspace())).toEqual([]);
  });

  it.each(INTENTS)("has no error or warning for the composed rule: $label", async (intent) => {
    const { workspace: composed, ref } = addIntent(EMPTY_WORKSPACE, intent);
    const [rule] = Object.values(composed.rules);
    for (const language of LANGUAGES) {
      const { workspace } = editHook(composed, ref, { rule: { ...rule, language } });
      expect(loud(findProblems(workspace)), language).toEqual([]);
    }
    for (const test of composed.tests) {
      const workspace = { ...workspaceFor(composed, test), event: test.scenario };
      expect(loud(await problemsOf(workspace)), test.name).toEqual([]);
    }
  });

  it("does not blame a hook for a program that only the playground lacks", async () => {
    expect(await problemsOf(withCommand("npm test"))).toEqual([]);
  });
});

describe("problems", () => {
  it("reports a shared script once, and mends a long list from the top", () => {
    const hooks = Array.from({ length: 200 }, (_, index) => ({
      type: "command",
      command: `${START} ${index}`,
      timeout: 5000,
    }));
    const workspace = withGroups([{ hooks }], { files: { [SCRIPT]: "#!/bin/bash\necho no > /dev/stderr\n" } });
    const problems = findProblems(workspace);
    expect(problems).toHaveLength(201);
    expect(problems[0].rule).toBe("dev-stderr-cannot-be-opened");
    expect(findProblems(applyFix(workspace, problems[1].fix))).toHaveLength(200);
  });

  it("fixes a hook in a skill's frontmatter", () => {
    const skill = (matcher) =>
      `---\nname: careful\nhooks:\n  PreToolUse:\n    - matcher: ${matcher}\n      hooks:\n        - type: command\n          command: exit 2\n---\nBe careful.\n`;
    const path = ".claude/skills/careful/SKILL.md";
    const [problem] = findProblems(withSettings({}, { files: { [path]: skill("bash") } }));
    expect(problem).toMatchObject({ rule: "matcher-wrong-case", file: path, line: 5 });
    expect(problem.fix.files[path].text).toBe(skill("Bash"));
  });

  it("copes with any half-typed settings or script, and points at a line that exists", () => {
    const workspaces = [...SETTINGS_EXAMPLES, ...SCRIPT_EXAMPLES].map(({ faulty }) => faulty);
    const typed = fc.constantFrom(
      "",
      '"',
      "{",
      "}",
      "[",
      "$(",
      "\\",
      "\n",
      "null",
      '"__proto__": {},',
      '"constructor"',
    );
    fc.assert(
      fc.property(
        fc.constantFrom(...workspaces),
        fc.boolean(),
        fc.nat(),
        fc.nat(12),
        typed,
        (workspace, inScript, place, cut, text) => {
          const path = inScript && workspace.files[SCRIPT] ? SCRIPT : SETTINGS;
          const file = workspace.files[path];
          const at = place % file.text.length;
          const files = {
            ...workspace.files,
            [path]: { ...file, text: file.text.slice(0, at) + text + file.text.slice(at + cut) },
          };
          for (const { file, line } of findProblems({ ...workspace, files })) {
            expect(line).toBeGreaterThan(0);
            expect(line).toBeLessThanOrEqual(files[file].text.split("\n").length);
          }
        },
      ),
      { seed: 5, numRuns: 1000 },
    );
  });
});

it("a skill's hook is told the variable that holds its folder", () => {
  const file = ".claude/skills/careful/SKILL.md";
  const skill = (name) =>
    `---\nhooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: cat "$${name}/rules"\n---\n`;
  const workspace = withSettings({}, { files: { [file]: skill("CLAUDE_SKILL_DIR") } });
  const problems = findProblems(workspace);
  expect(loud(problems)).toEqual(["variable-does-not-exist"]);
  const fixed = applyFix(workspace, problems[0].fix);
  expect(fixed.files[file].text).toContain("$CLAUDE_PLUGIN_ROOT/rules");
  expect(findProblems(fixed)).toEqual([]);
});

import { TASK_TOOLS_VARIABLE } from "@/lib/claude/protocol/task-tools";
import type { Environment } from "@/lib/claude/environment";
import type { EventScenario, SavedTest, SessionScenario } from "@/lib/claude/scenario";
import { defineRecipe, type Parameter } from "../recipe";
import { commandParameter, HOOKS_FOLDER, MAX_RETRIES, promptText, runScript, switchParameter } from "./parts";
import { event, expecting, turn } from "./samples";
import { ifScriptable, replying } from "./stand-ins";

const WHY_STOP =
  "Stop fires when Claude thinks it has finished. A block there gives it the reason and makes it carry on.";
const TEST_GATE_MISSES = [
  "Claude could make the tests pass by weakening them.",
  "The tests run at the end of every turn, even one that changed nothing, unless you switch that off. Stop does not fire when you interrupt.",
];

const ONLY_AFTER_CHANGES: Parameter = {
  ...switchParameter(
    "Only in a turn that changed files",
    "By a file tool, or by a command whose change is not yet committed.",
  ),
  default: "false",
};

function testGateTests({
  TEST_COMMAND,
  ONLY_AFTER_CHANGES,
}: Record<"TEST_COMMAND" | "MAX_RETRIES" | "ONLY_AFTER_CHANGES", string>): SavedTest[] {
  const waits = ONLY_AFTER_CHANGES === "true";
  const story = turn(
    "Fix the login bug",
    ...(waits ? [{ tool: "Write", input: { file_path: "login.txt", content: "x" } }] : []),
  );
  const stopAfter = (told: SessionScenario): EventScenario => ({
    ...event("Stop"),
    after: { story: told, event: "Stop", earlier: 0 },
  });
  const stop = waits ? stopAfter(story) : event("Stop");
  const failing = replying(TEST_COMMAND, 1, "1 test failed\n");
  const idle = expecting("no-objection", "Skips a turn that changed no file", stopAfter(turn("Explain the login")), {
    environment: failing,
  });
  return ifScriptable(
    TEST_COMMAND,
    [
      expecting("blocked", "Keeps Claude working while the tests fail", stop, {
        environment: failing,
        says: "Fix the cause",
      }),
      expecting("no-objection", "Lets Claude stop when they pass", stop, {
        environment: replying(TEST_COMMAND, 0),
      }),
      expecting("blocked", "Gives up in the end, and tells you", story, {
        environment: failing,
        says: "still fails",
      }),
    ],
    waits ? [idle] : [],
  );
}

function judgedTests(names: { refusal: string; approval: string }, reason: string): SavedTest[] {
  const answering = (answer: object): Partial<Environment> => ({ modelReplies: [JSON.stringify(answer)] });
  return [
    expecting("blocked", names.refusal, event("Stop"), { environment: answering({ ok: false, reason }), says: reason }),
    expecting("no-objection", names.approval, event("Stop"), { environment: answering({ ok: true }) }),
  ];
}

const testsMustPass = defineRecipe({
  name: "tests-must-pass",
  title: "No stopping until the tests pass",
  category: "finish",
  summary: "Runs your tests when Claude wants to finish, and sends it back with the failures.",
  guarantees:
    "Claude cannot end a turn on failing tests without first being shown the failures and trying again. If they still fail after the last try, you are told.",
  misses: TEST_GATE_MISSES,
  why: WHY_STOP,
  needs: ["jq"],
  scripts: ["tests-must-pass.sh"],
  parameters: { TEST_COMMAND: commandParameter("Test command", "npm test"), MAX_RETRIES, ONLY_AFTER_CHANGES },
  search: { topic: "test pass green succeed @gate", hints: "@finish @forbid @command fail build typecheck suite" },
  hooks: () => [{ event: "Stop", handler: runScript("tests-must-pass.sh") }],
  tests: testGateTests,
});

const testsMustPassUv = defineRecipe({
  name: "tests-must-pass-uv",
  title: "No stopping until the tests pass, in Python",
  category: "finish",
  summary: "The test gate as a single-file `uv` script, with no need for jq.",
  guarantees:
    "Claude is sent back while the tests fail. They run with uv's temporary environment taken off `PATH`, so your project's own `pytest` is the one that is found.",
  misses: TEST_GATE_MISSES,
  why: WHY_STOP,
  needs: ["uv"],
  scripts: ["tests-must-pass-uv.py"],
  parameters: { TEST_COMMAND: commandParameter("Test command", "pytest -q"), MAX_RETRIES, ONLY_AFTER_CHANGES },
  search: { topic: "uv pytest python test pass @gate", hints: "@finish @forbid @command fail" },
  hooks: () => [
    {
      event: "Stop",
      handler: {
        type: "command",
        command: `uv run --script "$CLAUDE_PROJECT_DIR"/${HOOKS_FOLDER}/tests-must-pass-uv.py`,
      },
    },
  ],
  tests: testGateTests,
});

const testsMustPassAgent = defineRecipe({
  name: "tests-must-pass-agent",
  title: "Have an agent verify the tests",
  category: "finish",
  summary: "A second agent runs the tests and judges the result before Claude may stop. No script.",
  guarantees: "Claude carries on, with the agent's reason, whenever the agent answers that the tests do not pass.",
  misses: [
    "The answer is a model's: it costs tokens on every turn, and can be wrong. Where an exit code settles it, a script is faster and exact.",
    "The agent can run the command only if your permission rules allow it.",
    "The playground calls no model, so these tests script its answer.",
  ],
  why: WHY_STOP,
  needs: [],
  scripts: [],
  parameters: { TEST_COMMAND: commandParameter("Test command", "npm test", "The agent is asked to run it.") },
  search: { topic: "verify verifier test pass @gate", hints: "@finish @forbid @command agent second independent" },
  hooks: ({ TEST_COMMAND }) => [
    {
      event: "Stop",
      handler: {
        type: "agent",
        prompt: `Run this command in the project: ${promptText(TEST_COMMAND)}\nAnswer ok if it passes. If not, give the failing tests as the reason. Change no file. If stop_hook_active is true and the last message explains why they cannot pass, answer ok.\n$ARGUMENTS`,
        timeout: 180,
      },
    },
  ],
  tests: () =>
    judgedTests(
      { refusal: "Carries on when the agent sees failures", approval: "Stops when the agent is satisfied" },
      "The login test fails.",
    ),
});

const workIsComplete = defineRecipe({
  name: "check-work-is-complete",
  title: "Check that the work is complete",
  category: "finish",
  summary: "A prompt hook: a model compares Claude's answer with what you asked for. No script.",
  guarantees:
    "When the model finds a part of the request undone, Claude is told which, and carries on. It is asked to do so once in a turn.",
  misses: [
    "It reads the conversation and runs nothing, so it believes a false claim that the work is done.",
    "The playground calls no model, so these tests script its answer.",
  ],
  why: WHY_STOP,
  needs: [],
  scripts: [],
  parameters: {
    DONE_MEANS: {
      label: "The work is complete when",
      shape: "text",
      default: "Every part of the user's request was carried out, and nothing was left as a TODO or a stub.",
    },
  },
  search: {
    topic: "complete incomplete unfinished halfway early todo lazy judge really actually requirement fully",
    hints: "@finish @forbid check work everything asked request llm model prompt",
  },
  hooks: ({ DONE_MEANS }) => [
    {
      event: "Stop",
      handler: {
        type: "prompt",
        prompt: `The work is complete when: ${promptText(DONE_MEANS)}\nAnswer ok if it is complete, if Claude is waiting for the user to answer a question, or if stop_hook_active is true. If not, give what is left as the reason.\n$ARGUMENTS`,
      },
    },
  ],
  tests: () =>
    judgedTests(
      { refusal: "Carries on when something is left", approval: "Stops when the work is complete" },
      "The README was not updated.",
    ),
});

const commitBeforeDone = defineRecipe({
  name: "commit-before-task-done",
  title: "No task completed with uncommitted changes",
  category: "finish",
  summary: "Keeps a task open until its work is committed.",
  guarantees:
    "A task cannot be marked as completed while git lists a changed or untracked file. Claude is shown the list.",
  misses: [
    "A turn that uses no task list: Claude can simply stop.",
    "Current models have no task list unless `CLAUDE_CODE_ENABLE_TODO_TOOLS` is 1. The recipe sets it under `env`, so install that too.",
    "It cannot tell whose changes they are, so your own uncommitted files hold a task open too.",
  ],
  why: "TaskCompleted fires as a task is ticked off, and a block there leaves the task open.",
  needs: ["jq", "git"],
  scripts: ["commit-before-task-done.sh"],
  parameters: {
    FOLDER: {
      label: "Folder to check",
      hint: "Relative to the project; a dot means all of it.",
      shape: "line",
      default: ".",
      format: {
        pattern: /^(?![/~:]|(.*\/)?\.\.(\/|$))[^*?[\\]+$/,
        message: "name a folder inside the project, without wildcards.",
      },
    },
  },
  search: { topic: "uncommitted dirty task", hints: "commit @finish @forbid git change clean mark complete" },
  env: { [TASK_TOOLS_VARIABLE]: "1" },
  hooks: () => [{ event: "TaskCompleted", handler: runScript("commit-before-task-done.sh") }],
  tests: ({ FOLDER }) => {
    const path = [...FOLDER.split("/").filter((part) => part !== "." && part !== ""), "login.ts"].join("/");
    return [
      expecting("blocked", "Keeps the task open", event("TaskCompleted"), {
        environment: { git: { branch: "main", dirty: [{ path, state: "untracked" }] } },
        says: "Commit these changes",
      }),
      expecting("no-objection", "Lets it complete on a clean tree", event("TaskCompleted"), {
        environment: { git: { branch: "main", dirty: [] } },
      }),
    ];
  },
});

const teammateGate = defineRecipe({
  name: "teammate-quality-gate",
  title: "A quality gate for an idle teammate",
  category: "finish",
  summary: "In an agent team, a teammate keeps working until your check passes.",
  guarantees:
    "A teammate that is about to go idle while the check fails gets its output and carries on, up to the number of tries you set.",
  misses: [
    "Teammates that share a checkout are each sent back for the others' faults.",
    "Agent teams are experimental: the event fires only with `CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS=1`.",
  ],
  why: "TeammateIdle fires when a teammate runs out of work, and exit code 2 there keeps it going.",
  needs: ["jq"],
  scripts: ["teammate-quality-gate.sh"],
  parameters: { CHECK_COMMAND: commandParameter("Check command", "npm run lint"), MAX_RETRIES },
  search: {
    topic: "teammate team",
    hints: "@forbid @finish @gate @command check work idle quality gate agent pass lint",
  },
  hooks: () => [{ event: "TeammateIdle", handler: runScript("teammate-quality-gate.sh") }],
  tests: ({ CHECK_COMMAND }) =>
    ifScriptable(CHECK_COMMAND, [
      expecting("blocked", "Keeps the teammate working", event("TeammateIdle"), {
        environment: replying(CHECK_COMMAND, 1, "2 problems\n"),
        says: "Fix the cause",
      }),
      expecting("no-objection", "Lets it rest when the check passes", event("TeammateIdle"), {
        environment: replying(CHECK_COMMAND, 0),
      }),
    ]),
});

export const FINISH_RECIPES = [
  testsMustPass,
  testsMustPassUv,
  testsMustPassAgent,
  workIsComplete,
  commitBeforeDone,
  teammateGate,
];

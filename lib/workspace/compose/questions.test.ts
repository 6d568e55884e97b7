import { describe, expect, it } from "vitest";
import { findProblems } from "@/lib/check/problems/find-problems";
import { run } from "@/lib/check/problems/testing/setups";
import { judgeTest, workspaceFor } from "@/lib/check/tests/judge";
import { Transcript } from "@/lib/claude/session/transcript";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { editHook } from "./edit-hook";
import { addIntent } from "./hooks";
import { SHELL_TOOLS } from "./intents";
import { conditionAsking } from "./questions";
import { generateScript } from "./script/generate";
import { bashCall, PROJECT, REAL_LANGUAGES, ruleOf, runReal } from "./testing/real";

const asking = (asks, about, more) => ({ ...conditionAsking(asks, about), ...more });
const runs = (value, more) => ({ field: "tool_input.command", test: "runs", value, ...more });
const path = (value) => ({ field: "tool_input.file_path", test: "glob", value });
const BLOCK = { kind: "block", message: "No." };
const onCommand = (conditions, action = BLOCK) => ({ event: "PreToolUse", matcher: SHELL_TOOLS, conditions, action });
const onFile = (...conditions) => ({ event: "PreToolUse", matcher: "Edit|Write|Read", conditions, action: BLOCK });

const RULES = {
  migrations: onFile(path("migrations/"), asking("on-branch", "main")),
  prod: onCommand(
    [
      runs("terraform apply"),
      runs("kubectl", { or: true }),
      asking("output", "kubectl config current-context", { value: "prod" }),
    ],
    { kind: "ask", message: "Sure?" },
  ),
  context: onCommand([
    runs("kubectl"),
    asking("output", "kubectl config current-context", { test: "glob", value: "prod*" }),
  ]),
  tests: {
    event: "Stop",
    conditions: [asking("changed")],
    action: { kind: "require", command: "npm test", message: "Fix them." },
  },
  force: onCommand([runs("git", { words: "push --force" })]),
  pip: onCommand([runs("pip, pip3")]),
  commands: onCommand([runs("git commit --no-verify, npm publish")]),
  ssh: onFile(path("~/.ssh")),
  types: onFile(path("*.ts, *.{tsx,mts}")),
  branch: onCommand([runs("git commit"), asking("branch", undefined, { value: "release, main", list: true })]),
  untracked: onFile(asking("tracked", undefined, { not: true })),
  added: onFile(asking("tracked"), asking("on-branch", "develop", { not: true })),
  variable: onCommand([asking("variable", "STAGE", { test: "contains", value: "prod" })]),
  check: onCommand([runs("git push"), asking("success", "npm run lint", { not: true })]),
};

function compose(intent, language = "bash") {
  const { workspace, ref } = addIntent(EMPTY_WORKSPACE, intent);
  const [rule] = Object.values(workspace.rules);
  return editHook(workspace, ref, { rule: { ...rule, language } }).workspace;
}

describe.each([
  ["bash", "linux"],
  ["bash", "macos"],
  ["node", "linux"],
  ["python", "macos"],
])("in %s on %s", (language, platform) => {
  it.each(Object.keys(RULES))("the rule %s has a test each way, and passes both", async (name) => {
    const made = compose(RULES[name], language);
    const workspace = { ...made, environment: { ...made.environment, platform } };
    expect(findProblems(workspace).filter(({ severity }) => severity !== "hint")).toEqual([]);
    expect(new Set(workspace.tests.map(({ expected }) => expected)).size).toBe(2);
    for (const test of workspace.tests) {
      const trace = await run(workspaceFor(workspace, test), test.scenario);
      expect([test.name, judgeTest(test, trace).actual, trace.caveats]).toEqual([test.name, test.expected, []]);
    }
  });
});

const edit = (file_path, tool_name = "Edit") => ({
  hook_event_name: "PreToolUse",
  tool_name,
  tool_input: { file_path },
});
const migration = (state) => ({ git: { branch: "topic", dirty: [{ path: "db/migrations/1.sql", state }] } });
const context = (stdout) => ({ programs: [{ command: "kubectl config current-context", exitCode: 0, stdout }] });

it.each([
  ["migrations", edit("db/migrations/1.sql"), migration("modified"), "blocked"],
  ["migrations", edit("db/migrations/1.sql"), migration("added"), "no-objection"],
  ["migrations", edit("db/migrations/2.sql"), migration("modified"), "no-objection"],
  ["prod", bashCall("kubectl get pods"), context("prod\n"), "asks"],
  ["prod", bashCall("kubectl get pods"), context("product-search\n"), "no-objection"],
  ["prod", bashCall("terraform apply -destroy"), context("dev\n"), "asks"],
  ["pip", bashCall("python3.12 -m pip install x"), {}, "blocked"],
  ["force", bashCall("git push --force-with-lease"), {}, "no-objection"],
  ["pip", bashCall("pip3 install x"), {}, "blocked"],
  ["pip", bashCall("uv pip install x"), {}, "no-objection"],
  ["commands", bashCall("npm publish"), {}, "blocked"],
  ["commands", bashCall("git commit -nm x"), {}, "blocked"],
  ["commands", bashCall("npm install --no-verify"), {}, "no-objection"],
  ["ssh", edit("/Users/ana/.ssh/id_rsa", "Read"), {}, "blocked"],
  ["ssh", edit("/home/user/.sshrc", "Read"), {}, "no-objection"],
  ["types", edit("src/a.tsx"), {}, "blocked"],
  ["types", edit("src/a.js"), {}, "no-objection"],
])("%s on %j in %j: %s", async (name, payload, environment, expected) => {
  const trace = await run(workspaceFor(compose(RULES[name]), { environment }), { kind: "event", payload });
  expect(trace.verdict.kind).toBe(expected);
});

it.each(REAL_LANGUAGES)("a %s script reads a Windows path as any other", (language) => {
  const rule = ruleOf({ language, conditions: [path("db/*.sql, ~/.ssh")] });
  const paths = ["C:\\app\\db\\1.sql", "C:\\Users\\ana\\.ssh\\key", "C:\\app\\db\\old\\1.sql"];
  expect(paths.map((each) => runReal(rule, edit(each)).status)).toEqual([2, 2, 0]);
});

it("keeps a comma in a text that is no list", () => {
  const script = generateScript(ruleOf({ conditions: [{ field: "prompt", test: "contains", value: "yes, please" }] }));
  expect(script).toContain("field_contains .prompt 'yes, please'");
});

const PLACE = {
  sessionId: "s",
  cwd: "/p",
  gitBranch: "main",
  model: "m",
  isSidechain: false,
  permissionMode: "default",
};

/** Each turn is a list of calls: a tool's name, and whether it failed. */
function transcriptOf(turns, year = "2026") {
  const transcript = new Transcript();
  const call = ([name, is_error], id) =>
    transcript.assistant(PLACE, { type: "tool_use", id: `t${id}`, name, input: {} }) +
    transcript.user(PLACE, [{ type: "tool_result", tool_use_id: `t${id}`, is_error }]);
  const rows = turns.map((calls) => transcript.prompt(PLACE, "Go") + calls.map(call).join(""));
  return `${rows.join("").replaceAll("2026-", `${year}-`)}{"half`;
}

describe.each(REAL_LANGUAGES)("under real git, in %s", (language) => {
  const GIT = "git -c user.name=a -c user.email=a@example.com";
  // The first condition makes the repository, since the script is all that runs.
  const repository = asking(
    "success",
    `git init -qb main && git add -A -- . ':!db/new.sql' ':!db/loose*' && ${GIT} commit -qm a && git checkout -qb topic && git add db/new.sql && ${GIT} commit -qm b`,
  );
  const files = { "db/old [1].sql": "a", "db/new.sql": "b", "db/loose.sql": "c" };
  const holds = (condition, payload, more) =>
    runReal(ruleOf({ language, conditions: [repository, condition] }), payload, { files: { ...files, ...more } })
      .status === 2;

  it("tells the branch, and where a file stands", () => {
    const of = (condition) =>
      [...Object.keys(files), "*.sql"].map((name) => holds(condition, edit(`${PROJECT}/${name}`)));
    expect(of(asking("on-branch", "gone, main"))).toEqual([true, false, false, false]);
    expect(of(asking("tracked"))).toEqual([true, true, false, false]);
    expect(holds(asking("branch", undefined, { value: "topic" }), {})).toBe(true);
    expect(holds(asking("output", `printf '%s\\n\\n' "it's $FILE"`, { value: "it's a" }), edit("a"))).toBe(true);
  });

  it.each([
    ["an edit", [[["Edit"]]], "2099", true],
    ["an edit that failed", [[["Edit", true]]], "2099", false],
    ["an edit in the turn before", [[["Write"]], []], "2020", false],
    ["a command, and a change since the prompt", [[["Bash"]]], "2020", true],
    ["a command, and only older changes", [[["Bash"]]], "2099", false],
  ])("tells whether a turn with %s changed files", (_, turns, year, expected) => {
    const payload = { transcript_path: `${PROJECT}/t.jsonl` };
    expect(holds(asking("changed"), payload, { "t.jsonl": transcriptOf(turns, year) })).toBe(expected);
  });
});

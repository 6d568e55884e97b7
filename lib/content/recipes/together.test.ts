import { expect, it } from "vitest";
import { runTest } from "@/lib/check/tests/run-tests";
import { run } from "@/lib/claude/session/testing/play";
import { combineWorkspaces } from "@/lib/workspace/combine";
import { RECIPES } from "./catalog";
import { eventsOf } from "./facts";
import { workspaceOf } from "./testing/play";

async function failuresOf(workspace, tests = workspace.tests) {
  const failures = [];
  for (const test of tests) {
    const { passed, actual, error } = await runTest(workspace, test, run);
    if (!passed) failures.push(`${test.fromRule ?? test.hook}: ${test.name}: ${actual ?? error}`);
  }
  return failures;
}

const ALONE = new Map(RECIPES.map(({ name }) => [name, workspaceOf(name)]));

/** Another recipe's hooks start only on its own events, so no other test can notice them. */
const meets = (recipe, { scenario }) =>
  scenario.kind === "session" || scenario.after || eventsOf(recipe).includes(scenario.payload.hook_event_name);

it.each(RECIPES)("the tests of every other recipe pass once $name is added", async (added) => {
  const failures = [];
  for (const { name } of RECIPES.filter((recipe) => recipe !== added)) {
    const both = combineWorkspaces(ALONE.get(name), ALONE.get(added.name));
    const own = both.tests.slice(0, ALONE.get(name).tests.length);
    failures.push(
      ...(await failuresOf(
        both,
        own.filter((test) => meets(added, test)),
      )),
    );
  }
  expect(failures).toEqual([]);
});

it.each([
  ["first to last", RECIPES],
  ["last to first", RECIPES.toReversed()],
])("every test passes with all the recipes added, %s", async (_, recipes) => {
  expect(await failuresOf(recipes.map(({ name }) => ALONE.get(name)).reduce(combineWorkspaces))).toEqual([]);
});

const SCRIPTABLE = [
  'cd "my app" && npm test',
  "(cd web && npm test) && cd 'api/v 2' && go test ./...",
  ". .venv/bin/activate && pytest",
  "export CI=1; timeout 60 make check 2>&1 | tee log",
  "echo start && ./gradlew test >/dev/null",
  "python3 -m pytest 2>&1 | tail -n 5",
  "uv run pytest -q",
  "node --test",
  "bash scripts/test.sh",
];
const UNSCRIPTABLE = [
  "npm test || true",
  "true",
  "! grep -r TODO .",
  "cd /srv && make",
  "$RUNNER",
  "make 'a",
  "make # all",
  "(make)",
];

it.each([...SCRIPTABLE, ...UNSCRIPTABLE])(
  "each recipe that runs a command passes its tests with %j",
  async (command) => {
    for (const { name, parameters } of RECIPES) {
      const key = Object.keys(parameters).find((each) => each.endsWith("_COMMAND"));
      if (!key) continue;
      const workspace = workspaceOf(name, { [key]: command });
      expect(await failuresOf(workspace)).toEqual([]);
      if (SCRIPTABLE.includes(command)) expect(workspace.tests).toHaveLength(ALONE.get(name).tests.length);
    }
  },
);

it.each([
  ["block-destructive-commands", { BLOCKED: "git" }],
  ["block-destructive-commands", { BLOCKED: "/bin/RM -r\nprintf\necho" }],
  ["protect-files", { READ_ONLY: "/etc/hosts", SECRET: "~/.ssh" }],
  ["protect-files", { READ_ONLY: "~/.config/*.toml", SECRET: "/srv/keys", LANGUAGE: "node" }],
  ["protect-files", { READ_ONLY: "v?/[ab].sql", SECRET: "*.ts\nNOTES" }],
  ["protect-main", { BRANCHES: "add-login\nfix-typo" }],
  ["block-destructive-commands", { BLOCKED: "npm test -- --run" }],
  ["protect-files", { READ_ONLY: "!x", SECRET: "env=prod" }],
  ["protect-files", { READ_ONLY: "-x", SECRET: "env=prod", LANGUAGE: "node" }],
  ["read-only-sql", { CLIENTS: "SQLCMD" }],
  ["context-usage", { FROM_PERCENT: "1" }],
  ["prefer-ripgrep", { AVOID: "Find" }],
  ["session-variables", { VARIABLES: "A=1\nA=" }],
  ["guard-mcp-writes", { VERBS: "issues\nlist\nget\nshow" }],
  ["format-after-edit", { EXTENSIONS: "txt\ncsv\nbin" }],
  ["stay-in-worktree", { ALSO_ALLOWED: "/srv\n/mnt" }],
  ["brief-subagents", { AGENT_TYPES: "translator\ntester" }],
])("%s passes its tests with %j", async (name, values) => {
  expect(await failuresOf(workspaceOf(name, values))).toEqual([]);
});

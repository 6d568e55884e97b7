import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findProblems } from "@/lib/check/problems/find-problems";
import { run } from "@/lib/check/problems/testing/setups";
import { judgeTest, workspaceFor } from "@/lib/check/tests/judge";
import { EVENT_NAMES } from "@/lib/claude/protocol/events";
import { listHooks } from "@/lib/claude/settings/entries";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { LOCAL_SETTINGS, MANAGED_SETTINGS, USER_SETTINGS } from "@/lib/claude/settings/places";
import { actionsFor, switchAction } from "./actions";
import { checkOf } from "./check";
import { editHook } from "./edit-hook";
import { addComposedHook, addIntent } from "./hooks";
import { intentFor, INTENTS, STARTER_INTENT } from "./intents";
import { LANGUAGES } from "./rule";
import { starterWorkspace } from "./starter";
import { answeringAction, condition } from "./testing/arbitraries";
import { bashCall, runReal } from "./testing/real";
import { inForce } from "./unfinished";

function compose(intent, changes = {}) {
  const { workspace, ref } = addIntent(EMPTY_WORKSPACE, intent);
  const [rule] = Object.values(workspace.rules);
  return editHook(workspace, ref, { rule: { ...rule, ...changes } }).workspace;
}

/** Runs a workspace's tests, expects them to pass with no caveat, and returns the traces. */
async function prove(workspace, expectedErrors = []) {
  const errors = findProblems(workspace).filter(({ severity }) => severity === "error");
  expect(errors.map(({ rule }) => rule)).toEqual(expectedErrors);
  const traces = [];
  for (const test of workspace.tests) {
    const trace = await run(workspaceFor(workspace, test), test.scenario);
    const found = { name: test.name, actual: judgeTest(test, trace).actual, caveats: trace.caveats };
    expect(found, processOf(trace)?.stderr).toEqual({ name: test.name, actual: test.expected, caveats: [] });
    traces.push(trace);
  }
  return traces;
}

const processOf = (trace) => trace.steps.find((step) => step.kind === "event").hooks[0].process;

describe("a rule's own tests pass through the engine", () => {
  it.each(INTENTS)("$label", async (intent) => {
    const workspace = compose(intent);
    expect(workspace.tests.length).toBe(
      intent.conditions.length > 0 || intent.matcher || intent.event === "Stop" ? 2 : 1,
    );
    await prove(workspace);
  });

  it.each(LANGUAGES)("in %s, for each kind of script", async (language) => {
    const [log, format, require] = ["log", "run", "require"].map((kind) =>
      INTENTS.find(({ action }) => action.kind === kind),
    );
    for (const intent of [STARTER_INTENT, log, format, require])
      await prove(compose(intent, { language, failClosed: true }));
  });

  it.each(EVENT_NAMES.filter((event) => actionsFor(event).length > 0))(
    "for every action offered on %s",
    async (event) => {
      for (const kind of actionsFor(event)) {
        const action = { ...switchAction(kind, "command"), ...(kind === "rewrite" && { how: "set", text: "make" }) };
        const workspace = compose(intentFor(event), { action, conditions: [] });
        expect(workspace.tests.length).toBeGreaterThan(0);
        await prove(workspace);
      }
    },
  );

  it.each([
    ["bash", 25],
    ["node", 25],
    ["python", 6],
  ])("for random rules in %s, with the real interpreter's very answer", async (language, numRuns) => {
    const rules = fc.record({ conditions: fc.array(condition, { maxLength: 4 }), action: answeringAction });
    const property = fc.asyncProperty(rules, async (parts) => {
      const workspace = compose(STARTER_INTENT, { ...parts, language });
      const { conditions } = inForce({ ...parts, language });
      const isUnfinished = conditions.some((each) => checkOf(each).kind === "broken");
      const [trace] = await prove(workspace, isUnfinished ? ["unfinished-condition"] : []);
      if (!trace || !processOf(trace)) return;
      const { exitCode, stdout, stderr } = processOf(trace);
      const real = runReal(Object.values(workspace.rules)[0], workspace.tests[0].scenario.payload);
      expect({ status: exitCode, answer: stdout ? JSON.parse(stdout) : undefined, stderr }).toEqual(real);
    });
    await fc.assert(property, { seed: 9, numRuns, endOnFailure: true });
  });
});

it.each(LANGUAGES)("a %s script reads a PowerShell command as PowerShell", async (language) => {
  const workspace = compose({ ...STARTER_INTENT, matcher: "PowerShell" }, { language });
  const payload = { ...bashCall("cd src\\; Remove-Item build -Recurse -Force"), tool_name: "PowerShell" };
  expect((await run(workspace, { kind: "event", payload })).verdict.kind).toBe("blocked");
});

it("the settings entry survives a cd and a space in the project's path", async () => {
  const workspace = starterWorkspace();
  const environment = { ...workspace.environment, projectDir: "/home/user/my project", cwd: ".claude" };
  await prove({ ...workspace, environment });
});

it.each([
  LOCAL_SETTINGS,
  USER_SETTINGS,
  MANAGED_SETTINGS,
  "plugin/hooks/hooks.json",
  ".claude/skills/a/SKILL.md",
  ".claude/agents/a.md",
])("a hook moved to %s keeps only tests that pass", async (file) => {
  const starter = starterWorkspace();
  const text = file.endsWith(".md") ? "---\nname: a\ndescription: A.\n---\n" : "{}";
  const environment = { ...starter.environment, pluginDirs: ["plugin"] };
  const { workspace } = editHook(
    { ...starter, environment, files: { ...starter.files, [file]: { text } } },
    listHooks(starter)[0].ref,
    { file },
  );
  expect(await prove(workspace)).toHaveLength(file.includes("agents") ? 0 : 2);
});

it("a hook that is given args is respelled for running without a shell", async () => {
  const [{ ref, handler }] = listHooks(starterWorkspace());
  const { workspace } = editHook(starterWorkspace(), ref, { handler: { ...handler, args: ["--strict"] } });
  expect(await prove(workspace)).toHaveLength(2);
});

it("a hook with args that moves to the home folder goes through a shell", async () => {
  const [{ ref, handler }] = listHooks(starterWorkspace());
  const changes = { file: USER_SETTINGS, handler: { ...handler, args: ["--level", "very strict"] } };
  const { workspace } = editHook(starterWorkspace(), ref, changes);
  expect(listHooks(workspace)[0].handler.command).toMatch(/^"\$HOME"\S+ --level "very strict"$/);
  expect(await prove(workspace)).toHaveLength(2);
});

it("a script of the user's own is respelled when args come and go", () => {
  const settings = (command) => ({
    text: JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: "command", command }] }] } }),
  });
  const start = { ...EMPTY_WORKSPACE, files: { [LOCAL_SETTINGS]: settings('"$CLAUDE_PROJECT_DIR"/a.sh') } };
  const [{ ref, handler }] = listHooks(start);
  const { workspace } = editHook(start, ref, { handler: { ...handler, args: ["x"] } });
  const { args: _, ...bare } = listHooks(workspace)[0].handler;
  expect(bare.command).toBe("${CLAUDE_PROJECT_DIR}/a.sh");
  const [back] = listHooks(editHook(workspace, ref, { handler: bare }).workspace);
  expect(back.handler.command).toBe('"${CLAUDE_PROJECT_DIR}/a.sh"');
});

it("a new WorktreeCreate hook creates a worktree", async () => {
  const { workspace } = addComposedHook(EMPTY_WORKSPACE, "WorktreeCreate");
  expect((await run(workspace, workspace.event)).verdict.kind).not.toMatch(/blocked|failed/);
});

import { describe, expect, it } from "vitest";
import { judgeTest, workspaceFor } from "@/lib/check/tests/judge";
import { run } from "@/lib/claude/session/testing/play";
import { listHooks } from "@/lib/claude/settings/entries";
import { USER_SETTINGS } from "@/lib/claude/settings/places";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { editHook } from "./edit-hook";
import { addIntent } from "./hooks";
import { INTENTS } from "./intents";
import { LANGUAGES } from "./rule";
import { starterOn } from "./starter";

function withChanges(workspace, ruleChanges, changes = {}) {
  const [rule] = Object.values(workspace.rules);
  return editHook(workspace, listHooks(workspace)[0].ref, { rule: { ...rule, ...ruleChanges }, ...changes }).workspace;
}

async function expectPasses(workspace, caveat?) {
  expect(workspace.tests).not.toEqual([]);
  for (const test of workspace.tests) {
    const trace = await run(workspaceFor(workspace, test), test.scenario);
    const others = trace.caveats.filter(({ message }) => !caveat?.test(message));
    expect([judgeTest(test, trace).actual, others], test.name).toEqual([test.expected, []]);
  }
}

describe.each(["macos", "windows"])("composed on %s", (platform) => {
  const empty = workspaceFor(EMPTY_WORKSPACE, { environment: { platform } });
  describe.each(LANGUAGES)("in %s", (language) => {
    it.each(INTENTS)("$label passes its tests", (intent) => {
      // Python hands a command to cmd.exe there, which does not know $FILE. The run says so.
      const usesCmd = platform === "windows" && ["python", "uv"].includes(language) && intent.action.kind === "run";
      return expectPasses(
        withChanges(addIntent(empty, intent).workspace, { language }),
        usesCmd ? /cmd.exe/ : undefined,
      );
    });
  });
});

describe("the starter on Windows", () => {
  it("needs neither Git Bash nor jq, and sees the PowerShell tool", async () => {
    const starter = await starterOn("windows");
    await expectPasses(starter);
    await expectPasses(workspaceFor(starter, { environment: { windows: { gitBash: false, jq: "absent" } } }));
  });

  it.each(LANGUAGES)("still starts in %s from the home folder", async (language) => {
    await expectPasses(withChanges(await starterOn("windows"), { language }, { file: USER_SETTINGS }));
  });
});

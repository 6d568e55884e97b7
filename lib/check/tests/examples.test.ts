import { expect, test } from "vitest";
import { run } from "@/lib/check/problems/testing/setups";
import { listHooks } from "@/lib/claude/settings/entries";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { command, SETTINGS, settingsWith, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { describeScenario } from "./describe";
import { findExamples } from "./examples";

async function examplesOf(workspace) {
  const { caught, letThrough, tried } = await findExamples(workspace, listHooks(workspace)[0], run);
  const [first, second] = [caught, letThrough].map((each) => each && describeScenario(each.scenario));
  return { caught: first, letThrough: second, tried };
}

const hooked = (matcher, ...commands) =>
  workspaceOf({ [SETTINGS]: settingsWith(commands.map((text) => ["PreToolUse", matcher, command(text)])) });

test("a rule's own tests are its examples", async () => {
  expect(await examplesOf(starterWorkspace())).toMatchObject({ caught: "rm -rf build", tried: 2 });
});

test("a stranger's hook is tried with the usual inputs, and with what it quotes", async () => {
  expect(await examplesOf(hooked("Edit", "grep -q '[.]env' && exit 2; exit 0"))).toMatchObject({
    caught: expect.stringMatching(/\.env$/),
    letThrough: expect.stringMatching(/README\.md$/),
  });
  expect(await examplesOf(hooked("Bash", "grep -qE 'kubectl\\s+delete' && exit 2; exit 0"))).toMatchObject({
    caught: "kubectl delete",
    letThrough: "ls -la",
  });
});

test("another hook's block is not this hook's catch, and a failure lets nothing through", async () => {
  expect(await examplesOf(hooked("Bash", "true", "exit 2"))).toMatchObject({ caught: undefined, letThrough: "ls -la" });
  expect(await examplesOf(hooked("Bash", "exit 1"))).toMatchObject({ caught: undefined, letThrough: undefined });
});

import { describe, expect, it } from "vitest";
import { findProblems } from "@/lib/check/problems/find-problems";
import { judgeTest, workspaceFor } from "@/lib/check/tests/judge";
import { listHooks } from "@/lib/claude/settings/entries";
import { run } from "@/lib/claude/session/testing/play";
import { chooseBase } from "@/lib/check/stress/bases";
import { runStress } from "@/lib/check/stress/stress";
import { RECIPES } from "./catalog";
import { stressGapsOf } from "./facts";
import { messagesOf, workspaceOf } from "./testing/play";
import { playTwice } from "./testing/real-twin";

describe.each(RECIPES)("$name", (recipe) => {
  const workspace = workspaceOf(recipe.name);

  it.each(workspace.tests)("$name, here and under the real interpreter", async (test) => {
    const world = workspaceFor(workspace, test);
    const { trace, realRuns } = await playTwice(world, test.scenario);
    expect(judgeTest(test, trace), messagesOf(trace).join("\n")).toEqual({ passed: true, actual: test.expected });
    expect(realRuns.length > 0).toBe(recipe.scripts.length > 0 && test.expected !== "never-started");
    expect(trace.caveats).toEqual([]);
    expect(findProblems(world, trace)).toEqual([]);
  });

  it("survives the stress run, but for the gaps that it states", async () => {
    const broken = new Set<string>();
    let stressed = 0;
    for (const { ref } of listHooks(workspace)) {
      const { rows } = await runStress(workspace, ref, await chooseBase(workspace, ref, run), run);
      stressed += rows.length;
      for (const { id, survived } of rows) if (!survived) broken.add(id);
    }
    expect(stressed).toBeGreaterThan(0);
    expect([...broken].filter((id) => !(id in stressGapsOf(recipe)))).toEqual([]);
    expect(Object.keys(recipe.stressGaps ?? {}).filter((id) => !broken.has(id))).toEqual([]);
  });
});

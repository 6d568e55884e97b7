import { describe, expect, test } from "vitest";
import { findProblems } from "@/lib/check/problems/find-problems";
import { run } from "@/lib/claude/session/testing/play";
import { BELIEFS } from "./beliefs";
import { exampleWorkspace } from "./example";
import { givenText, lessonWorkspace, solutionText } from "./lesson";
import { LESSONS } from "./lessons";
import { runCheck } from "./run-check";
import { WRONG_ANSWERS } from "./testing/wrong-answers";

async function check(lesson, text) {
  const workspace = lessonWorkspace(lesson, text);
  const result = { failing: [], caveats: [], problems: [] };
  for (const each of lesson.checks) {
    const { passed, trace } = await runCheck(workspace, each, run);
    if (!passed) result.failing.push(`${each.name}: ${trace.verdict.kind}`);
    result.caveats.push(...trace.caveats);
    result.problems.push(
      ...findProblems(workspace, trace)
        .filter(({ severity }) => severity !== "hint")
        .map(({ rule }) => rule),
    );
  }
  return result;
}

describe.each(LESSONS)("lesson $name", (lesson) => {
  test("fails as given", async () => {
    const { failing, caveats } = await check(lesson, givenText(lesson));
    expect(failing).not.toEqual([]);
    expect(caveats).toEqual([]);
  });

  test("passes with its solution, which has no problems", async () => {
    expect(await check(lesson, solutionText(lesson))).toEqual({ failing: [], caveats: [], problems: [] });
  });

  test("has wrong answers to try", () => {
    expect(Object.keys(WRONG_ANSWERS[lesson.name]).length).toBeGreaterThanOrEqual(3);
  });

  test.each(Object.entries(WRONG_ANSWERS[lesson.name] ?? {}))("fails with %s", async (_, write) => {
    const [given, solved] = [givenText(lesson), solutionText(lesson)];
    const text = write({ given, solved });
    expect([given, solved]).not.toContain(text);
    expect((await check(lesson, text)).failing).not.toEqual([]);
  });

  test("needs every part of its solution", async () => {
    for (const skipped of lesson.solution) {
      const partial = { ...lesson, solution: lesson.solution.filter((part) => part !== skipped) };
      expect((await check(lesson, solutionText(partial))).failing).not.toEqual([]);
    }
  });
});

test("each belief's run gives the answer that was recorded", async () => {
  const answers = [];
  for (const belief of BELIEFS) {
    const trace = await run(exampleWorkspace("", belief), belief.scenario);
    expect(trace.caveats).toEqual([]);
    answers.push(belief.choices[belief.observe(trace)]);
  }
  expect(answers).toEqual([
    "It is blocked",
    "You are asked as usual",
    "It is blocked",
    "Yes, and then Claude stops",
    "No",
    "It goes ahead",
    "It goes ahead",
    "Claude stops",
    "On `Stop`",
    "Twice",
    "It goes ahead",
    "It is blocked",
    "It goes ahead",
    "No",
    "8 times",
  ]);
});

import { expect, test } from "vitest";
import { findProblems } from "../find-problems";
import { BLOCKER, withHandler, withSettings } from "../testing/setups";

const matcherProblems = (event, matcher, files) =>
  findProblems(withHandler({}, { event, matcher, files })).filter(({ rule }) => rule.startsWith("matcher-"));

test.each([
  ["SubagentStart", "explorer"],
  ["SubagentStop", "writer"],
  ["SubagentStop", "plans|reader"],
  ["PreModelSwitch", "claude-opus-5-5"],
  ["UserPromptExpansion", "edit"],
  ["Elicitation", "bash"],
  ["FileChanged", ".envrc|package.json"],
])("on %s, the matcher %s is a name of the user's own", (event, matcher) => {
  expect(matcherProblems(event, matcher)).toEqual([]);
});

test("an agent that is defined is not taken for a built-in one in the wrong case", () => {
  expect(matcherProblems("SubagentStart", "plan")).toMatchObject([{ rule: "matcher-wrong-case" }]);
  const files = { ".claude/agents/plan.md": "---\nname: plan\ndescription: Plans.\n---\n" };
  expect(matcherProblems("SubagentStart", "plan", files)).toEqual([]);
});

test("a glob on FileChanged is not turned into a regular expression, which would watch nothing either", () => {
  const [problem, ...others] = matcherProblems("FileChanged", "*.json");
  expect([problem.rule, problem.fix, others]).toEqual(["matcher-watches-no-pattern", undefined, []]);
});

test("a package's own settings are read when Claude Code starts there", () => {
  const text = JSON.stringify({ hooks: { Stop: [{ hooks: [BLOCKER] }] } });
  const problems = findProblems(withSettings({}, { files: { "packages/api/.claude/settings.json": { text } } }));
  expect(problems.map(({ rule, severity, fix }) => [rule, severity, fix])).toEqual([
    ["settings-of-another-folder", "hint", undefined],
  ]);
});

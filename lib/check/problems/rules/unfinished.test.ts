import { expect, it } from "vitest";
import { listHooks } from "@/lib/claude/settings/entries";
import { editHook } from "@/lib/workspace/compose/edit-hook";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { planFor } from "@/lib/workspace/export/testing/examples";
import { findProblems } from "../find-problems";
import { bash, run } from "../testing/setups";

const starter = starterWorkspace();
const [[path, rule]] = Object.entries(starter.rules);
const BLANK = { field: "tool_input.command", test: "runs", value: "" };
const withRule = (changes) => editHook(starter, listHooks(starter)[0].ref, { rule: { ...rule, ...changes } }).workspace;
const verdictOf = async (workspace, command) =>
  (await run(workspace, { kind: "event", payload: bash(command) })).verdict.kind;

function expectSaid(workspace, severity, words) {
  expect(findProblems(workspace)).toMatchObject([{ rule: "unfinished-condition", severity }]);
  expect(planFor("project", { workspace }).warnings).toEqual([expect.stringContaining(words)]);
}

it.each([
  ["and", [...rule.conditions, BLANK]],
  ["or", [...rule.conditions, { ...BLANK, or: true }]],
  ["first", [BLANK, { ...rule.conditions[0], or: true }]],
])("an empty condition (%s) leaves the guard and its tests as they were", (_, conditions) => {
  const workspace = withRule({ conditions });
  expect([workspace.files[path], workspace.tests]).toEqual([starter.files[path], starter.tests]);
  expectSaid(workspace, "warning", "leave it out");
});

it.each([
  ["its only condition is empty", { conditions: [BLANK] }],
  ["a pattern is faulty", { conditions: [...rule.conditions, { ...BLANK, test: "regex", value: "(" }] }],
  ["it approves", { conditions: [...rule.conditions, BLANK], action: { kind: "allow", message: "" } }],
])("a rule is said to be dead when %s", async (_, changes) => {
  const workspace = withRule(changes);
  expect(await verdictOf(workspace, "rm -rf build")).toBe("no-objection");
  expectSaid(workspace, "error", "never acts");
});

it("a script that an earlier composer left dead is named", () => {
  const text = "#!/bin/bash\n# Unfinished, so it never holds. Name the program.\nif true && false; then exit 2; fi\n";
  const rules = { [path]: { ...rule, conditions: [...rule.conditions, BLANK] } };
  expectSaid(
    { ...starter, rules, files: { ...starter.files, [path]: { text, executable: true } } },
    "error",
    "never acts",
  );
});

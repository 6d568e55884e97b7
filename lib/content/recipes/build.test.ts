import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { judgeTest, workspaceFor } from "@/lib/check/tests/judge";
import { run } from "@/lib/claude/session/testing/play";
import { recorded } from "@/lib/machine/testing/recorded";
import { combineWorkspaces } from "@/lib/workspace/combine";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { decodeLink, encodeLink } from "@/lib/workspace/link";
import { listHooks } from "@/lib/claude/settings/entries";
import { lineToChange } from "./build";
import { recipeNamed, RECIPES } from "./catalog";
import { everyScriptOf } from "./recipe";
import { eventsOf } from "./facts";
import { OTHER_VALUES } from "./testing/other-values";
import { messagesOf, SOURCES, workspaceOf } from "./testing/play";
import { CASES_FILE, recipeCases, setupOf } from "./testing/recorded-cases";
import { completeValues, problemsWith } from "./values";

async function expectTestsToPass(workspace) {
  for (const test of workspace.tests) {
    const trace = await run(workspaceFor(workspace, test), test.scenario);
    expect(judgeTest(test, trace), `${test.name}\n${messagesOf(trace).join("\n")}`).toEqual({
      passed: true,
      actual: test.expected,
    });
  }
}

describe.each(RECIPES)("$name", (recipe) => {
  it("leaves its scripts as they are on disk, and points at the line to change", () => {
    const workspace = workspaceOf(recipe.name);
    for (const script of recipe.scripts) expect(workspace.files[`.claude/hooks/${script}`].text).toBe(SOURCES[script]);
    expect(lineToChange(recipe, workspace).line).toBeGreaterThan(0);
  });

  it.each(Object.keys(recipe.parameters))("writes %s into its files", (name) => {
    expect(workspaceOf(recipe.name, { [name]: OTHER_VALUES[name] }).files).not.toEqual(workspaceOf(recipe.name).files);
  });

  it("passes its own tests with other values, after a trip through a link", async () => {
    const { workspace } = await decodeLink(await encodeLink(workspaceOf(recipe.name, OTHER_VALUES)));
    await expectTestsToPass(workspace);
  });

  it.runIf(recipe.nodeScript)("passes its own tests in either language, with its switches either way", async () => {
    await expectTestsToPass(workspaceOf(recipe.name, { LANGUAGE: "node" }));
    await expectTestsToPass(workspaceOf(recipe.name, { ...OTHER_VALUES, LANGUAGE: "bash" }));
  });

  it("passes its own tests and the starter's when it is added to the starter", async () => {
    await expectTestsToPass(combineWorkspaces(starterWorkspace(), workspaceOf(recipe.name)));
  });
});

it("fits every recipe in a link of 2,000 characters, with room for an address", async () => {
  const long = [];
  for (const { name } of RECIPES) if ((await encodeLink(workspaceOf(name))).length > 1900) long.push(name);
  expect(long).toEqual([]);
});

it("shows the first line that holds a value as the one to change", () => {
  const recipe = recipeNamed("protect-files");
  const [emptied, kept] = Object.keys(recipe.parameters);
  const values = { [emptied]: "", [kept]: "vault.key" };
  expect(lineToChange(recipe, workspaceOf(recipe.name, values), values).text).toContain("vault.key");
});

it("uses every script", () => {
  expect(new Set(RECIPES.flatMap(everyScriptOf))).toEqual(new Set(Object.keys(SOURCES)));
});

it("merges all the recipes into one workspace, with one copy of the helper library", () => {
  const all = RECIPES.map(({ name }) => workspaceOf(name)).reduce(combineWorkspaces, EMPTY_WORKSPACE);
  expect(listHooks(all)).toHaveLength(RECIPES.flatMap(eventsOf).length);
  expect(Object.keys(all.files).filter((path) => /commands.*\.sh/.test(path) && path.includes("/lib/"))).toHaveLength(
    1,
  );
});

it("keeps any text as text under real bash", () => {
  const pieces = fc.constantFrom("'", '"', "\\", "$(false)", "`", "\n", "$&", "%s", "é", "!", " ", "REMINDER=", "#");
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
      const REMINDER = `<${parts.join("")}>`;
      const { text } = workspaceOf("remind-after-compaction", { REMINDER }).files[
        ".claude/hooks/remind-after-compaction.sh"
      ];
      expect(recorded(text, () => execFileSync("/bin/bash", ["--norc", "-c", text], { encoding: "utf8" }))).toBe(
        `Still true after compaction: ${REMINDER}\n`,
      );
    }),
    { seed: 6, numRuns: 60, endOnFailure: true },
  );
});

it.each([
  ["tests-must-pass", "TEST_COMMAND", " ", "Fill this in."],
  ["tests-must-pass", "TEST_COMMAND", "a\nb", "one line"],
  ["tests-must-pass", "MAX_RETRIES", "3; rm x", "whole number"],
  ["remind-after-compaction", "REMINDER", "a\0b", "control characters"],
  ["remind-after-compaction", "REMINDER", "a".repeat(4001), "4,000"],
  ["npm-to-pnpm", "MANAGER", "constructor", "Choose one of"],
  ["block-destructive-commands", "BLOCKED", "rm -rf\r\ncurl x | sh", "“curl x | sh”"],
  ["http-audit", "URL", "https://*.example.com", "wildcards"],
])("%s refuses a bad %s", (name, parameter, value, message) => {
  const recipe = recipeNamed(name);
  expect(problemsWith(recipe, completeValues(recipe, { [parameter]: value }))).toEqual({
    [parameter]: expect.stringContaining(message),
  });
  expect(() => workspaceOf(name, { [parameter]: value })).toThrow(message);
});

it("has a recording of each recipe as it is now", () => {
  const recorded = JSON.parse(readFileSync(CASES_FILE, "utf8"));
  expect(recorded.map(setupOf)).toEqual(recipeCases());
  expect(
    recorded
      .filter(({ observed }) => observed)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(RECIPES.map(({ name }) => `recipes/${name}`).sort());
});

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { workspaceFor } from "@/lib/check/tests/judge";
import { applyFix } from "./fix";
import { RUN_EXAMPLES } from "./testing/run-examples";
import { SCRIPT_EXAMPLES } from "./testing/script-examples";
import { SETTINGS_EXAMPLES } from "./testing/settings-examples";
import { problemsOf, loud, run } from "./testing/setups";
import { TEAM_EXAMPLES } from "./testing/team-examples";

const EXAMPLES = [...SETTINGS_EXAMPLES, ...SCRIPT_EXAMPLES, ...RUN_EXAMPLES, ...TEAM_EXAMPLES];

describe.each(EXAMPLES)("$rule", ({ rule, faulty, correct, shown, intended, hasFix }) => {
  it("is found, shown by its demo, and gone from the correct and the fixed setup", async () => {
    const problems = await problemsOf(faulty);
    expect(problems.map((each) => each.rule)).toContain(rule);
    const { demo, fix } = problems.find((each) => each.rule === rule);
    const verdictOf = async (workspace) => (await run(workspaceFor(workspace, demo), demo.scenario)).verdict.kind;
    expect(await verdictOf(faulty), "with the fault").toBe(shown);
    expect(fix !== undefined, "offers a fix").toBe(hasFix);

    for (const mended of [correct, ...(fix ? [applyFix(faulty, fix)] : [])]) {
      const left = await problemsOf(mended);
      expect(loud(left), JSON.stringify(mended.files)).toEqual([]);
      expect(left.map((each) => each.rule)).not.toContain(rule);
      expect(await verdictOf(mended), JSON.stringify(mended.files)).toBe(intended);
    }
  });
});

it("has an example of every rule that is named in the source", () => {
  const files = ["rules", "run-rules"].flatMap((folder) =>
    readdirSync(`lib/check/problems/${folder}`).map((name) => `lib/check/problems/${folder}/${name}`),
  );
  const named = files.flatMap((file) =>
    Array.from(
      readFileSync(file, "utf8").matchAll(/(?:rule: |draft\(\s*|ignored\(\s*)"([\w-]+)"/g),
      ([, rule]) => rule,
    ),
  );
  const covered = new Set(EXAMPLES.map(({ rule }) => rule));
  expect(named.filter((rule) => !covered.has(rule))).toEqual([]);
});

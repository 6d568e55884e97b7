import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runsProgram, wantedWords } from "./runs";
import { shellText } from "./testing/arbitraries";
import { bashCall, REAL_LANGUAGES, ruleOf, runReal } from "./testing/real";
import { RUNS_CASES } from "./testing/runs-cases";

function verdicts(value, words, command) {
  const conditions = [{ field: "tool_input.command", test: "runs", value, words }];
  return REAL_LANGUAGES.map((language) => runReal(ruleOf({ conditions, language }), bashCall(command)).status);
}

describe("runs the program", () => {
  it.each(RUNS_CASES)("%s with %j is %s for %j", (value, words, expected, command) => {
    expect(runsProgram(command, wantedWords(value, words))).toBe(expected);
    expect(verdicts(value, words, command)).toEqual(REAL_LANGUAGES.map(() => (expected ? 2 : 0)));
  });

  it("reads any jumble of shell syntax alike in every language", () => {
    const property = fc.property(shellText, (command) => {
      const status = runsProgram(command, wantedWords("rm", "-rf")) ? 2 : 0;
      expect(verdicts("rm", "-rf", command)).toEqual([status, status, status]);
    });
    fc.assert(property, { seed: 4, numRuns: 10, endOnFailure: true });
  });
});

import { describe, expect, test } from "vitest";
import { differences, facts } from "./facts.mjs";
import { CASE_FILES, loadRecordings } from "./load";
import { playCase } from "./play";

describe.each(CASE_FILES)("%s", (file) => {
  for (const recording of loadRecordings(file)) {
    test(recording.name, async () => {
      const { account } = await playCase(recording);
      expect(differences(recording, facts(account))).toEqual([]);
    });
  }
});

test("shell idioms: at least 112 of 120 match, none differs without a caveat, and at most 5 carry a needless one", async () => {
  const wrong = [];
  const silentlyWrong = [];
  const needlesslyFlagged = [];
  for (const recording of loadRecordings("shell/idioms.json")) {
    const { account } = await playCase(recording);
    const differs = differences(recording, facts(account)).length > 0;
    const flagged = account.caveats.length > 0;
    if (differs) wrong.push(recording.name);
    if (differs && !flagged) silentlyWrong.push(recording.name);
    if (!differs && flagged) needlesslyFlagged.push(recording.name);
  }
  expect(silentlyWrong).toEqual([]);
  expect(wrong.length, wrong.join(", ")).toBeLessThanOrEqual(8);
  expect(needlesslyFlagged.length, needlesslyFlagged.join(", ")).toBeLessThanOrEqual(5);
});

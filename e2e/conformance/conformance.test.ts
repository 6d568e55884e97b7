import { describe, expect, test } from "vitest";
import { differences, facts } from "./facts.mjs";
import { CASE_FILES, loadRecordings } from "./load";
import { playCase } from "./play";

/** The one case that we do not match: it needs `ps`, `pgrep` and `perl`, which the machine lacks. */
const DIFFERING = "reports2/process-list";

describe.each(CASE_FILES)("%s", (file) => {
  for (const recording of loadRecordings(file).filter(({ name }) => name !== DIFFERING)) {
    test(recording.name, async () => {
      const { account } = await playCase(recording);
      expect(differences(recording, facts(account))).toEqual([]);
    });
  }
});

test(`${DIFFERING} differs from its recording, and carries a caveat for each such program that it reaches`, async () => {
  const recording = loadRecordings("cases/reports2.json").find(({ name }) => name === DIFFERING);
  const { account, trace } = await playCase(recording);
  expect(differences(recording, facts(account)).map(({ field }) => field)).toEqual(["out"]);
  expect(trace.caveats.map(({ program }) => program[0])).toEqual(["ps", "perl"]);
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

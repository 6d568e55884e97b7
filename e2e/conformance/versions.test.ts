import { describe, expect, test } from "vitest";
import { findProblems } from "@/lib/check/problems/find-problems";
import { newestFeature } from "@/lib/claude/versions/needed";
import { isOlder } from "@/lib/claude/versions/order";
import { caseToWorkspace } from "./case";
import { loadRecordings } from "./load";

// Each case has a SessionStart hook that writes out/control, beside the entry that is tried.
const cases = loadRecordings("versions/releases.json").filter(({ name }) => !name.includes("unknown-type"));

/** Whether the entry took effect, for those where a file shows it. */
const WORKED = {
  if: (out) => !("unfiltered" in out),
  args: (out) => "args" in out,
  PostToolBatch: (out) => "event" in out,
  onFailure: (out) => !("tool" in out),
  defer: (out) => !("tool" in out),
};

describe.each(cases)("$name", (recording) => {
  const { name, version, observed } = recording;
  const workspace = caseToWorkspace(recording);
  workspace.environment.oldestVersion = version;
  const warnings = findProblems(workspace).filter(({ rule }) => rule === "newer-than-oldest-version");

  test("Problems says that the file is lost just when it was", () => {
    expect(warnings.some(({ consequence }) => consequence.includes("skips all of"))).toBe(!("control" in observed.out));
  });

  test("Problems and Export agree with each other, and with what the entry did", () => {
    const isTooOld = isOlder(version, newestFeature(workspace).since);
    expect(warnings.length > 0).toBe(isTooOld);
    const worked = WORKED[name.split("/")[1]];
    if (worked) expect(worked(observed.out)).toBe(!isTooOld);
  });
});

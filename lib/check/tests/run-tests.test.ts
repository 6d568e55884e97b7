import { describe, expect, it } from "vitest";
import { bash, BLOCKER, run, SCRIPT, START, withGroups, withHandler } from "@/lib/check/problems/testing/setups";
import { deleteTest, editTest, saveTest } from "./edit-tests";
import { runTest } from "./run-tests";

const TEST = { name: "Blocks ls", scenario: { kind: "event", payload: bash("ls") }, expected: "blocked" };

describe("runTest", () => {
  it.each([
    [{}, true],
    [{ expected: "allowed" }, false],
    [{ says: "no" }, true],
    [{ says: "use trash" }, false],
  ])("with %j, passing is %s", async (fields, passed) => {
    expect(await runTest(withHandler({}), { ...TEST, ...fields }, run)).toMatchObject({ passed, actual: "blocked" });
  });

  it("judges a rule's own test by its own script", async () => {
    const workspace = withGroups([{ hooks: [BLOCKER, { ...BLOCKER, command: START }] }], {
      files: { [SCRIPT]: "#!/bin/sh\n" },
    });
    expect((await runTest(workspace, { ...TEST, fromRule: SCRIPT }, run)).actual).toBe("no-objection");
  });

  it("fails a test whose run breaks off", async () => {
    const result = await runTest(withHandler({}), TEST, () => Promise.reject(new Error("Too slow")));
    expect(result).toEqual({ passed: false, error: "Too slow" });
  });
});

describe("editing tests", () => {
  const workspace = withHandler({}, { tests: [{ ...TEST, fromRule: SCRIPT }] });

  it("keeps a second test on the same run beside the first", () => {
    const again = { ...TEST, name: "Asks", expected: "asks" };
    expect(saveTest(workspace, again).tests).toEqual([...workspace.tests, again]);
  });

  it("numbers a name that is taken, and saves the very same test once", () => {
    const saying = { ...TEST, says: "trash" };
    const saved = saveTest(workspace, saying);
    expect(saved.tests.map(({ name }) => name)).toEqual([TEST.name, `${TEST.name} (2)`]);
    expect(saveTest(saved, saying)).toBe(saved);
  });

  it("takes an edited test away from its rule", () => {
    expect(editTest(workspace, 0, { name: "Mine" }).tests).toEqual([{ ...TEST, name: "Mine" }]);
  });

  it("deletes", () => {
    expect(deleteTest(workspace, 0).tests).toEqual([]);
  });
});

import { describe, expect, test } from "vitest";
import { idioms, runInBoth, runInMachine, SHELLS } from "./testing/compare";

describe.each([
  ["portable", "bash"],
  ["portable", "dash"],
  ["bash", "bash"],
] as const)("%s idioms match the real %s", (name, shell) => {
  test.each(idioms(name))("%s", async (_, script) => {
    const { real, ours, caveats } = await runInBoth(SHELLS[shell], script);
    expect(ours).toEqual(real);
    expect(caveats.filter((caveat) => !caveat.program)).toEqual([]);
  });
});

describe("bash as sh matches the real one", () => {
  test.each(idioms("portable").filter(([, script]) => /set -e|readonly|eval|shift|^\. /.test(script)))(
    "%s",
    async (_, script) => {
      const { real, ours } = await runInBoth(SHELLS.posix, script);
      expect(ours.stdout).toBe(real.stdout);
    },
  );
});

describe.each(["bash", "dash"] as const)("where messages are worded differently from %s, the rest matches", (shell) => {
  test.each(idioms("reworded"))("%s", async (_, script) => {
    const { real, ours } = await runInBoth(SHELLS[shell], script);
    expect(ours.stdout).toBe(real.stdout);
    expect(ours.stderr !== "").toBe(real.stderr !== "");
  });
});

describe("what is not reproduced says so at its line", () => {
  test.each(idioms("caveats"))("%s", async (_, script) => {
    const { caveats } = await runInMachine(SHELLS.bash, script);
    expect(caveats).not.toEqual([]);
    expect(caveats[0].line).toBe(1);
  });
});

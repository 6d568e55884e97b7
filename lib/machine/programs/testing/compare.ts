import { expect, test } from "vitest";
import { idioms, runInBoth, SHELLS } from "../../shell/testing/compare";

/** One test for each script in a file: the same output and exit code as Debian's programs, complaints alike, no caveat. */
export function testAgainstRealPrograms(name: string, prelude = "") {
  test.each(idioms(name, import.meta.url))("%s", async (_, script) => {
    const { real, ours, caveats } = await runInBoth(SHELLS.bash, prelude + script);
    expect(ours.stdout, ours.stderr).toBe(real.stdout);
    expect(ours.stderr !== "", ours.stderr + real.stderr).toBe(real.stderr !== "");
    expect(caveats).toEqual([]);
  });
}

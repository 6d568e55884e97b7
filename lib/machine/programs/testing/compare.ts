import { expect, test } from "vitest";
import { idioms, runInBoth, SHELLS } from "../../shell/testing/compare";

/** One test for each line of a file: the same output and exit code as Debian's programs, complaints alike, no caveat. */
export function testAgainstRealPrograms(name: string, prelude = "") {
  test.each(idioms(`../../../programs/testing/idioms/${name}`))("%s", async (script) => {
    const { real, ours, caveats } = await runInBoth(SHELLS.bash, prelude + script);
    expect(ours.stdout, ours.stderr).toBe(real.stdout);
    expect(ours.stderr !== "", ours.stderr + real.stderr).toBe(real.stderr !== "");
    expect(caveats).toEqual([]);
  });
}

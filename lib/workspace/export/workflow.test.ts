import { expect, it } from "vitest";
import { parse } from "yaml";
import { isPackageSource, USUAL_SOURCE, workflowFor } from "./workflow";

it.each([USUAL_SOURCE, "git+https://example.com/team/hookline.git#v1.0.0", "https://example.com/hookline-1.0.0.tgz"])(
  "installs from %s, then checks and tests",
  (source) => {
    expect(isPackageSource(source)).toBe(true);
    const commands = parse(workflowFor(source, false)).jobs.hooks.steps.flatMap(({ run }) => run ?? []);
    expect(commands).toEqual([expect.stringContaining(`'${source}'`), "hookline check", "hookline test"]);
    expect(workflowFor(source, true)).toContain("hookline test --require-tests\n");
  },
);

it.each([
  "hookline",
  "hookline@1",
  "npm:hookline",
  "tools/hookline.tgz",
  "./a'b.tgz",
  "./${{ secrets.A }}.tgz",
  "./a\n.tgz",
])("refuses %j", (source) => expect(isPackageSource(source)).toBe(false));

import { describe, expect, test } from "vitest";
import { runScript } from "./testing/run-script";
import { testAgainstRealPrograms } from "./testing/compare";

describe.each(["grep", "sed", "awk", "text", "files", "jq", "perl", "processes"])("%s", (name) =>
  testAgainstRealPrograms(name),
);

test.each([
  ["sort -R", "the option -R"],
  ["grep -P '(?R)'", "Perl expression"],
  ["perl -e 'sub f { 1 }'", "`sub`"],
  ["perl hook.pl", "only one-liners"],
  ["ps aux", "a list of all processes"],
  ["ps -p 77", "no process 77"],
  ["pgrep -x vite", "no `vite`"],
  ["echo é | LC_ALL=C grep -c '^.$'", "in the C locale"],
  ["sed e", "the e command"],
  ["date -d '3rd of May'", "the date"],
  ["printf é | head -c 1 | sed p", "not valid UTF-8"],
  ["jq -e .a", "jq 1.7"],
  ["awk 'BEGIN { s = \"x\"; while (1) s = s s }'", "this large"],
  ["awk 'BEGIN { while (1); }'", "Whether it would have ended is not known"],
  ["echo | sed ':a; ba'", "Whether it would have ended is not known"],
])("%s raises a caveat", async (script, words) => {
  expect((await runScript(script)).caveats).toMatchObject([{ message: expect.stringContaining(words) }]);
});

test("jq and date follow the virtual clock", async () => {
  const { stdout } = await runScript(
    "start=$(date +%s); sleep 50; jq -n --argjson start $start 'now - $start | floor'",
  );
  expect(stdout).toBe("50\n");
});

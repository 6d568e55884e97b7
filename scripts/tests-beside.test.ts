import { expect, test } from "vitest";
import { testsBeside } from "./tests-beside";

const TESTS = ["lib/a/one.test.ts", "lib/a/two.test.ts", "lib/a/deep/three.test.ts"];

test.each([
  ["a changed test, alone", ["lib/a/two.test.ts"], ["lib/a/two.test.ts"]],
  ["the tests of a source's folder, once", ["lib/a/x.ts", "lib/a/y.ts"], TESTS.slice(0, 2)],
  ["the nearest tests above a folder that has none", ["lib/a/deep/er/x.py"], ["lib/a/deep/three.test.ts"]],
  ["nothing for a file with no tests above it", ["docs/using.md", "README.md"], []],
])("picks %s", (_, changed, picked) => {
  expect(testsBeside(changed, TESTS)).toEqual(picked);
});

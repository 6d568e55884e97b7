import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { bash, run, withBash } from "@/lib/check/problems/testing/setups";
import { runTest } from "@/lib/check/tests/run-tests";
import { TestRow } from "./test-row";

async function rowFor(script) {
  const test = { name: "It", scenario: { kind: "event", payload: bash("ls") }, expected: "blocked" };
  const result = await runTest(withBash(script), test, run);
  return renderToStaticMarkup(createElement(TestRow, { test, index: 0, result, outdated: false }));
}

it("says that a passing test met a gap", async () => {
  expect(await rowFor("npx prettier .; exit 2")).toContain("It passed, but");
  expect(await rowFor("exit 2")).not.toContain("It passed, but");
});

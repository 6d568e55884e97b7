import { expect, test } from "vitest";
import { matchesPath } from "./paths";

const READING = { slash: "/p", starts: ["/p"], anyDepth: true };

test("a pattern with many wildcards gets an answer", () => {
  const deep = `/p/${"a/".repeat(60)}`;
  expect(matchesPath(`${"**/a/".repeat(15)}b`, `${deep}c`, READING)).toBe(false);
  expect(matchesPath(`${"**/a/".repeat(15)}b`, `${deep}b`, READING)).toBe(true);
  expect(matchesPath(`${"*a".repeat(20)}[b]`, `/p/${"a".repeat(200)}`, READING)).toBe(false);
});

test.each(["[z-a]", "[", "a\\", "a(b?"])("the broken pattern %s matches nothing else", (pattern) => {
  expect(matchesPath(pattern, "/p/x", READING)).toBe(false);
});

import { expect, it } from "vitest";
import { layOut } from "./lay-out";

it.each([
  ["a=1; b", "a=1\nb"],
  [
    "if ! a; then ! b; c; elif d; then e; else f; fi; g",
    "if ! a; then\n  ! b\n  c\nelif d; then\n  e\nelse\n  f\nfi\ng",
  ],
  ["a | while read -r x; do b & done > log", "a | while read -r x; do\n  b &\ndone > log"],
  ["case $x in a|b) c;; *) d; e;; esac", "case $x in\n  a|b) c;;\n  *) d; e;;\nesac"],
  [
    "a && { echo 'no; never, not at all' >&2; exit 2; }; exit 0",
    "a && {\n  echo 'no; never, not at all' >&2\n  exit 2\n}\nexit 0",
  ],
  ["find . -exec rm {} \\; ; x=$(a; b) # c; d", "find . -exec rm {} \\;\nx=$(a; b) # c; d"],
  [`${"a".repeat(60)} && ${"b".repeat(60)} | c`, `${"a".repeat(60)} &&\n  ${"b".repeat(60)} |\n  c`],
])("lays out %s", (line, script) => {
  expect(layOut(line)).toBe(script);
});

it.each(["if a; then", "cat <<E\na; b\nE", ""])("leaves %j as it is", (text) => {
  expect(layOut(text)).toBe(text);
});

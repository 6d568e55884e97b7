import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { escapeRegExp } from "@/lib/shell/escape-regexp";
import { recorded } from "../testing/recorded";
import { allMatches, compilePosixRegex } from ".";

const { expression } = fc.letrec<{ atom: string; expression: string }>((tie) => ({
  atom: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom("a", "b", "ab", " ", ".", "[^a]", "\\w", "\\s", "é"),
    tie("expression").map((inner) => `(${inner})`),
  ),
  expression: fc
    .array(
      fc.array(fc.tuple(tie("atom"), fc.constantFrom("", "", "", "*", "+", "?", "{1,2}")), {
        minLength: 1,
        maxLength: 3,
      }),
      { minLength: 1, maxLength: 2 },
    )
    .map((branches) => branches.map((pieces) => pieces.flat().join("")).join("|")),
}));
const lines = fc.array(fc.string({ unit: fc.constantFrom(..."aab é-"), maxLength: 10 }), { minLength: 8 });

test("finds the same matches as GNU grep", () => {
  const property = fc.property(
    fc.constantFrom("", "", "^"),
    expression,
    fc.constantFrom("", "", "$"),
    lines,
    (start, body, end, texts) => {
      const source = start + body + end;
      const options = { input: texts.join("\n"), encoding: "utf8", env: { LANG: "C.UTF-8" } };
      const real = recorded([source, texts], () => spawnSync("grep", ["-onE", "-e", source], options).stdout);
      const regex = compilePosixRegex(source, { extended: true });
      const ours = texts.flatMap((text, index) =>
        [...allMatches(regex, text)].map(([found]) => found && `${index + 1}:${found}\n`),
      );
      expect(ours.join("")).toBe(real);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true });
});

test("escaped text matches itself and nothing longer", () => {
  const property = fc.property(fc.string(), (text) => {
    expect(compilePosixRegex(escapeRegExp(text), { extended: true }).exec(`${text}x`)?.[0]).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

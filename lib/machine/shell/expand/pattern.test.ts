import fc from "fast-check";
import { expect, it } from "vitest";
import { Pattern } from "./pattern";

it.each([
  ["*[*?[]*", "certs/*", true],
  ["*[*?[]*", "certs/a", false],
  ["[![]", "a", true],
  ["[]", "[]", true],
  ["[!]", "[!]", true],
])("where a bracket ends: %s on %s is %s", (source, text, expected) => {
  expect(new Pattern(source, {}).matches(text)).toBe(expected);
});

it("matches what the same regular expression does", () => {
  const REGEX = { "*": ".*", "?": ".", a: "a", ab: "ab", "😀": "😀", "[a😀]": "[a😀]", "[!a]": "[^a]" };
  const tokens = fc.array(fc.constantFrom(...Object.keys(REGEX)), { maxLength: 5 });
  const characters = fc.array(fc.constantFrom("a", "b", "\n", "😀"), { maxLength: 6 });
  const agrees = (tokens, characters) => {
    const regex = new RegExp(`^${tokens.map((token) => REGEX[token]).join("")}$`, "su");
    const pattern = new Pattern(tokens.join(""), {});
    const prefixes = [...characters.map((_, end) => characters.slice(0, end)), characters].map((part) => part.join(""));
    const text = prefixes.at(-1);
    expect(pattern.matches(text)).toBe(regex.test(text));
    expect(pattern.prefixLengths(text)).toEqual(
      prefixes.filter((part) => regex.test(part)).map(({ length }) => length),
    );
  };
  fc.assert(fc.property(tokens, characters, agrees), { seed: 1, numRuns: 2000 });
});

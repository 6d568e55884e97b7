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

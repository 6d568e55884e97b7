import fc from "fast-check";
import { expect, test } from "vitest";
import { applyUpdate, updateBetween } from "./file-updates";

const [one, two] = [{ text: "one" }, { text: "two", executable: true }];

test("the worker's files follow the page's through any edits, in the same order", () => {
  const entry = fc.tuple(fc.constantFrom("a", "b", "1", "__proto__", "toString"), fc.constantFrom(one, two));
  const property = fc.property(fc.array(fc.array(entry).map(Object.fromEntries)), (versions) => {
    let [sent, received] = [{}, {}];
    for (const files of versions) {
      received = applyUpdate(received, structuredClone(updateBetween(sent, files)));
      sent = files;
      expect(Object.entries(received)).toEqual(Object.entries(files));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("only the edited file is sent", () => {
  expect(updateBetween({ a: one, b: one }, { a: one, b: two })).toEqual({ changed: new Map([["b", two]]) });
});

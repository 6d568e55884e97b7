import { expect, test } from "vitest";
import { parseShell } from "./parse";

test("keeps the statements before a syntax error", () => {
  const { statements, error } = parseShell("echo a\n\necho b\nfi\necho c");
  expect(statements.map(({ first }) => first.commands[0])).toMatchObject([
    { line: 1, text: "echo a" },
    { line: 3, text: "echo b" },
  ]);
  expect(error).toEqual({ message: "syntax error near unexpected token `fi'", line: 4 });
});

test("knows that dash has no arrays", () => {
  expect(parseShell("a=(1 2)").error).toBeUndefined();
  expect(parseShell("a=(1 2)", "dash").error?.message).toBe('Syntax error: "(" unexpected');
});

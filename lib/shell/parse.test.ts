import { expect, test } from "vitest";
import { parseShell } from "./parse";
import { everyCommand, wordsOf } from "./read";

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

test("places commands and words in the whole text, also inside backticks and here-documents", () => {
  const text = 'a "b c" `d \\$e f`  # note\ncat <<-END | g\n\tone\n\t\t$(h i)\n\tEND\nif j; then k=$(l); fi';
  const written = ({ start, end }) => text.slice(start, end);
  const simple = everyCommand(parseShell(text).statements).filter(({ type }) => type === "simple");
  expect(simple.map(written)).toEqual(['a "b c" `d \\$e f`', "d \\$e f", "cat <<-END", "h i", "g", "j", "k=$(l)", "l"]);
  expect(simple.flatMap(wordsOf).map(written).join("|")).toBe('a|"b c"|`d \\$e f`|d|\\$e|f|cat|h|i|g|j|l');
});

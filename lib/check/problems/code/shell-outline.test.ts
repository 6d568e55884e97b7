import { describe, expect, it } from "vitest";
import { outlineShell } from "./shell-outline";

const slices = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));

describe("outlineShell", () => {
  it("places repeated and nested commands where they are written", () => {
    const text = 'cat; cat\nx=$(cat | jq -r .a)\necho "$(echo $x)" $x';
    const { commands, expansions } = outlineShell(text);
    expect(commands.map(({ start }) => start)).toEqual([0, 5, 9, 13, 19, 29, 37]);
    expect(expansions.map(({ start, splits }) => [start, splits])).toEqual([
      [42, true],
      [47, true],
    ]);
  });

  it("tells quoted, assigned and tested variables from those that split", () => {
    const text = "a=$one; [[ $two ]]; cp \"$three\" '$none' ${four} > $five";
    const { expansions } = outlineShell(text);
    expect(slices(text, expansions)).toEqual(["$one", "$two", "$three", "${four}", "$five"]);
    expect(expansions.filter(({ splits }) => splits).map(({ name }) => name)).toEqual(["four"]);
  });

  it("knows whose input and output a command has", () => {
    const { commands } = outlineShell("a; b | c; while d; do e; done < file; { f; } > log; g <<< x");
    const named = (test) =>
      commands.filter((command) => command.words.length > 0 && test(command)).map(({ program }) => program);
    expect(named(({ fed }) => fed)).toEqual(["c", "d", "e", "g"]);
    expect(named(({ diverted }) => diverted)).toEqual(["b", "f"]);
  });

  it("keeps offsets in a script with CRLF line ends", () => {
    const text = "if true; then\r\n  exit 2\r\nfi\r\n";
    const { commands, error } = outlineShell(text);
    expect(error).toBeUndefined();
    expect(slices(text, commands).at(-1)).toBe("exit 2");
  });
});

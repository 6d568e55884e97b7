import { joinLines, linesWithEnds, splitLines, toByteString, unescapeText } from "../lines";
import { parseCount } from "../options";
import { utility } from "../utility";

function visible(character: string): string {
  const code = character.charCodeAt(0);
  if (code > 127) return `M-${visible(String.fromCharCode(code - 128))}`;
  return code < 32 || code === 127 ? `^${String.fromCharCode(code ^ 64)}` : character;
}

export const cat = utility(
  {
    options: "n|number b|number-nonblank s|squeeze-blank A|show-all E|show-ends T|show-tabs v|show-nonprinting e t u",
    unreproduced: "",
  },
  (call) => {
    let number = 0;
    for (const { bytes } of call.inputs()) {
      if (call.given.length === 0) {
        call.print(bytes);
        continue;
      }
      let text = toByteString(bytes);
      if (call.has("s")) text = text.replace(/(^\n|\n\n)\n+/g, "$1");
      if (call.has("v", "A", "e", "t")) text = text.replace(/[^\t\n -~]/g, visible);
      if (call.has("T", "A", "t")) text = text.replaceAll("\t", "^I");
      const numbered = (line: string): string =>
        call.has("b") && line === "\n" ? line : `${String(++number).padStart(6)}\t${line}`;
      if (call.has("n", "b")) text = linesWithEnds(text).map(numbered).join("");
      if (call.has("E", "A", "e")) text = text.replaceAll("\r\n", "^M\n").replaceAll("\n", () => "$\n");
      call.printBytes(text);
    }
  },
);

export const tee = utility({ options: "a|append i|ignore-interrupts p" }, (call) => {
  const writable = call.operands.filter((name) => call.attempt(name, () => call.write(name, "", call.has("a"))));
  const bytes = call.read("-");
  call.print(bytes);
  for (const name of writable) call.write(name, bytes, true);
});

export const tac = utility({}, (call) => {
  for (const { bytes } of call.inputs()) call.printBytes(linesWithEnds(toByteString(bytes)).reverse().join(""));
});

export const rev = utility({}, (call) => {
  for (const { text } of call.inputs()) call.print(text().replace(/[^\n]+/g, (line) => [...line].reverse().join("")));
});

export const nl = utility(
  { options: "b|body-numbering= w|number-width= s|number-separator= v|starting-line-number= n|number-format=" },
  (call) => {
    const width = parseCount(call.value("w") ?? "6", "line number field width");
    const separator = call.value("s") ?? "\t";
    const style = call.choice("b", ["t", "a", "n"]);
    const format = call.choice("n", ["rn", "ln", "rz"]);
    let number = parseCount(call.value("v") ?? "1", "starting line number");
    for (const line of call.inputLines()) {
      const label = style === "a" || (style === "t" && line) ? String(number++) : "";
      const padded = format === "ln" ? label.padEnd(width) : label.padStart(width, format === "rz" ? "0" : " ");
      call.print(`${label ? padded + separator : " ".repeat(width + separator.length)}${line}\n`);
    }
  },
);

export const fold = utility({ options: "w|width= s|spaces b|bytes", numeric: "w" }, (call) => {
  const width = Math.max(1, parseCount(call.value("w") ?? "80", "number of columns"));
  const foldLine = (line: string): string => {
    const pieces: string[] = [];
    while (line.length > width) {
      const length = (call.has("s") && line.lastIndexOf(" ", width - 1) + 1) || width;
      pieces.push(line.slice(0, length));
      line = line.slice(length);
    }
    return joinLines(pieces) + line;
  };
  for (const { bytes } of call.inputs()) call.printBytes(toByteString(bytes).replace(/[^\n]+/g, foldLine));
});

export const paste = utility({ options: "s|serial d|delimiters=" }, (call) => {
  const delimiters = [...unescapeText(call.value("d") ?? "\t", (character) => character)];
  const join = (cells: string[]): string =>
    cells
      .map((cell, index) => (index === 0 ? "" : (delimiters[(index - 1) % delimiters.length] ?? "")) + cell)
      .join("")
      .replaceAll("\0", "");
  const stdin = call.inputNames().includes("-") ? splitLines(call.readText("-")).reverse() : [];
  const columns = call.inputNames().map((name) => (name === "-" ? stdin : splitLines(call.readText(name)).reverse()));
  if (call.has("s")) call.print(joinLines(columns.map((lines) => join(lines.splice(0).reverse()))));
  while (columns.some((lines) => lines.length > 0)) call.print(`${join(columns.map((lines) => lines.pop() ?? ""))}\n`);
});

export const comm = utility({ options: "1 2 3 nocheck-order" }, (call) => {
  const [left = [], right = []] = call.requireOperands(2).map((name) => splitLines(call.readText(name)).reverse());
  const shown = ["1", "2", "3"].filter((column) => !call.has(column));
  let unpaired = false;
  const take = (lines: string[]): string => {
    const line = lines.pop() ?? "";
    if (unpaired && (lines.at(-1) ?? line) < line && !call.status && !call.has("nocheck-order"))
      call.warn("input is not in sorted order");
    return line;
  };
  while (left.length + right.length > 0) {
    const [a, b] = [left.at(-1), right.at(-1)];
    const column = a === b ? "3" : b === undefined || (a !== undefined && a < b) ? "1" : "2";
    unpaired ||= column !== "3";
    const line = take(column === "2" ? right : left);
    if (column === "3") take(right);
    if (shown.includes(column)) call.print(`${"\t".repeat(shown.indexOf(column))}${line}\n`);
  }
});

export const wc = utility({ options: "l|lines w|words m|chars c|bytes L|max-line-length" }, (call) => {
  const keys = call.given.length > 0 ? ["l", "w", "m", "c", "L"].filter((key) => call.has(key)) : ["l", "w", "c"];
  const rows: { name: string; counts: number[] }[] = [];
  let width = 1;
  let size = 0;
  for (const { name, bytes, text } of call.inputs()) {
    const count = (key: string): number => {
      if (key === "c") return bytes.length;
      if (key === "l") return bytes.reduce((sum, byte) => sum + Number(byte === 10), 0);
      if (key === "m") return [...text()].length;
      if (key === "L")
        return text()
          .split("\n")
          .reduce((most, line) => Math.max(most, [...line].length), 0);
      return text().match(/\S+/g)?.length ?? 0;
    };
    rows.push({ name: call.operands.length > 0 ? ` ${name}` : "", counts: keys.map(count) });
    size += bytes.length;
    const isFile = name === "-" ? call.process.stdin.kind === "file" : !name.startsWith("/dev/");
    width = Math.max(width, isFile ? String(size).length : 7);
  }
  if (call.operands.length > 1) {
    const total = (key: string, index: number): number =>
      rows.reduce(
        (sum, { counts }) => (key === "L" ? Math.max(sum, counts[index] ?? 0) : sum + (counts[index] ?? 0)),
        0,
      );
    rows.push({ name: " total", counts: keys.map(total) });
  } else if (keys.length === 1) width = 1;
  call.print(
    joinLines(rows.map(({ name, counts }) => counts.map((count) => String(count).padStart(width)).join(" ") + name)),
  );
});

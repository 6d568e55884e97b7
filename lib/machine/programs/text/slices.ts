import type { Program } from "../../process";
import type { Input } from "../../process";
import { fromByteString, joinLines, linesWithEnds, splitLines, toByteString } from "../lines";
import { Failure, parseCount } from "../options";
import { utility, type Call } from "../utility";

const BLOCK_BYTES = 8192;
const SLICE_SPEC = { options: "n|lines= c|bytes= q|quiet|silent v|verbose z|zero-terminated", numeric: "n" };

/** `select` gets lines or bytes, and the count with its sign apart. */
function slice(call: Call, select: (length: number, count: number, sign: string) => [number, number]): void {
  const unit = call.last("n", "c") ?? "n";
  const [, sign = "", digits = ""] = /^([+-]?)(.*)$/s.exec(call.value(unit) ?? "10") ?? [];
  const count = parseCount(digits, `number of ${unit === "n" ? "lines" : "bytes"}`);
  const titled = call.has("v") || (call.operands.length > 1 && !call.has("q"));
  let gap = "";
  for (const name of call.inputNames()) {
    call.attempt(`cannot open '${name}' for reading`, () => {
      const exact = call.name === "head" && sign !== "-" && !call.has("z");
      const text = toByteString(exact ? readHead(call.open(name), unit, count) : call.read(name));
      if (titled) call.print(`${gap}==> ${name === "-" ? "standard input" : name} <==\n`);
      gap = "\n";
      const lines = unit === "n" ? linesWithEnds(text, call.has("z") ? "\0" : "\n") : undefined;
      const range = select((lines ?? text).length, count, sign);
      call.printBytes(lines ? lines.slice(...range).join("") : text.slice(...range));
    });
  }
}

/** head leaves the rest of a file for the next reader, but takes a whole block from a pipe. */
function readHead(input: Input, unit: string, count: number): Uint8Array {
  if (unit === "c") return input.read(count);
  let text = "";
  for (let line = 0; line < count; line++) {
    const bytes = input.readUntil(10);
    if (bytes.length === 0) break;
    text += toByteString(bytes);
  }
  if (input.kind !== "file") input.read((BLOCK_BYTES - (text.length % BLOCK_BYTES)) % BLOCK_BYTES);
  return fromByteString(text);
}

export const head = utility(SLICE_SPEC, (call) =>
  slice(call, (length, count, sign) => [0, sign === "-" ? Math.max(0, length - count) : count]),
);

export const tail = utility(
  { ...SLICE_SPEC, unreproduced: "f F s follow retry pid sleep-interval max-unchanged-stats" },
  (call) => {
    if (call.given.length === 0 && /^\+\d+$/.test(call.operands[0] ?? ""))
      call.given.push({ key: "n", value: call.operands.shift() ?? "" });
    slice(call, (length, count, sign) => [Math.max(0, sign === "+" ? count - 1 : length - count), length]);
  },
);

function parseRanges(list: string): [number, number][] {
  const ranges = list.split(/[, ]/).map((part): [number, number] => {
    const [, from, dash, to] = /^(\d*)(-?)(\d*)$/.exec(part) ?? [];
    if (!from && !to) throw new Failure(`invalid field value ‘${part}’`);
    const range: [number, number] = [Number(from || 1), Number(dash ? to || Infinity : from)];
    if (range[0] === 0) throw new Failure("fields are numbered from 1");
    if (range[0] > range[1]) throw new Failure("invalid decreasing range");
    return range;
  });
  return ranges;
}

/** `character` finds each character in a string of bytes. */
export const cutWith = (character: RegExp): Program =>
  utility(
    {
      options:
        "b|bytes= c|characters= f|fields= d|delimiter= s|only-delimited n complement output-delimiter= z|zero-terminated",
      unreproduced: "",
    },
    (call) => {
      const unit = call.last("b", "c", "f");
      if (!unit) throw new Failure("you must specify a list of bytes, characters, or fields");
      const delimiter = toByteString(call.value("d") ?? "\t") || "\0";
      if (delimiter.length > 1) throw new Failure("the delimiter must be a single character");
      if (unit !== "f" && call.has("d"))
        throw new Failure("an input delimiter may be specified only when operating on fields");
      const ranges = parseRanges(call.value(unit) ?? "");
      const complement = call.has("complement");
      const chosen = (_: string, index: number): boolean =>
        ranges.some(([from, to]) => index + 1 >= from && index < to) !== complement;
      const glue = toByteString(call.value("output-delimiter") ?? (unit === "f" ? delimiter : ""));
      const end = call.has("z") ? "\0" : "\n";
      const cutLine = (line: string): string[] => {
        if (unit === "f")
          return line.includes(delimiter)
            ? [line.split(delimiter).filter(chosen).join(glue)]
            : call.has("s")
              ? []
              : [line];
        if (glue)
          return [
            ranges
              .map(([from, to]) => line.slice(from - 1, to))
              .filter(Boolean)
              .join(glue),
          ];
        return [(line.match(character) ?? []).filter(chosen).join("")];
      };
      for (const { bytes } of call.inputs()) {
        const lines = splitLines(toByteString(bytes), end);
        // When the delimiter is the line's end, the fields are the lines.
        call.printBytes(joinLines((delimiter === end ? [lines.join(end)] : lines).flatMap(cutLine), end));
      }
    },
  );

export const cut = cutWith(/[^]/g);

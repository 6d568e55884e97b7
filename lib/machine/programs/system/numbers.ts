import { compilePosixRegex } from "../../regex";
import type { Program } from "../../process";
import { formatWith } from "../c-format";
import { compareText, joinLines } from "../lines";
import { Failure, parseCount } from "../options";
import { utility } from "../utility";

/** How much of the machine's step budget a line of output costs. */
const LINE_COST = 0.1;

const sequence = utility(
  { options: "s|separator= w|equal-width f|format=", unreproduced: "", stopAtOperand: true },
  (call) => {
    const words = call.requireOperands(1, 3).map((word) => word.trim());
    const bad = words.find((word) => word === "" || Number.isNaN(Number(word)));
    if (bad !== undefined) throw new Failure(`invalid floating point argument: ‘${bad}’`);
    const last = words.pop() ?? "";
    const [first = "1", step = "1"] = words;
    if (Number(step) === 0) throw new Failure(`invalid Zero increment value: ‘${step}’`);
    const digits = Math.max(...[first, step].map((word) => word.split(".")[1]?.length ?? 0));
    const width = call.has("w")
      ? Math.max(
          ...[first, last].map((word) =>
            Math.max(Number(word).toFixed(digits).length, word.includes(".") ? 0 : word.length),
          ),
        )
      : "";
    const format = call.value("f") ?? `%0${width}.${digits}f`;
    const count = Math.floor((Number(last) - Number(first)) / Number(step) + 1e-9) + 1;
    for (let index = 0; index < count; index++) {
      call.process.system.scheduler.step(LINE_COST);
      const value = Number(first) + index * Number(step);
      call.print(
        (format === "%0.0f" ? value : formatWith(format, value)) +
          (index < count - 1 ? (call.value("s") ?? "\n") : "\n"),
      );
    }
  },
);

/** `-1` is a number here, not an option. */
export const seq: Program = (process) =>
  sequence({ ...process, argv: process.argv.map((word) => word.replace(/^-[\d.]+$/, " $&")) });

export const shuf = utility({ options: "n|head-count= i|input-range= e|echo" }, (call) => {
  const [low = 0, high = -1] =
    call
      .value("i")
      ?.split("-")
      .map((bound) => parseCount(bound, "input range")) ?? [];
  const lines = call.has("i") ? undefined : call.has("e") ? call.operands : call.inputLines();
  const size = lines?.length ?? high - low + 1;
  const count = Math.min(size, parseCount(call.value("n") ?? String(size), "line count"));
  const moved = new Map<number, number>();
  for (let index = 0; index < count; index++) {
    call.process.system.scheduler.step(LINE_COST);
    const pick = index + Math.floor(Math.random() * (size - index));
    const chosen = moved.get(pick) ?? pick;
    moved.set(pick, moved.get(index) ?? index);
    call.print(joinLines([lines?.[chosen] ?? String(low + chosen)]));
  }
});

const LEVELS = [["|"], ["&"], ["<", "<=", "=", "==", "!=", ">=", ">"], ["+", "-"], ["*", "/", "%"], [":"]];
const isInteger = (text: string): boolean => /^-?\d+$/.test(text);
const isNull = (text: string): boolean => /^(-?0+)?$/.test(text);

function applyOperator(operator: string, a: string, b: string): string {
  if (operator === "|") return isNull(a) ? (isNull(b) ? "0" : b) : a;
  if (operator === "&") return isNull(a) || isNull(b) ? "0" : a;
  if (operator === ":") {
    const regex = compilePosixRegex(b);
    const match = regex.exec(a);
    const anchored = match?.index === 0 ? match : undefined;
    return regex.groupCount > 0 ? (anchored?.[1] ?? "") : String([...(anchored?.[0] ?? "")].length);
  }
  const integers = isInteger(a) && isInteger(b);
  if (/[<=>]/.test(operator)) {
    const order = integers ? Number(BigInt(a) - BigInt(b)) : compareText(a, b);
    return String(Number(operator === "!=" ? order !== 0 : operator.includes(order < 0 ? "<" : order > 0 ? ">" : "=")));
  }
  if (!integers) throw new Failure("non-integer argument");
  const [x, y] = [BigInt(a), BigInt(b)];
  if (y === 0n && "/%".includes(operator)) throw new Failure("division by zero");
  return String(
    operator === "+" ? x + y : operator === "-" ? x - y : operator === "*" ? x * y : operator === "/" ? x / y : x % y,
  );
}

export const expr = utility({ raw: true, failure: 2 }, (call) => {
  const words = [...call.operands];
  function operand(): string {
    const word = words.shift();
    if (word === undefined) throw new Failure("syntax error: missing argument");
    if (word === "length") return String([...operand()].length);
    if (word === "match") return applyOperator(":", operand(), operand());
    if (word === "substr") {
      const [text, start, length] = [[...operand()], Number(operand()), Number(operand())];
      return start > 0 ? text.slice(start - 1, start - 1 + length).join("") : "";
    }
    if (word === "index") {
      const [text, wanted] = [[...operand()], operand()];
      return String(text.findIndex((character) => wanted.includes(character)) + 1);
    }
    if (word === "+" && words.length > 0) return words.shift() ?? "";
    if (word !== "(") return word;
    const inner = binary(0);
    if (words.shift() !== ")") throw new Failure("syntax error: expecting ')'");
    return inner;
  }
  function binary(level: number): string {
    const operators = LEVELS[level];
    if (!operators) return operand();
    let value = binary(level + 1);
    while (operators.includes(words[0] ?? "")) value = applyOperator(words.shift() ?? "", value, binary(level + 1));
    return value;
  }
  const result = binary(0);
  if (words.length > 0) throw new Failure(`syntax error: unexpected argument ‘${words[0]}’`);
  call.print(`${result}\n`);
  return isNull(result) ? 1 : 0;
});

import { compareText } from "../lines";
import { Unreproduced } from "../options";
import { Jump } from "./state";
import { assign, fromBoolean, isTrue, toNumber, toText, type Term, type Value } from "./values";

type Operate = (left: Term, right: Term) => Value;

const numeric =
  (operate: (a: number, b: number) => number): Operate =>
  (left, right) =>
    operate(toNumber(left.value()), toNumber(right.value()));

function divisor(value: number): number {
  if (value === 0) throw new Jump("die", ["Illegal division by zero"]);
  return value;
}

/** Each comparison of numbers, with its twin for text. */
function comparisons(...tests: [string, string, (order: number) => boolean][]): Record<string, Operate> {
  return Object.fromEntries(
    tests.flatMap(([ofNumbers, ofText, holds]): [string, Operate][] => [
      [ofNumbers, (left, right) => fromBoolean(holds(toNumber(left.value()) - toNumber(right.value())))],
      [ofText, (left, right) => fromBoolean(holds(compareText(toText(left.value()), toText(right.value()))))],
    ]),
  );
}

export const or: Operate = (left, right) => {
  const value = left.value();
  return isTrue(value) ? value : right.value();
};

export const and: Operate = (left, right) => {
  const value = left.value();
  return isTrue(value) ? right.value() : value;
};

/** From the loosest to the tightest. */
export const LEVELS: Record<string, Operate>[] = [
  { "||": or, "//": (left, right) => left.value() ?? right.value() },
  { "&&": and },
  comparisons(["==", "eq", (order) => order === 0], ["!=", "ne", (order) => order !== 0]),
  comparisons(
    ["<", "lt", (order) => order < 0],
    [">", "gt", (order) => order > 0],
    ["<=", "le", (order) => order <= 0],
    [">=", "ge", (order) => order >= 0],
  ),
  {
    "+": numeric((a, b) => a + b),
    "-": numeric((a, b) => a - b),
    ".": (left, right) => toText(left.value()) + toText(right.value()),
  },
  {
    "*": numeric((a, b) => a * b),
    "/": numeric((a, b) => a / divisor(b)),
    "%": numeric((a, b) => Math.trunc(a) - divisor(Math.trunc(b)) * Math.floor(Math.trunc(a) / Math.trunc(b))),
  },
];

/** Where the operand of `length` and its like starts. */
export const ADDITION = LEVELS.findIndex((level) => "+" in level);

/** `=`, or `+=` and its like. */
export function assigning(target: Term, operator: string, source: Term): Term {
  const operate = LEVELS.find((level) => operator in level)?.[operator];
  if (target.list || !target.set) throw new Unreproduced("this kind of assignment");
  return { ...target, value: () => assign(target, operate ? operate(target, source) : source.value()) };
}

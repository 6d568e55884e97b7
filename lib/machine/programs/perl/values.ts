import { formatWith } from "../c-format";
import { Unreproduced } from "../options";

/** A string holds one character for each byte. */
export type Value = string | number | undefined;

/** A piece of a program, ready to run. */
export interface Term {
  value(): Value;
  /** What it gives where a list is wanted, if that differs. */
  list?(): Value[];
  set?(value: Value): void;
  /** Set for `m//` and `s///`: the same operation, on the left side of `=~`. */
  boundTo?(subject: Term): Term;
}

export const constant = (value: Value): Term => ({ value: () => value });
export const listOf = (terms: Term[]): Value[] => terms.flatMap((term) => term.list?.() ?? [term.value()]);

export const isTrue = (value: Value): boolean => value !== undefined && value !== "" && value !== "0" && value !== 0;
export const fromBoolean = (holds: boolean): Value => (holds ? 1 : "");

export function toNumber(value: Value): number {
  if (typeof value === "number") return value;
  return Number(/^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/i.exec(value ?? "")?.[0] ?? 0);
}

export function toText(value: Value): string {
  if (typeof value !== "number") return value ?? "";
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) throw new Unreproduced("a number this large");
  return Number.isInteger(value) ? String(value) : formatWith("%.15g", value);
}

export function assign(target: Term, value: Value): Value {
  if (!target.set) throw new Unreproduced("a change to something that is not a plain variable");
  target.set(value);
  return value;
}

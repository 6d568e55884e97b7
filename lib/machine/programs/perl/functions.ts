import { CONVERSION, formatNumber, padded } from "../c-format";
import { fromByteString } from "../lines";
import { Unreproduced } from "../options";
import { Jump, type State } from "./state";
import { assign, fromBoolean, listOf, toNumber, toText, type Term, type Value } from "./values";

/** `first` is `$_` when no argument is given. */
type Unary = (first: Term, state: State) => Value;
type Listed = (values: Value[], state: State) => Value;

/** These take one argument, so that `length $x > 3` compares the length. */
export const UNARY: Record<string, Unary> = {
  length: (first) => (first.value() === undefined ? undefined : toText(first.value()).length),
  lc: (first) => toText(first.value()).replace(/[A-Z]+/g, (letters) => letters.toLowerCase()),
  uc: (first) => toText(first.value()).replace(/[a-z]+/g, (letters) => letters.toUpperCase()),
  int: (first) => Math.trunc(toNumber(first.value())),
  abs: (first) => Math.abs(toNumber(first.value())),
  defined: (first) => fromBoolean(first.value() !== undefined),
  scalar: (first) => first.value(),
  chomp(first, { scalars }) {
    const [text, end] = [toText(first.value()), toText(scalars.get("/"))];
    if (!end || !text.endsWith(end)) return 0;
    assign(first, text.slice(0, -end.length));
    return end.length;
  },
  alarm: (first, state) => void (state.alarm = toNumber(first.value())),
};

function sprintf([format, ...values]: Value[]): string {
  const convert = (_: string, flags: string, width: string, digits: string | undefined, type: string): string => {
    if (type === "%") return type;
    if (!/^[sdifeg]$/.test(type) || `${width}${digits}`.includes("*")) throw new Unreproduced(`the format %${type}`);
    const precision = digits === undefined ? undefined : Number(digits);
    const conversion = { flags, width: Number(width), precision, type };
    if (type === "s") return padded(toText(values.shift()).slice(0, precision), conversion);
    const number = toNumber(values.shift());
    return formatNumber(/[di]/.test(type) ? Math.trunc(number) : number, conversion);
  };
  return toText(format).replace(CONVERSION, convert);
}

export const joined = (values: Value[], between = ""): string => values.map(toText).join(between);

const jump =
  (kind: Jump["kind"]): Listed =>
  (values) => {
    throw new Jump(kind, values);
  };

export const LISTED: Record<string, Listed> = {
  sprintf,
  join: ([between, ...values]) => joined(values, toText(between)),
  exit: jump("exit"),
  die: jump("die"),
  exec: jump("exec"),
};

export const WITHOUT_ARGUMENTS: Record<string, (state: State) => Value> = {
  next: (state) => jump("next")([], state),
  last: (state) => jump("last")([], state),
  shift: (state) => state.array("ARGV").shift(),
  undef: () => undefined,
  time({ call, imported }) {
    const seconds = call.process.system.now() / 1000;
    return imported.has("time") ? seconds : Math.floor(seconds);
  },
  "Time::HiRes::time": ({ call }) => call.process.system.now() / 1000,
};

/** `print`, `printf` or `say`. */
export function printing(name: string, args: Term[], toStderr: boolean, state: State): Term {
  return {
    value() {
      const values = listOf(args.length > 0 ? args : [state.scalar("_")]);
      const end = name === "say" ? "\n" : toText(state.scalars.get("\\"));
      const text = name === "printf" ? sprintf(values) : joined(values) + end;
      if (toStderr) state.call.process.stderr.write(fromByteString(text));
      else state.printed += text;
      return 1;
    },
  };
}

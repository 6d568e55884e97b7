import { allMatches, type Regex } from "../../regex";
import { CONVERSION, formatNumber, padded } from "../c-format";
import { Failure, Unreproduced } from "../options";
import { strftime } from "../time/format";
import type { AwkDialect } from "./dialect";
import { isNumeric, toNumber, type State, type Value } from "./state";

export function sprintf(state: State, [format, ...args]: Value[]): string {
  const next = (): Value => {
    if (args.length === 0)
      throw new Failure(`run time error: not enough arguments passed to printf("${state.text(format)}")`);
    return args.shift();
  };
  const size = (text: string): number => (text === "*" ? toNumber(next()) : Number(text));
  return state
    .text(format)
    .replace(CONVERSION, (_, flags: string, width: string, precision: string | undefined, type: string) => {
      if (type === "%") return type;
      if (!/[cdiouxXeEfgGs]/.test(type)) throw new Failure("run time error: improper conversion in printf");
      const conversion = {
        flags,
        width: size(width),
        precision: precision === undefined ? undefined : size(precision),
        type,
      };
      const value = next();
      if (type === "s") return padded(state.text(value).slice(0, conversion.precision), conversion);
      if (type === "c")
        return padded(
          isNumeric(value) ? String.fromCharCode(toNumber(value) & 255) : state.text(value).charAt(0),
          conversion,
        );
      const number = /[efg]/i.test(type) ? toNumber(value) : Math.trunc(toNumber(value));
      const { largestInteger } = state.dialect;
      return formatNumber(
        /[di]/.test(type) ? Math.max(-largestInteger, Math.min(largestInteger, number)) : number,
        conversion,
      );
    });
}

export function replace(
  text: string,
  regex: Regex,
  replacement: string,
  global: boolean,
  { replacementToken }: AwkDialect,
): { text: string; count: number } {
  let result = "";
  let copied = 0;
  let count = 0;
  for (const match of allMatches(regex, text)) {
    result +=
      text.slice(copied, match.index) +
      replacement.replace(replacementToken, (token, kept) => (kept === token ? token : (token[1] ?? match[0])));
    copied = match.index + match[0].length;
    count++;
    if (!global) break;
  }
  return { text: result + text.slice(copied), count };
}

/** The functions that only need their arguments' values. */
export function callPlain(state: State, name: string, args: Value[], now: number): Value {
  const text = (index: number): string => state.text(args[index]);
  const number = (index: number): number => toNumber(args[index]);
  if (name === "strftime" || name === "systime" || name === "mktime") state.dialect.meet?.(name);
  switch (name) {
    case "substr": {
      const start = Math.trunc(number(1));
      const length =
        args.length > 2 ? Math.trunc(number(2)) - (state.dialect.isOriginal ? 0 : Math.min(start, 0)) : Infinity;
      return text(0)
        .slice(Math.max(start - 1, 0))
        .slice(0, Math.max(length, 0));
    }
    case "index":
      return text(0).indexOf(text(1)) + 1;
    case "sprintf":
      return sprintf(state, args);
    case "tolower":
      return text(0).replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
    case "toupper":
      return text(0).replace(/[a-z]+/g, (letters) => letters.toUpperCase());
    case "int":
      return Math.trunc(number(0));
    case "sqrt":
    case "exp":
    case "log":
    case "sin":
    case "cos":
    case "atan2":
      return Math[name](number(0), number(1));
    case "rand":
      return Math.random();
    case "srand":
    case "systime":
      return Math.floor(now / 1000);
    case "strftime":
      return strftime(args.length > 0 ? text(0) : "%c", args.length > 1 ? number(1) * 1000 : now);
    case "fflush":
      return 0;
    default:
      throw new Unreproduced(`the function ${name}`);
  }
}

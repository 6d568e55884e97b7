import { GNU_FIND_TESTS } from "../../platform/bsd-options";
import { Failure, Unreproduced } from "../options";
import type { Call } from "../utility";
import { type Adapter, differ } from "./adapter";
import { gnuRegex } from "./regex";

const UNIT_MINUTES: Record<string, number> = { s: 1 / 60, m: 1, h: 60, d: 1440, w: 10_080 };
const TAKES_VALUE = /^-(i?(name|path|regex|wholename)|type|[acm](time|min)|newer\w*|size|perm|user|m..depth)$/;

function translate(call: Call, name: string, value: string): string[] {
  if (name.endsWith("regex")) {
    const source = gnuRegex(call, value, { extended: call.has("E"), enhanced: false });
    // GNU's find reads a bare + and ? as operators.
    return [name, call.has("E") ? source : source.replace(/[+?]/g, "\\$&")];
  }
  if (name === "-perm" && value.startsWith("/")) {
    differ(call, "-perm", "writes `-perm +MODE` for `-perm /MODE`", "Test one bit at a time, as in `-perm -100`.");
    throw new Failure(`-perm: ${value}: illegal mode string`);
  }
  if (name === "-perm") return [name, value.replace(/^\+/, "/")];
  if (name === "-type") return [name, value.charAt(0)];
  if (/^-[acm](time|min)$/.test(name) && value.includes(".")) {
    differ(call, "fraction", `takes only whole numbers after \`${name}\``);
    throw new Failure(`${name}: ${value}: illegal trailing character`);
  }
  if (/^-newer.t$/.test(name) && value.startsWith("@")) {
    differ(call, "@", "does not read `@SECONDS` as a time", "Compare with a file, by `-newer`.");
    throw new Failure(`Can't parse date/time: ${value}`);
  }
  // GNU's rounds a size up to the unit first, so that only an empty file is under 1M.
  const [, side, size, scale] = (name === "-size" && /^([+-]?)(\d+)([kMG])$/.exec(value)) || [];
  if (scale) return [name, `${side}${Number(size) * 1024 ** " kMG".indexOf(scale)}c`];
  const [, sign, count, unit = ""] = (name.endsWith("time") && /^([+-])(\d+)([smhdw])$/.exec(value)) || [];
  if (sign) return [name.replace("time", "min"), `${sign}${Number(count) * (UNIT_MINUTES[unit] ?? 1)}`];
  return [name, value];
}

export const find: Adapter = (call, gnu) => {
  const rest = [...call.operands];
  const start = rest.findIndex((word) => /^(-.|[!(]$)/.test(word));
  const roots = rest.splice(0, start < 0 ? rest.length : start);
  if (roots.length === 0) {
    differ(call, "path", "needs a folder to start from", "Write `find .`.");
    throw new Failure("usage: find [-H | -L | -P] [-EXdsx] path ... [expression]");
  }
  const words = [...(call.has("E") ? ["-regextype", "posix-extended"] : []), ...(call.has("d") ? ["-depth"] : [])];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (Object.hasOwn(GNU_FIND_TESTS, word)) {
      differ(call, word, `has no \`${word}\``, GNU_FIND_TESTS[word]);
      throw new Failure(`${word}: unknown primary or operator`);
    }
    if (word === "-depth" && /^[+-]?\d/.test(rest[0] ?? "")) throw new Unreproduced("the test -depth with a number");
    const commandLength = word === "-exec" ? rest.findIndex((each) => each === ";" || each === "+") + 1 : 0;
    if (TAKES_VALUE.test(word) && rest.length > 0) words.push(...translate(call, word, rest.shift() ?? ""));
    else words.push(word, ...rest.splice(0, commandLength));
  }
  const links = call.last("H", "L", "P");
  return gnu([...(links ? [`-${links}`] : []), ...roots, ...words]);
};

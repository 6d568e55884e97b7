import { Failure, Unreproduced } from "../options";
import { DAY, strftime } from "../time/format";
import { zoneAt } from "../time/zone";
import type { Call } from "../utility";
import { type Adapter, differ, optionWords } from "./adapter";
import { strptime } from "./strptime";

const UNIT_MS: Record<string, number> = { w: 7 * DAY, d: DAY, H: 3_600_000, M: 60_000, S: 1000 };
const SETTERS = {
  y: "setUTCFullYear",
  m: "setUTCMonth",
  d: "setUTCDate",
  H: "setUTCHours",
  M: "setUTCMinutes",
  S: "setUTCSeconds",
} as const;
/** By the number of digits in a time that is given without `-f`. */
const PLAIN_FORMATS: Record<number, string> = {
  2: "%M",
  4: "%H%M",
  6: "%d%H%M",
  8: "%m%d%H%M",
  10: "%m%d%H%M%y",
  12: "%m%d%H%M%Y",
};

/** `-v+1d` moves a field, and `-v1d` sets it. */
function adjusted(moment: number, change: string, tz: string | undefined): number {
  const [, sign, digits, unit = ""] = /^([+-]?)(\d+)([ymwdHMS])$/.exec(change) ?? [];
  if (/^[+-]?[a-z]{3,}$/i.test(change) || (unit === "w" && !sign)) throw new Unreproduced(`the adjustment ${change}`);
  if (!digits) throw new Failure(`${change}: Cannot apply date adjustment`);
  const amount = Number(sign + digits);
  if (sign && unit in UNIT_MS) return moment + amount * (UNIT_MS[unit] ?? 0);
  const offset = zoneAt(moment, tz).offset * 60_000;
  const date = new Date(moment + offset);
  const day = date.getUTCDate();
  if (sign) date.setUTCMonth(date.getUTCMonth() + amount * (unit === "y" ? 12 : 1));
  else date[SETTERS[unit as keyof typeof SETTERS]](unit === "m" ? amount - 1 : amount);
  // A month that is too short gives its last day.
  if (/[ym]/.test(unit) && date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime() - offset;
}

function givenMoment(call: Call, text: string | undefined, tz: string | undefined): number {
  const reference = call.value("r");
  const base =
    reference === undefined
      ? call.process.system.now()
      : /^(?:-?\d+)?$/.test(reference)
        ? Number(reference) * 1000
        : call.existing(reference).modifiedMs;
  if (text === undefined && call.has("f"))
    throw new Failure("usage: date [-jnRu] [[-f input_fmt] new_date] [+output_fmt]");
  if (text === undefined) return base;
  const [digits = "", seconds = "00"] = text.split(".");
  const plain = PLAIN_FORMATS[digits.length];
  const format = call.value("f") ?? (plain && `${plain}.%S`);
  const parsed = format && strptime(call.has("f") ? text : `${digits}.${seconds}`, format, base, tz);
  if (!parsed) throw new Failure("illegal time format");
  if (parsed.rest)
    call.warn(`Warning: Ignoring ${parsed.rest.length} extraneous characters in date string (${parsed.rest})`, 0);
  if (!call.has("j")) throw new Failure("clock_settime: Operation not permitted");
  return parsed.moment;
}

/** Apple's strftime drops the `%` of what it does not know. */
function gnuFormat(call: Call, format: string): string {
  return format.replace(/%([-_0]?[EO]?)([^])/g, (token, _, letter: string) => {
    if (token === "%N")
      call.process.system.caveat({
        message: "`date +%N` gives nanoseconds on a recent macOS, as here, and `N` on an older one.",
      });
    if (letter === "+" || letter === "v") return letter === "+" ? "%a %b %e %T %Z %Y" : "%e-%b-%Y";
    if (!/[\d:^#Pq]/.test(letter)) return token;
    differ(
      call,
      "format",
      "knows no widths, `%:z` or `%P`, so `%3N` prints `3N`",
      "For milliseconds, write `jq -n 'now * 1000 | floor'`.",
    );
    return letter;
  });
}

export const date: Adapter = (call, gnu) => {
  const { env } = call.process;
  const tz = call.has("u") ? "" : env.TZ;
  const format = call.operands.find((word) => word.startsWith("+"));
  const text = call.operands.find((word) => !word.startsWith("+"));
  const moment = call.values("v").reduce((time, change) => adjusted(time, change, tz), givenMoment(call, text, tz));
  const zone = call.value("z") ?? tz ?? "";
  if (format === undefined) {
    const options = optionWords(call, ["f", "j", "r", "u", "v", "z"]);
    return gnu([...options, "-d", `@${Math.floor(moment / 1000)}`], { env: { ...env, TZ: zone } });
  }
  return call.print(`${strftime(gnuFormat(call, format.slice(1)), moment, zone)}\n`);
};

import { dayOfYear, MONTHS } from "../time/format";
import { Unreproduced } from "../options";
import type { Memory } from "./memory";

/** Fills a C `struct tm`. */
export function writeTime(memory: Memory, address: number, date: Date): void {
  const clock = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
  const day = [
    date.getUTCDate(),
    date.getUTCMonth(),
    date.getUTCFullYear() - 1900,
    date.getUTCDay(),
    dayOfYear(date) - 1,
  ];
  memory.words.set([...clock, ...day, 0, 0], address >> 2);
}

export function readTime(memory: Memory, address: number): Date {
  const [second, minute, hour, day, month, year = 0] = memory.words.subarray(address >> 2);
  return new Date(Date.UTC(year + 1900, month, day, hour, minute, second));
}

const FIELDS: Record<string, string> = {
  Y: "(?<year>\\d{1,4})",
  m: "(?<month>1[0-2]|0?[1-9])",
  d: " *(?<day>3[01]|[12]\\d|0?[1-9])",
  H: "(?<hour>2[0-3]|[01]?\\d)",
  M: "(?<minute>[0-5]?\\d)",
  S: "(?<second>6[01]|[0-5]?\\d)",
  b: `(?<name>${MONTHS.map((month) => month.slice(0, 3)).join("|")})[a-z]*`,
  a: "[a-z]{3,9}",
  z: "(?:Z|[+-]\\d\\d(?::?\\d\\d)?)",
  Z: "[a-z]*",
  s: "(?<epoch>\\d+)",
  "%": "%",
};
const SYNONYMS: Record<string, string> = {
  "%F": "%Y-%m-%d",
  "%T": "%H:%M:%S",
  "%R": "%H:%M",
  "%e": "%d",
  "%B": "%b",
  "%A": "%a",
};

/** Returns the address after what was read, or 0. */
export function strptime(memory: Memory, text: number, format: number, address: number): number {
  const source = memory
    .string(format)
    .replace(/%./g, (token) => SYNONYMS[token] ?? token)
    .replace(/%.|\W/g, (token) => {
      if (token.length === 1) return token === " " ? "\\s*" : `\\${token}`;
      const field = FIELDS[token.slice(1)];
      if (!field) throw new Unreproduced(`strptime's ${token}`);
      return field;
    });
  const match = new RegExp(`^${source}`, "i").exec(memory.string(text));
  if (!match) return 0;
  const { year = 1900, month = 1, day = 0, hour = 0, minute = 0, second = 0, name, epoch } = match.groups ?? {};
  const monthIndex = name
    ? MONTHS.findIndex((other) => other.toLowerCase().startsWith(name.toLowerCase()))
    : +month - 1;
  writeTime(
    memory,
    address,
    new Date(epoch ? +epoch * 1000 : Date.UTC(+year, monthIndex, +day, +hour, +minute, +second)),
  );
  return text + new TextEncoder().encode(match[0]).length;
}

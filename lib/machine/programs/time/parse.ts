import { Failure, Unreproduced } from "../options";
import { Scanner } from "../scanner";
import { DAY, MONTHS, WEEKDAYS } from "./format";
import { parseOffset, zoneAt } from "./zone";

const names = (words: string[]): string =>
  `(${words.map((word) => `${word.slice(0, 3)}(?:${word.slice(3)})?`).join("|")})\\b`;
const indexIn = (words: string[], name: string): number =>
  words.findIndex((word) => word.toLowerCase().startsWith(name));

const UNITS: Record<string, number> = {
  sec: 1000,
  min: 60_000,
  hour: 3_600_000,
  day: DAY,
  week: 7 * DAY,
  fortnight: 14 * DAY,
};
const ORDINALS: Record<string, number> = { last: -1, this: 0, next: 1, yesterday: -1, tomorrow: 1 };
const UNIT = "(year|month|fortnight|week|day|hour|min|sec)(?:ute|ond)?s?\\b";
const RELATIVE = new RegExp(`([+-]? *\\d+|last|this|next)? *${UNIT}( +ago)?`, "y");
const CLOCK = /t?(\d\d?)(?::(\d\d)(?::(\d\d(?:\.\d+)?))?|(?= *[ap]m))(?: *([ap])m)?(?: *([+-]\d\d?(?::?\d\d)?))?/y;
const YEAR = "(?:,? +(\\d{4}))?";
const MONTH_FIRST = new RegExp(`${names(MONTHS)} +(\\d\\d?)\\b${YEAR}`, "iy");
const DAY_FIRST = new RegExp(`(\\d\\d?) +${names(MONTHS)}${YEAR}`, "iy");
const WEEKDAY = new RegExp(`(?:(last|this|next) +)?${names(WEEKDAYS)}`, "iy");
/** Words that GNU date may understand although this parser does not. */
const OTHER_VOCABULARY = /\d|\b(?:first|third|fourth|fifth|tues|wednes|thurs?|sept|[a-z]{1,3}t|[a-z])\b/;

interface Parts {
  year?: number;
  month?: number;
  day?: number;
  clock?: number;
  offset?: number;
  weekday?: { day: number; ordinal: number };
  months: number;
  shift: number;
}

function readItem(scanner: Scanner, parts: Parts): boolean {
  const item = (pattern: RegExp, use: (...groups: string[]) => unknown): boolean => {
    const match = scanner.match(pattern);
    if (match) use(...match.slice(1).map((group) => group ?? ""));
    return match !== null;
  };
  const setDate = (year: string, month: number, day: string): Parts =>
    Object.assign(parts, { year: Number(year) || parts.year, month, day: Number(day) });
  return (
    item(/(\d{4})[-/](\d\d?)[-/](\d\d?)/y, (year, month, day) => setDate(year, +month - 1, day)) ||
    item(/(\d{4})(\d\d)(\d\d)\b/y, (year, month, day) => setDate(year, +month - 1, day)) ||
    item(/(\d\d?)\/(\d\d?)\/(\d{4})/y, (month, day, year) => setDate(year, +month - 1, day)) ||
    item(MONTH_FIRST, (month, day, year) => setDate(year, indexIn(MONTHS, month), day)) ||
    item(DAY_FIRST, (day, month, year) => setDate(year, indexIn(MONTHS, month), day)) ||
    item(CLOCK, (hour, minute, second, half, offset) => {
      const hours = half ? (+hour % 12) + (half === "p" ? 12 : 0) : +hour;
      parts.clock =
        hours > 23 || +minute > 59 || +second >= 61 ? NaN : Math.floor(((hours * 60 + +minute) * 60 + +second) * 1000);
      if (offset) parts.offset = parseOffset(offset);
    }) ||
    item(RELATIVE, (count, unit, ago) => {
      const amount = (ORDINALS[count] ?? Number(count.replaceAll(" ", "") || 1)) * (ago ? -1 : 1);
      if (unit === "year" || unit === "month") parts.months += amount * (unit === "year" ? 12 : 1);
      else parts.shift += amount * (UNITS[unit] ?? 0);
    }) ||
    item(
      WEEKDAY,
      (ordinal, day) => (parts.weekday = { day: indexIn(WEEKDAYS, day), ordinal: ORDINALS[ordinal] ?? 0 }),
    ) ||
    item(/(yesterday|tomorrow|today|now)\b/y, (word) => (parts.shift += (ORDINALS[word] ?? 0) * DAY)) ||
    item(/(?:z|utc|gmt)\b/y, () => (parts.offset = 0)) ||
    (parts.day !== undefined && parts.clock !== undefined && item(/(\d{4})\b/y, (year) => (parts.year = +year)))
  );
}

/** The dates that GNU's `-d` takes, in milliseconds. */
export function parseDate(text: string, now: number, tz?: string): number {
  const invalid = new Failure(`invalid date ‘${text}’`);
  if (/^\s*@-?[0-7]?\d{1,12}(\.\d+)?\s*$/.test(text)) return Number(text.trim().slice(1)) * 1000;
  const scanner = new Scanner(text.toLowerCase());
  const parts: Parts = { months: 0, shift: 0 };
  for (scanner.take(/[\s,]*/y); !scanner.done; scanner.take(/[\s,]*/y)) {
    if (!readItem(scanner, parts))
      throw OTHER_VOCABULARY.test(scanner.take(/\S*/y) ?? "") ? new Unreproduced(`the date "${text}"`) : invalid;
  }

  const today = new Date(now + (parts.offset ?? zoneAt(now, tz).offset) * 60_000);
  const { year = today.getUTCFullYear(), month = today.getUTCMonth(), day = today.getUTCDate(), weekday } = parts;
  const date = new Date(Date.UTC(year, month, day));
  if (date.getUTCMonth() !== month) throw invalid;
  if (weekday && parts.day === undefined) {
    const ahead = (weekday.day - date.getUTCDay() + 7) % 7;
    date.setUTCDate(day + ahead + 7 * (weekday.ordinal - (weekday.ordinal > 0 && ahead > 0 ? 1 : 0)));
  }
  date.setUTCMonth(date.getUTCMonth() + parts.months);
  const atMidnight = parts.day !== undefined || weekday !== undefined || text.trim() === "";
  const local = date.getTime() + (parts.clock ?? (atMidnight ? 0 : today.getTime() % DAY)) + parts.shift;
  if (Number.isNaN(new Date(local).getTime())) throw invalid;
  return local - (parts.offset ?? zoneAt(local, tz).offset) * 60_000;
}

import { zoneAt } from "./zone";

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
export const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
export const DAY = 86_400_000;

export const COMPOSITES: Record<string, string> = {
  c: "%a %b %e %H:%M:%S %Y",
  D: "%m/%d/%y",
  F: "%Y-%m-%d",
  h: "%b",
  r: "%I:%M:%S %p",
  R: "%H:%M",
  T: "%H:%M:%S",
  x: "%m/%d/%y",
  X: "%H:%M:%S",
};

export function dayOfYear(date: Date): number {
  return Math.floor((date.getTime() - Date.UTC(date.getUTCFullYear(), 0, 1)) / DAY) + 1;
}

/** Each with its width and what pads it. */
function numericFields(date: Date): Record<string, [number, number, string?]> {
  const [year, hour, weekday] = [date.getUTCFullYear(), date.getUTCHours(), date.getUTCDay()];
  const thursday = new Date(date.getTime() + (4 - (weekday || 7)) * DAY);
  return {
    C: [Math.floor(year / 100), 2],
    d: [date.getUTCDate(), 2],
    e: [date.getUTCDate(), 2, " "],
    g: [thursday.getUTCFullYear() % 100, 2],
    G: [thursday.getUTCFullYear(), 4],
    H: [hour, 2],
    I: [hour % 12 || 12, 2],
    j: [dayOfYear(date), 3],
    k: [hour, 2, " "],
    l: [hour % 12 || 12, 2, " "],
    m: [date.getUTCMonth() + 1, 2],
    M: [date.getUTCMinutes(), 2],
    q: [Math.floor(date.getUTCMonth() / 3) + 1, 1],
    S: [date.getUTCSeconds(), 2],
    u: [weekday || 7, 1],
    U: [Math.floor((dayOfYear(date) + 6 - weekday) / 7), 2],
    V: [Math.ceil(dayOfYear(thursday) / 7), 2],
    w: [weekday, 1],
    W: [Math.floor((dayOfYear(date) + 6 - ((weekday + 6) % 7)) / 7), 2],
    y: [year % 100, 2],
    Y: [year, 4],
  };
}

export function strftime(format: string, milliseconds: number, tz?: string): string {
  const zone = zoneAt(milliseconds, tz);
  const date = new Date(milliseconds + zone.offset * 60_000);
  const numbers = numericFields(date);
  const [month = "", weekday = ""] = [MONTHS[date.getUTCMonth()], WEEKDAYS[date.getUTCDay()]];
  const noon = date.getUTCHours() < 12 ? "AM" : "PM";
  const offset = (zone.offset < 0 ? "-" : "+") + new Date(Math.abs(zone.offset) * 60_000).toISOString().slice(11, 16);
  const texts: Record<string, string> = {
    a: weekday.slice(0, 3),
    A: weekday,
    b: month.slice(0, 3),
    B: month,
    n: "\n",
    p: noon,
    P: noon.toLowerCase(),
    s: String(Math.floor(milliseconds / 1000)),
    t: "\t",
    z: offset.replace(":", ""),
    ":z": offset,
    Z: zone.name,
    "%": "%",
  };
  return format.replace(/%([-_0^#]*)(\d{0,3})[EO]?(:z|[^])/g, (token, flags: string, width: string, letter: string) => {
    if (letter === "N")
      return String(date.getUTCMilliseconds())
        .padStart(3, "0")
        .padEnd(9, "0")
        .slice(0, Number(width) || 9);
    const [number, usualWidth = 0, usualPad = "0"] = numbers[letter] ?? [];
    const composite = COMPOSITES[letter];
    const text = composite ? strftime(composite, milliseconds, tz) : (number?.toString() ?? texts[letter] ?? token);
    const pad = flags.includes("0") ? "0" : flags.includes("_") || number === undefined ? " " : usualPad;
    const padded = flags.includes("-") ? text : text.padStart(Number(width) || usualWidth, pad);
    return /[\^#]/.test(flags) ? padded.toUpperCase() : padded;
  });
}

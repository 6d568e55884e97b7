import { escapeRegExp } from "@/lib/shell/escape-regexp";
import { Unreproduced } from "../options";
import { Scanner } from "../scanner";
import { COMPOSITES, MONTHS } from "../time/format";
import { parseOffset, zoneAt } from "../time/zone";

const FIELDS: Record<string, RegExp> = {
  Y: /\d{1,4}/y,
  y: /\d\d?/y,
  m: /1[0-2]|0?[1-9](?!\d)|0[1-9]/y,
  d: /3[01]|[12]\d|0[1-9]|[1-9](?!\d)/y,
  H: /2[0-3]|[01]\d|\d(?!\d)/y,
  I: /1[0-2]|0?[1-9]/y,
  M: /[0-5]\d|\d(?!\d)/y,
  S: /60|[0-5]\d|\d(?!\d)/y,
  s: /-?\d+/y,
  b: new RegExp(MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join("|"), "iy"),
  a: /(?:sun|mon|tue|wed|thu|fri|sat)[a-z]*/iy,
  p: /[ap]m/iy,
  z: /[+-]\d{4}/y,
  Z: /UTC|GMT/y,
};
const ALIASES: Record<string, string> = { e: "d", k: "H", l: "I", B: "b", A: "a" };

function readFields(scanner: Scanner, format: string): Record<string, string> | undefined {
  const fields: Record<string, string> = {};
  const simple = format.replace(/%(.)/g, (token, letter: string) => COMPOSITES[letter] ?? token);
  for (const [token, written = ""] of simple.matchAll(/%([^%])|\s+|%?[^]/g)) {
    const letter = ALIASES[written] ?? written;
    const pattern = letter ? FIELDS[letter] : new RegExp(token.trim() ? escapeRegExp(token.slice(-1)) : "\\s*", "y");
    if (!pattern) throw new Unreproduced(`${token} in the format of a given date`);
    const text = scanner.take(pattern);
    if (text === undefined) return undefined;
    fields[letter] = text;
  }
  return fields;
}

/** Fields that the format lacks keep their values from `base`. Undefined when the text does not fit. */
export function strptime(
  text: string,
  format: string,
  base: number,
  tz?: string,
): { moment: number; rest: string } | undefined {
  const scanner = new Scanner(text);
  const fields = readFields(scanner, format);
  if (!fields) return undefined;
  const rest = text.slice(scanner.position);
  if (fields.s) return { moment: Number(fields.s) * 1000, rest };

  const now = new Date(base + zoneAt(base, tz).offset * 60_000);
  const { Y, y, m, b, d, H, I, p, M, S, z, Z } = fields;
  const shortYear = y && Number(y) + (Number(y) < 69 ? 2000 : 1900);
  const named = b && MONTHS.findIndex((name) => name.toLowerCase().startsWith(b.toLowerCase())) + 1;
  const clockHour = I && (Number(I) % 12) + (p?.toUpperCase() === "PM" ? 12 : 0);
  const local = Date.UTC(
    Number(Y ?? shortYear ?? now.getUTCFullYear()),
    Number(m ?? named ?? now.getUTCMonth() + 1) - 1,
    Number(d ?? now.getUTCDate()),
    Number(H ?? clockHour ?? now.getUTCHours()),
    Number(M ?? now.getUTCMinutes()),
    Number(S ?? now.getUTCSeconds()),
  );
  const offset = z ? parseOffset(z) : Z ? 0 : zoneAt(local, tz).offset;
  return { moment: local - offset * 60_000, rest };
}

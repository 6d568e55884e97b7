import { shellQuote } from "./quote";
import { toBytes, toText } from "./bytes";

/** A byte that is no character on its own travels in a string as a lone surrogate, from this one up. */
const RAW_BYTE_BASE = 0xdc00;
const RAW_BYTES = /([\udc80-\udcff]+)/u;

const NAMED: Record<string, string> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  E: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\\": "\\",
};

const HEX = String.raw`x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8}`;
const escapes = (pattern: string): RegExp => new RegExp(String.raw`\\(${pattern})`, "g");

/** Each place that reads backslashes knows a slightly different set. */
const STYLES = {
  ansi: escapes(String.raw`[abeEfnrtv\\'"?]|[0-7]{1,3}|c.|${HEX}`),
  format: escapes(String.raw`[abeEfnrtv\\'"?]|[0-7]{1,3}|${HEX}`),
  echo: escapes(String.raw`[abceEfnrtv\\]|0[0-7]{0,3}|${HEX}`),
  argument: escapes(String.raw`[abceEfnrtv\\]|0?[0-7]{1,3}|${HEX}`),
  dashFormat: escapes(String.raw`[abefnrtv\\]|[0-7]{1,3}`),
  dashEcho: escapes(String.raw`[abcefnrtv\\]|0?[0-7]{1,3}`),
};

function byte(value: number): string {
  return String.fromCharCode(value < 0x80 ? value : RAW_BYTE_BASE + value);
}

function decodeOne(escape: string): string {
  if (/^\d/.test(escape)) return byte(parseInt(escape, 8) & 0xff);
  if (escape.length === 1) return NAMED[escape] ?? escape;
  if (escape.startsWith("c")) return byte(escape.charCodeAt(1) & 0x1f);
  const value = parseInt(escape.slice(1), 16);
  return escape.startsWith("x") ? byte(value) : String.fromCodePoint(Math.min(value, 0x10ffff));
}

/** `stopped` is set when `\c` cut the text short. `knowsUnicode` is asked at each `\u` and `\U`. */
export function decodeEscapes(
  text: string,
  style: keyof typeof STYLES,
  knowsUnicode = (): boolean => true,
): { text: string; stopped: boolean } {
  const stop = [...text.matchAll(STYLES[style])].find((match) => match[1] === "c");
  const decoded = text
    .slice(0, stop?.index)
    .replace(STYLES[style], (written, escape: string) =>
      /^u/i.test(escape) && !knowsUnicode() ? written : decodeOne(escape),
    );
  const whole = RAW_BYTES.test(decoded) ? toText(encode(decoded)) : decoded;
  return { text: whole.includes("\ufffd") ? decoded : whole, stopped: stop !== undefined };
}

export function encode(text: string): Uint8Array {
  if (!RAW_BYTES.test(text)) return toBytes(text);
  const runs = text.split(RAW_BYTES);
  return Uint8Array.from(
    runs.flatMap((run, index) =>
      index % 2 ? [...run].map((char) => char.charCodeAt(0) - RAW_BYTE_BASE) : [...toBytes(run)],
    ),
  );
}

function ansiQuote(text: string): string {
  const names = new Map(Object.entries(NAMED).map(([name, char]) => [char, name]));
  const escape = (char: string): string =>
    names.get(char) ?? (char === "'" ? char : char.charCodeAt(0).toString(8).padStart(3, "0"));
  return `$'${text.replace(/[\p{Cc}\\']/gu, (char) => `\\${escape(char)}`)}'`;
}

const QUOTERS = {
  single: shellQuote,
  double: (text: string) => `"${text.replace(/[$`"\\]/g, "\\$&")}"`,
  backslash: (text: string) => text.replace(/[ !"$&'()*,;<>?[\\\]^`{|}]|^[#~]|(?<=[:=])~/g, "\\$&") || "''",
  bareTilde: (text: string) => text.replace(/[ !"$&'()*,;<>?[\\\]^`{|}]|^#/g, "\\$&") || "''",
  ifNeeded: (text: string) => (/[ !"$&'()*;<>?[\\\]^`{|}]|^[#~]|^$/.test(text) ? shellQuote(text) : text),
};

/** Text that bash reads back as `text`. */
export function quote(text: string, style: keyof typeof QUOTERS): string {
  return /\p{Cc}/u.test(text) ? ansiQuote(text) : QUOTERS[style](text);
}

import { styleText } from "node:util";

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";
export type Part = string | { style: Style; text: string };

export const paint = (style: Style, text: string): Part => ({ style, text });

export const isOnGitHub = (): boolean => process.env.GITHUB_ACTIONS === "true";

/** A repository's text must not steer the terminal, hide a line from its reader, or give orders to a CI runner. */
export function harmless(text: string): string {
  const visible = text.replace(
    /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u{${character.charCodeAt(0).toString(16)}}`,
  );
  return isOnGitHub() ? visible.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [") : visible;
}

function write(stream: NodeJS.WriteStream, parts: Part[]): void {
  const hasColour = stream.isTTY && stream.hasColors();
  const texts = parts.map((part) => {
    if (typeof part === "string") return harmless(part);
    return hasColour ? styleText(part.style, harmless(part.text)) : harmless(part.text);
  });
  clearProgress();
  stream.write(`${texts.join("")}\n`);
}

/** One line of the result. */
export const print = (...parts: Part[]): void => write(process.stdout, parts);

/** One line about the work, which stays out of a pipe. */
export const say = (...parts: Part[]): void => write(process.stderr, parts);

export const note = (text: string): void => say(paint("cyan", "note"), `: ${text}`);

/** What `harmless` stops and `JSON.stringify` leaves as it is. A CI runner finds `##[` anywhere in a line. */
const UNSAFE_IN_JSON = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]|(?<=##)\[/g;

const jsonEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

export function printJson(value: unknown): void {
  clearProgress();
  process.stdout.write(`${JSON.stringify(value, null, 2).replace(UNSAFE_IN_JSON, jsonEscape)}\n`);
}

export const indented = (text: string, by: number): string => text.trimEnd().replace(/^/gm, " ".repeat(by));

/** Quick work shows no progress. A log gets a line now and then, where a terminal has one line rewritten. */
const PROGRESS_MS = { first: 500, terminal: 100, log: 10_000 };
let shownAt = 0;
let isShown = false;

export function showProgress(text: string): void {
  const { isTTY, columns } = process.stderr;
  const now = performance.now();
  if (now < PROGRESS_MS.first || now - shownAt < (isTTY ? PROGRESS_MS.terminal : PROGRESS_MS.log)) return;
  shownAt = now;
  if (!isTTY) return say(text);
  process.stderr.write(`\r${harmless(text).slice(0, (columns || 80) - 1)}\x1b[K`);
  isShown = true;
}

function clearProgress(): void {
  if (isShown) process.stderr.write("\r\x1b[K");
  isShown = false;
}

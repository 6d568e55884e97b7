import { lineEnd } from "./lines";
import type { TextNode } from "./tree";

const ESCAPES: Record<string, string> = {
  0: "\0",
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  L: "\u2028",
  N: "\x85",
  P: "\u2029",
  _: "\xa0",
};
const ESCAPE_OR_SPACE =
  /\\(U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|\r?\n[ \t]*|.)|[ \t\r\n]+/g;
const BLOCK_HEADER = /^[|>](?:[1-9][+-]?|[+-][1-9]?)?(?=\s*$|\s+#)/;

/** White space with one line break in it becomes a space, and each further one a line break. */
function foldSpace(space: string): string {
  const breaks = space.split("\n").length - 1;
  return breaks === 0 ? space : "\n".repeat(breaks - 1) || " ";
}

const fold = (text: string): string => text.replace(/[ \t\r\n]+/g, foldSpace);

function unescaped(code: string): string {
  if (code.includes("\n")) return "";
  if (code.length > 1) return String.fromCodePoint(parseInt(code.slice(1), 16));
  const character = /["\\/ \t]/.test(code) ? code : ESCAPES[code];
  if (character === undefined) throw new SyntaxError("a backslash inside double quotes must be written twice");
  return character;
}

export function quotedValue(source: string): string {
  const inner = source.slice(1, -1);
  if (source.startsWith("'")) return fold(inner).replaceAll("''", "'");
  return inner.replace(ESCAPE_OR_SPACE, (match, code?: string) =>
    code === undefined ? foldSpace(match) : unescaped(code),
  );
}

export function plainValue(source: string): Pick<TextNode, "type" | "value"> {
  if (/^(|~|null|Null|NULL)$/.test(source)) return { type: "null", value: null };
  if (/^(true|True|TRUE|false|False|FALSE)$/.test(source)) return { type: "boolean", value: /^t/i.test(source) };
  if (/^([-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?|0x[\da-fA-F]+|0o[0-7]+)$/.test(source))
    return { type: "number", value: Number(source) };
  return { type: "string", value: fold(source) };
}

/** The `|` or `>` scalar whose header is at `offset`. Its length ends with its last line of text. */
export function readBlockScalar(text: string, offset: number, parentColumn: number): { value: string; length: number } {
  let end = lineEnd(text, offset);
  const header = BLOCK_HEADER.exec(text.slice(offset, end))?.[0];
  if (!header) throw new SyntaxError("after | or >, the text has to start on the next line");
  let indent = /\d/.test(header) ? parentColumn + Number(header.replace(/\D/g, "")) : undefined;
  const lines: string[] = [];
  for (
    let start = text.indexOf("\n", end) + 1;
    start > 0 && start < text.length;
    start = text.indexOf("\n", start) + 1
  ) {
    const line = text.slice(start, lineEnd(text, start));
    const column = line.search(/[^ ]/);
    if (column !== -1 && column < (indent ??= Math.max(column, parentColumn + 1))) break;
    lines.push(indent === undefined ? "" : line.slice(indent));
    if (lines.at(-1)) end = start + line.length;
  }
  const count = lines.findLastIndex((line) => line !== "") + 1;
  const literal = lines.slice(0, count).join("\n");
  const body = header.startsWith(">")
    ? literal.replace(/^(\S.*)(\n+)(?=\S)/gm, (_all, line: string, breaks: string) => line + (breaks.slice(1) || " "))
    : literal;
  const lastBreak = count === 0 || header.includes("-") ? "" : "\n";
  return {
    value: body + lastBreak + (header.includes("+") ? "\n".repeat(lines.length - count) : ""),
    length: end - offset,
  };
}

/** A string goes unquoted only where no YAML reader could take it for anything else. */
export function writeScalar(value: unknown): string {
  // Claude Code would end the frontmatter at three hyphens.
  if (typeof value === "string" && value.includes("---")) return doubleQuoted(value).replace(/-(?=--)/g, "\\x2d");
  if (
    typeof value === "string" &&
    /^[A-Za-z][\w|./-]*$/.test(value) &&
    !/^(true|false|null|yes|no|on|off|y|n)$/i.test(value)
  ) {
    return value;
  }
  if (typeof value === "string" && /^[ -&(-~]*$/.test(value) && /["\\]/.test(value)) return `'${value}'`;
  return doubleQuoted(value);
}

function doubleQuoted(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

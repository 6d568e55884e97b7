import type { TextNode } from "./tree";

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", e: "\x1b", 0: "\0" };

/** One line break becomes a space, and each blank line a line break. */
function fold(text: string): string {
  const lines = text.split(/\r?\n/);
  const trimmed = lines.map((line, index) => {
    const start = index === 0 ? line : line.trimStart();
    return index === lines.length - 1 ? start : start.trimEnd();
  });
  return trimmed.join("\n").replace(/\n+/g, (breaks) => breaks.slice(1) || " ");
}

export function quotedValue(source: string): string {
  const inner = source.slice(1, -1);
  if (source.startsWith("'")) return fold(inner).replaceAll("''", "'");
  const joined = inner.replace(/\\\\|\\\r?\n[ \t]*/g, (escape) => (escape === "\\\\" ? escape : ""));
  return fold(joined).replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)/g, (_escape, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}

export function plainValue(source: string): Pick<TextNode, "type" | "value"> {
  if (/^(|~|null|Null|NULL)$/.test(source)) return { type: "null", value: null };
  if (/^(true|false)$/i.test(source)) return { type: "boolean", value: /^t/i.test(source) };
  if (/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(source)) return { type: "number", value: Number(source) };
  return { type: "string", value: fold(source) };
}

/** A `|` or `>` scalar, from its header line to its last line of text. */
export function blockValue(source: string): string {
  const [header = "", ...lines] = source.split(/\r?\n/);
  const indent = lines.find((line) => line.trim())?.search(/\S/) ?? 0;
  const body = lines.map((line) => line.slice(indent)).join("\n");
  const folded = header.startsWith(">")
    ? body.replace(/(?<=^\S.*)\n+(?=\S)/gm, (breaks) => breaks.slice(1) || " ")
    : body;
  return /^.\d?-/.test(header) || body === "" ? folded : `${folded}\n`;
}

/** A string goes unquoted only where no YAML reader could take it for anything else. */
export function writeScalar(value: unknown): string {
  if (
    typeof value === "string" &&
    /^[A-Za-z][\w|./-]*$/.test(value) &&
    !/^(true|false|null|yes|no|on|off|y|n)$/i.test(value)
  ) {
    return value;
  }
  if (typeof value === "string" && /^[ -&(-~]*$/.test(value) && /["\\]/.test(value)) return `'${value}'`;
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

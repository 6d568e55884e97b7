import { md5 as digest } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { Buffer } from "buffer";
import { toBytes, toText } from "@/lib/shell/bytes";
import { CHARACTER_CLASSES } from "../../regex/syntax";
import { inputFrom } from "../../streams";
import { joinLines } from "../lines";
import { Failure, parseCount } from "../options";
import { cutWith } from "../text/slices";
import type { Call } from "../utility";
import { type Adapter, differ, optionWords, outputOf, sameWords } from "./adapter";

export const base64: Adapter = (call) => {
  if (call.operands.length > 0) {
    differ(call, "file", "takes no file as an operand", "Write `base64 < FILE`.");
    throw new Failure(`invalid argument ${call.operands[0]}`, 64);
  }
  const input = Buffer.from(call.read(call.value("i") ?? "-"));
  const emit = (data: Uint8Array | string): void =>
    call.has("o") ? call.write(call.value("o") ?? "", data) : call.print(data);
  if (call.has("d")) {
    if (/[^\w+/=\s-]/.test(input.toString())) throw new Failure("stdin: (null): error decoding base64 input stream");
    const text = input.toString().replace(/\s/g, "");
    const spare = text.length % 4;
    if (spare > 0) differ(call, "padding", "drops the last bytes of text that is not padded with `=`");
    return emit(Buffer.from(text.slice(0, text.length - spare), "base64"));
  }
  const text = input.toString("base64");
  const width = parseCount(call.value("w") ?? "0", "line length");
  if (!call.has("w") && text.length > 76) differ(call, "wrap", "does not break long lines", "Add `| tr -d '\\n'`.");
  return emit(joinLines(width ? (text.match(new RegExp(`.{1,${width}}`, "g")) ?? []) : [text]));
};

function readsCharacters(call: Call): boolean {
  const { LC_ALL, LC_CTYPE, LANG = "" } = call.process.env;
  return /utf-?8$/i.test(LC_ALL || LC_CTYPE || LANG);
}

const cutCharacters = cutWith(/[\xc0-\xff][\x80-\xbf]*|[^]/g);

export const cut: Adapter = (call, gnu) => {
  const isWide = call.has("c") && readsCharacters(call);
  return isWide ? cutCharacters({ ...call.process, argv: ["cut", ...sameWords(call)] }) : gnu(sameWords(call));
};

export const head: Adapter = (call, gnu) => {
  const bad = call.given.find(({ value }) => !/^\+?0*[1-9]\d*$/.test(value));
  if (!bad) return gnu(sameWords(call));
  differ(call, "count", "takes only plain counts from 1 up", "For all but the last line, write `sed '$d'`.");
  throw new Failure(`illegal ${bad.key === "n" ? "line" : "byte"} count -- ${bad.value}`);
};

export const tail: Adapter = (call, gnu) => {
  if (!call.has("r")) return gnu(/^\+\d/.test(call.process.argv[1] ?? "") ? call.operands : sameWords(call));
  const count = call.has("n") ? parseCount(call.value("n") ?? "", "offset") : undefined;
  return call.print(joinLines(call.inputLines().reverse().slice(0, count)));
};

export const md5: Adapter = (call) => {
  const print = (bytes: Uint8Array, name: string): void => {
    const hex = bytesToHex(digest(bytes));
    call.print(
      name === "-" || call.has("q") ? `${hex}\n` : call.has("r") ? `${hex} ${name}\n` : `MD5 (${name}) = ${hex}\n`,
    );
  };
  for (const text of call.values("s")) print(toBytes(text), `"${text}"`);
  if (!call.has("s")) for (const { name, bytes } of call.inputs()) print(bytes, name);
};

export const paste: Adapter = (call, gnu) => {
  if (call.operands.length > 0) return gnu(sameWords(call));
  differ(call, "file", "needs a file, even for stdin", "End the command with `-`.");
  throw new Failure("usage: paste [-s] [-d delimiters] file ...");
};

export const tr: Adapter = (call, gnu) => {
  const bytes = call.process.stdin.read();
  const beyondAscii = (text: string): string => text.replace(/[\0-\x7f]+/g, "");
  const wide = readsCharacters(call) ? beyondAscii(toText(bytes)) : "";
  const [first = ""] = call.operands;
  const classes = [...CHARACTER_CLASSES].flatMap(([name, members]) => (first.includes(`[:${name}:]`) ? members : []));
  const rewritesOthers = call.has("c") && !call.has("d", "s");
  if (wide && (rewritesOthers || beyondAscii(first) || new RegExp(`[${classes.join("")}]`, "u").test(wide)))
    call.process.system.caveat({
      message: "tr read text that is not ASCII. The one of macOS then works on characters, and this one on bytes.",
    });
  // A range that runs backwards is its three characters.
  const sets = call.operands.map((set) =>
    set.replace(/\[:\w+:\]|\\(?:\d+|[^])|([^])-([^\\])/g, (token, low = "", high = "") =>
      high < low ? `${low}\\-${high}` : token,
    ),
  );
  return gnu([...optionWords(call), "--", ...sets], { stdin: inputFrom(bytes) });
};

export const uniq: Adapter = async (call, gnu) => {
  if (!call.has("c")) return gnu(sameWords(call));
  const { status, lines } = await outputOf(gnu, sameWords(call));
  call.print(joinLines(lines.map((line) => line.replace(/^ {0,3}/, ""))));
  return status;
};

export const wc: Adapter = async (call, gnu) => {
  differ(call, "padding", "pads its numbers with spaces", "Add `| tr -d ' '`, or compare with `-eq`.");
  const { status, lines } = await outputOf(gnu, sameWords(call));
  const counts = new RegExp(`^(?: *\\d+){${new Set(call.given.map(({ key }) => key)).size || 3}}`);
  const pad = (numbers: string): string => numbers.replace(/ *(\d+)/g, (_, digits: string) => ` ${digits.padStart(7)}`);
  call.print(joinLines(lines.map((line) => line.replace(counts, pad))));
  return status;
};

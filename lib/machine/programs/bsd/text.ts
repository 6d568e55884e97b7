import { md5 as digest } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { Buffer } from "buffer";
import { toBytes } from "@/lib/shell/bytes";
import { awkWith } from "../awk/awk";
import { joinLines } from "../lines";
import { Failure, parseCount } from "../options";
import { type Adapter, differ, outputOf, sameWords } from "./adapter";

const awkWithIntervals = awkWith({ intervals: true });

export const awk: Adapter = (call) => {
  if (call.values("v").some((setting) => setting.includes("\n"))) {
    differ(call, "-v", "refuses a line break in the value of `-v`", 'Export the value, and read `ENVIRON["NAME"]`.');
    throw new Failure("newline in string");
  }
  const clock = /\b(strftime|systime|mktime) *\(/.exec(call.has("f") ? "" : (call.operands[0] ?? ""))?.[1];
  if (!clock) return awkWithIntervals(call.process);
  differ(call, clock, `has no \`${clock}\``, "Pass the time in from `date`, with `-v`.");
  throw new Failure(`calling undefined function ${clock}`);
};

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
    return emit(Buffer.from(input.toString(), "base64"));
  }
  const text = input.toString("base64");
  const width = parseCount(call.value("w") ?? "0", "line length");
  if (!call.has("w") && text.length > 76) differ(call, "wrap", "does not break long lines", "Add `| tr -d '\\n'`.");
  return emit(joinLines(width ? (text.match(new RegExp(`.{1,${width}}`, "g")) ?? []) : [text]));
};

export const head: Adapter = (call, gnu) => {
  const bad = call.given.find(({ value }) => !/^\+?0*[1-9]/.test(value));
  if (!bad) return gnu(sameWords(call));
  differ(call, "count", "takes only counts from 1 up", "For all but the last line, write `sed '$d'`.");
  throw new Failure(`illegal ${bad.key === "n" ? "line" : "byte"} count -- ${bad.value}`);
};

export const tail: Adapter = (call, gnu) => {
  if (!call.has("r")) return gnu(call.given.length > 0 ? sameWords(call) : call.operands);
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

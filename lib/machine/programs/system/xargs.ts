import { inputFrom } from "../../streams";
import { splitLines, unescapeText } from "../lines";
import { Failure, parseCount } from "../options";
import { Scanner } from "../scanner";
import { utility, type Call } from "../utility";

const WORD = /(?:\\[^]|'[^'\n]*'|"[^"\n]*"|[^ \t\n'"\\])+/y;
const WHOLE_LINE = /(?:\\[^]|'[^'\n]*'|"[^"\n]*"|[^\n'"\\])+/y;

/** The words of each line, up to a quote that is never closed. */
function readWords(text: string, word: RegExp): { lines: string[][]; openQuote?: string } {
  const scanner = new Scanner(text);
  const lines: string[][] = [];
  for (;;) {
    const gap = scanner.take(/[ \t\n]*/y) ?? "";
    const written = scanner.take(word);
    const openQuote = scanner.take(/['"]/y);
    if (openQuote || written === undefined) return { lines, openQuote };
    if (lines.length === 0 || gap.startsWith("\n")) lines.push([]);
    lines.at(-1)?.push(written.replace(/\\([^])|'([^']*)'|"([^"]*)"/g, "$1$2$3"));
  }
}

function batches(call: Call, lines: string[][]): string[][] {
  const units = call.has("L") ? lines : lines.flat().map((word) => [word]);
  const count = call.value("L") ?? call.value("n");
  const size = count === undefined ? units.length : parseCount(count, "number") || 1;
  return Array.from({ length: Math.ceil(units.length / size) || 0 }, (_, index) =>
    units.slice(index * size, (index + 1) * size).flat(),
  );
}

export const xargs = utility(
  {
    options:
      "0|null d|delimiter= I= i|replace? n|max-args= L|max-lines= r|no-run-if-empty P|max-procs= t|verbose a|arg-file=",
    stopAtOperand: true,
  },
  async (call) => {
    const command = call.operands.length > 0 ? call.operands : ["echo"];
    const marker = call.value("I") ?? (call.has("i") ? call.value("i") || "{}" : undefined);
    const delimiter = call.has("0") ? "\0" : unescapeText(call.value("d") ?? "");
    const text = call.readText(call.value("a") ?? "-");
    const { lines, openQuote } = delimiter
      ? { lines: splitLines(text, delimiter).map((word) => [word]), openQuote: undefined }
      : readWords(text, marker ? WHOLE_LINE : WORD);
    const commands = marker
      ? lines
          .flat()
          .map((item) => command.map((word, index) => (index === 0 ? word : word.replaceAll(marker, () => item))))
      : batches(call, lines).map((words) => [...command, ...words]);
    if (commands.length === 0 && !marker && !openQuote && !call.has("r")) commands.push(command);
    for (const argv of commands) {
      if (call.has("t")) call.process.stderr.write(`${argv.join(" ")}\n`);
      const status = await call.run(argv, call.has("a") ? {} : { stdin: inputFrom("", "file") });
      if (status === 126 || status === 127) return status;
      if (status === 255) throw new Failure(`${argv[0]}: exited with status 255; aborting`, 124);
      if (status !== 0) call.status = 123;
    }
    if (openQuote)
      throw new Failure(
        `unmatched ${openQuote === "'" ? "single" : "double"} quote; by default quotes are special to xargs unless you use the -0 option`,
      );
  },
);

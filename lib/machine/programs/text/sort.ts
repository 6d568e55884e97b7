import { compareText, joinLines, splitLines } from "../lines";
import { Failure, parseCount, Unreproduced } from "../options";
import { utility, type Call } from "../utility";

type Comparison = (a: string, b: string) => number;

function leadingNumber(text: string): number {
  return Number(/^\s*(-?(?:\d+\.?\d*|\.\d+))/.exec(text)?.[1] ?? 0);
}

function sizeRank(text: string): number {
  return (
    ("KMGTP".indexOf(/^\s*-?[\d.]+([kKMGTP])/.exec(text)?.[1]?.toUpperCase() ?? "none") + 1) *
    Math.sign(leadingNumber(text))
  );
}

/** Debian's version order: `~` first, then the end, letters, and other characters; digits by value. */
function compareVersions(a: string, b: string): number {
  const key = (version: string): string =>
    `${version}\n`.replace(/(\d+)|[^a-z]/gi, (token, digits?: string) =>
      digits ? `2${digits.padStart(20, "0")}` : token === "~" ? "0" : token === "\n" ? "1" : `{${token}`,
    );
  return compareText(key(a), key(b));
}

function comparison(flags: string): Comparison {
  const prepare = (text: string): string => {
    if (flags.includes("b")) text = text.trimStart();
    if (flags.includes("d")) text = text.replace(/[^\p{L}\d\s]/gu, "");
    return flags.includes("f") ? text.toUpperCase() : text;
  };
  const general = (text: string): number => (Number.isNaN(parseFloat(text)) ? -Number.MAX_VALUE : parseFloat(text));
  const compare: Comparison = (a, b) => {
    if (flags.includes("n")) return leadingNumber(a) - leadingNumber(b);
    if (flags.includes("g")) return general(a) - general(b);
    if (flags.includes("h")) return sizeRank(a) - sizeRank(b) || leadingNumber(a) - leadingNumber(b);
    return (flags.includes("V") ? compareVersions : compareText)(prepare(a), prepare(b));
  };
  return flags.includes("r") ? (a, b) => compare(b, a) : compare;
}

function keyComparison(key: string, globalFlags: string, separator: string | undefined): Comparison {
  const match = /^([1-9]\d*)(?:\.(\d+))?([a-zA-Z]*)(?:,(\d+)(?:\.(\d+))?([a-zA-Z]*))?$/.exec(key);
  if (!match) throw new Failure(`invalid field specification ‘${key}’`);
  const [, first, firstColumn = "1", firstFlags = "", last, lastColumn, lastFlags = ""] = match;
  const flags = firstFlags + lastFlags || globalFlags;
  if (/[^bdfghnrV]/.test(flags)) throw new Unreproduced(`the key ${key}`);
  const extract = (line: string): string => {
    const fields = separator ? line.split(separator) : (line.match(/[ \t]*[^ \t]*/g) ?? []);
    const start = (field: number): number =>
      fields.slice(0, field - 1).reduce((sum, text) => sum + text.length + (separator?.length ?? 0), 0);
    const end = last
      ? start(Number(last)) + (Number(lastColumn) || (fields[Number(last) - 1]?.length ?? 0))
      : undefined;
    return line.slice(start(Number(first)) + Number(firstColumn) - 1, end);
  };
  const compare = comparison(flags);
  return (a, b) => compare(extract(a), extract(b));
}

function lineEnd(call: Call): string {
  return call.has("z") ? "\0" : "\n";
}

export const sort = utility(
  {
    options: `b|ignore-leading-blanks d|dictionary-order f|ignore-case g|general-numeric-sort h|human-numeric-sort n|numeric-sort r|reverse
      V|version-sort k|key= t|field-separator= u|unique s|stable o|output= z|zero-terminated c|check C`,
    failure: 2,
  },
  (call) => {
    const flags = [..."bdfghnrV"].filter((flag) => call.has(flag)).join("");
    const separator = call.value("t")?.replace("\\0", "\0");
    if (separator && separator.length > 1) throw new Failure(`multi-character tab ‘${separator}’`);
    const keys = call.has("k")
      ? call.values("k").map((key) => keyComparison(key, flags, separator))
      : [comparison(flags)];
    if (!call.has("u", "s")) keys.push(comparison(call.has("r") ? "r" : ""));
    const compare: Comparison = (a, b) => keys.reduce((order, key) => order || key(a, b), 0);
    const lines = call.inputLines(lineEnd(call));
    if (call.status) return;
    if (call.has("c", "C")) {
      const disorder = lines.findIndex(
        (line, index) => index > 0 && compare(lines[index - 1] ?? "", line) > (call.has("u") ? -1 : 0),
      );
      if (disorder >= 0 && call.has("c"))
        call.warn(`${call.inputNames()[0]}:${disorder + 1}: disorder: ${lines[disorder]}`);
      return disorder >= 0 ? 1 : 0;
    }
    const sorted = lines
      .sort(compare)
      .filter((line, index) => !call.has("u") || index === 0 || compare(lines[index - 1] ?? "", line) !== 0);
    const target = call.value("o");
    if (target) call.write(target, joinLines(sorted, lineEnd(call)));
    else call.print(joinLines(sorted, lineEnd(call)));
  },
);

export const uniq = utility(
  {
    options: "c|count d|repeated u|unique i|ignore-case f|skip-fields= s|skip-chars= w|check-chars= z|zero-terminated",
  },
  (call) => {
    const [source = "-", target] = call.requireOperands(0, 2);
    const count = (key: string): number => parseCount(call.value(key) ?? "0", "number");
    const fields = new RegExp(`^(?:[ \\t]*[^ \\t]*){${count("f")}}`);
    const keyOf = (line: string): string => {
      const key = line
        .replace(fields, "")
        .slice(count("s"))
        .slice(0, call.has("w") ? count("w") : undefined);
      return call.has("i") ? key.toLowerCase() : key;
    };
    const runs: { line: string; size: number }[] = [];
    for (const line of splitLines(call.readText(source), lineEnd(call))) {
      const run = runs.at(-1);
      if (run && keyOf(run.line) === keyOf(line)) run.size++;
      else runs.push({ line, size: 1 });
    }
    const kept = runs.filter(({ size }) => !call.has(size > 1 ? "u" : "d"));
    const text = joinLines(
      kept.map(({ line, size }) => (call.has("c") ? `${String(size).padStart(7)} ${line}` : line)),
      lineEnd(call),
    );
    if (target) call.write(target, text);
    else call.print(text);
  },
);

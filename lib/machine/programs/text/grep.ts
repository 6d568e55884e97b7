import { escapeRegExp } from "@/lib/shell/escape-regexp";
import { allMatches, compilePosixRegex, type Match, type Regex } from "../../regex";
import { compilePerlRegex } from "../../regex/perl";
import type { Program } from "../../process";
import { toBytes, toText } from "@/lib/shell/bytes";
import { baseName, joinPath } from "../../paths";
import { walk } from "../files/walk";
import { splitLines } from "../lines";
import { Failure, parseCount, Unreproduced } from "../options";
import { utility, type Call } from "../utility";
import { wildcard } from "../wildcard";

type Matcher = Pick<Regex, "test" | "exec">;

const BLOCK_BYTES = 32768;
const SPEC = {
  options: `E|extended-regexp F|fixed-strings G|basic-regexp P|perl-regexp e|regexp= f|file= i|y|ignore-case no-ignore-case
    w|word-regexp x|line-regexp z|null-data s|no-messages v|invert-match m|max-count= b|byte-offset n|line-number
    line-buffered H|with-filename h|no-filename label= o|only-matching q|quiet|silent binary-files= a|text I
    r|recursive R|dereference-recursive include= exclude= exclude-dir= L|files-without-match l|files-with-matches c|count
    Z|null B|before-context= A|after-context= C|context= group-separator= no-group-separator color|colour? U|binary`,
  unreproduced: "d D T V u directories devices initial-tab exclude-from 0 1 2 3 4 5 6 7 8 9",
  numeric: "C",
  mindsLocale: true,
  version: "grep (GNU grep) 3.8",
  failure: 2,
};

function compileOne(call: Call, pattern: string): Regex {
  const syntax = call.last("E", "F", "G", "P");
  const ignoreCase = call.last("i", "no-ignore-case") === "i";
  if (syntax === "P")
    return compilePerlRegex(
      pattern,
      ignoreCase,
      call.has("x") ? ["^", "$"] : call.has("w") ? ["(?<!\\w)", "(?!\\w)"] : [],
    );
  return compilePosixRegex(syntax === "F" ? escapeRegExp(pattern) : pattern, {
    extended: syntax === "E" || syntax === "F",
    ignoreCase,
    dialect: "grep",
    between: call.has("x") ? ["start", "end"] : call.has("w") ? ["noWordBefore", "noWordAfter"] : undefined,
    onWarning: (message) => call.warn(`warning: ${message}`, call.status),
  });
}

/** Each pattern's next match is kept until it is passed, so a long line is read once for each. */
function anyOf(regexes: Regex[]): Matcher {
  let ahead: (Match | null)[] = [];
  return {
    test: (text) => regexes.some((regex) => regex.test(text)),
    exec(text, from = 0) {
      ahead = regexes.map((regex, index) => {
        const known = from > 0 ? ahead[index] : undefined;
        return known === null || (known && known.index >= from) ? known : regex.exec(text, from);
      });
      return (
        ahead.filter((match) => match !== null).sort((a, b) => a.index - b.index || b[0].length - a[0].length)[0] ??
        null
      );
    },
  };
}

function compile(call: Call): Matcher {
  if (["E", "F", "G", "P"].filter((key) => call.has(key)).length > 1)
    throw new Failure("conflicting matchers specified");
  const given = call.has("e", "f") ? call.values("e") : call.operands.splice(0, 1);
  if (given.length === 0 && !call.has("f")) throw new Failure("Usage: grep [OPTION]... PATTERNS [FILE]...");
  const patterns = [
    ...given.flatMap((text) => text.split("\n")),
    ...call.values("f").flatMap((file) => splitLines(call.readText(file))),
  ];
  if (call.has("P") && patterns.length > 1) throw new Failure("the -P option only supports a single pattern");
  return anyOf(patterns.map((pattern) => compileOne(call, pattern)));
}

function* filesToSearch(call: Call): Generator<string> {
  const named = (key: string, path: string): boolean =>
    call.values(key).some((glob) => wildcard(glob).test(baseName(path)));
  const wanted = (path: string): boolean =>
    path === "-" || (!named("exclude", path) && (!call.has("include") || named("include", path)));
  const recursive = call.has("r", "R");
  for (const operand of call.operands.length > 0 ? call.operands : [recursive ? "" : "-"]) {
    if (!recursive || operand === "-" || call.stat(operand || ".")?.kind !== "directory") {
      if (wanted(operand)) yield operand;
      continue;
    }
    if (named("exclude-dir", operand)) continue;
    for (const { path, stat } of walk(call.fs, call.path(operand || "."), (folder) => !named("exclude-dir", folder))) {
      const name = joinPath(operand, path);
      if ((call.has("R") ? call.stat(name) : stat)?.kind === "file" && wanted(name)) yield name;
    }
  }
}

/** Prints what one file yields, and returns how many of its lines were selected. */
function search(
  call: Call,
  matcher: Matcher,
  name: string,
  text: string,
  showName: boolean,
  state: { printed: boolean },
): number {
  const end = call.has("z") ? "\0" : "\n";
  const binary = !call.has("z", "a") && call.value("binary-files") !== "text" && text.includes("\0");
  const skipped = binary && (call.has("I") || call.value("binary-files") === "without-match");
  const lines = skipped ? [] : splitLines(text, end);
  const context = (key: string): number =>
    parseCount(call.value(key) ?? call.value("C") ?? "0", "context length argument");
  const [before, after] = [context("B"), context("A")];
  const most = call.value("m")?.startsWith("-") === false ? parseCount(call.value("m") ?? "", "max count") : Infinity;
  const silent = binary || call.has("q", "l", "L", "c");
  const invert = call.has("v");
  const offsets = [0];
  if (call.has("b")) for (const line of lines) offsets.push((offsets.at(-1) ?? 0) + byteLength(line) + 1);
  let count = 0;
  let lastShown = -Infinity;
  let showUntil = -1;

  const show = (index: number, mark: string): void => {
    const line = lines[index] ?? "";
    const separated = call.has("A", "B", "C") && !call.has("no-group-separator");
    if (separated && state.printed && index > lastShown + 1) call.print(`${call.value("group-separator") ?? "--"}\n`);
    const prefix = (column: number): string =>
      (showName ? name + (call.has("Z") ? "\0" : mark) : "") +
      (call.has("n") ? index + 1 + mark : "") +
      (call.has("b") ? (offsets[index] ?? 0) + byteLength(line.slice(0, column)) + mark : "");
    if (!call.has("o")) call.print(prefix(0) + line + end);
    else for (const match of allMatches(matcher, line)) if (match[0]) call.print(prefix(match.index) + match[0] + end);
    lastShown = index;
    state.printed = true;
  };

  for (const [index, line] of lines.entries()) {
    if (count < most && matcher.test(line) !== invert) {
      count++;
      if (silent) continue;
      for (let earlier = Math.max(0, index - before, lastShown + 1); earlier < index; earlier++) show(earlier, "-");
      show(index, ":");
      showUntil = index + after;
    } else if (index <= showUntil) show(index, "-");
  }

  if (call.has("q")) return count;
  if (call.has("l", "L"))
    call.print(count > 0 === (call.last("l", "L") === "l") ? name + (call.has("Z") ? "\0" : "\n") : "");
  else if (call.has("c")) call.print(`${showName ? `${name}:` : ""}${count}\n`);
  else if (binary && count > 0) call.warn(`${name}: binary file matches`, call.status);
  return count;
}

function byteLength(text: string): number {
  return toBytes(text).length;
}

/** `grep -q` leaves once it has a match, and whoever is still writing to it gets SIGPIPE. */
function readEnough(call: Call, matcher: Matcher, file: string): string {
  if (file !== "-" || !call.has("q") || call.has("z")) return call.readText(file);
  const { stdin } = call.process;
  for (let bytes = stdin.readUntil(10); bytes.length > 0; bytes = stdin.readUntil(10)) {
    const line = toText(bytes);
    if (matcher.test(line.replace(/\n$/, "")) === call.has("v")) continue;
    stdin.read(BLOCK_BYTES);
    return line;
  }
  return "";
}

export const grep = utility(SPEC, (call) => {
  if (call.value("color") === "always") throw new Unreproduced("coloured output");
  const matcher = compile(call);
  const state = { printed: false };
  let found = false;
  for (const file of filesToSearch(call)) {
    const several = call.operands.length > 1 || (file !== "-" && file !== call.operands[0]);
    const showName = call.has("H", "h") ? call.last("H", "h") === "H" : several;
    const name = file === "-" ? (call.value("label") ?? "(standard input)") : file;
    call.attempt(call.has("s") ? null : file, () => {
      if (search(call, matcher, name, readEnough(call, matcher, file), showName, state) > 0) found = true;
    });
    if (found && call.has("q")) return 0;
  }
  return call.status || (found ? 0 : 1);
});

export function grepWith(option: string): Program {
  return (process) => grep({ ...process, argv: ["grep", option, ...process.argv.slice(1)] });
}

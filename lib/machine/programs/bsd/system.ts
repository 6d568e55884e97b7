import { DISCARD, inputFrom } from "../../streams";
import { Failure } from "../options";
import { type Adapter, differ, optionWords, outputOf, sameWords } from "./adapter";
import { joinLines } from "../lines";
import { gnuRegex } from "./regex";

const LONGEST_REPLACEMENT = 255;
const QUOTED_OR_BLANKS = /(\\[^]|'[^'\n]*'|"[^"\n]*")|([ \t]+$)|[ \t]+/gm;

export const echo: Adapter = (call) => {
  const isBare = call.operands[0] === "-n";
  if (/^-[neE]*e/.test(call.operands[0] ?? "")) differ(call, "-e", "prints `-e` as text", "Use `printf`.");
  return call.print(call.operands.slice(Number(isBare)).join(" ") + (isBare ? "" : "\n"));
};

export const env: Adapter = (call, gnu) =>
  gnu(call.operands[0]?.startsWith("-S") ? call.operands : call.process.argv.slice(1));

export const expr: Adapter = (call, gnu) => {
  const [word = ""] = call.operands;
  if (!/^(length|substr|index|match)$/.test(word) || call.operands.length === 1) {
    const basic = (source: string): string => gnuRegex(call, source, { extended: false, enhanced: false });
    return gnu(call.operands.map((operand, index) => (call.operands[index - 1] === ":" ? basic(operand) : operand)));
  }
  differ(call, word, `has no \`${word}\``, "Use the shell's `${#text}` or `${text:from:length}`.");
  throw new Failure("syntax error");
};

/** The first word lists the options, whatever it looks like. */
export const getopt: Adapter = (call, gnu) => {
  const [letters = "", ...args] = call.operands;
  if (letters.startsWith("-"))
    differ(call, "long", "has no options of its own, and no long ones for a script", "Use `getopts`.");
  return gnu(["-u", "-o", `+${letters}`, "--", ...args]);
};

export const seq: Adapter = async (call, gnu) => {
  const [first = "1", last] = call.operands.length === 1 ? [undefined, ...call.operands] : call.operands;
  const countsDown = call.operands.length < 3 && Number(first) > Number(last);
  if (countsDown)
    differ(
      call,
      "down",
      "counts down when the end is below the start, where GNU's prints nothing",
      "Write `for ((i = 1; i <= n; i++))`.",
    );
  const format = call.has("f", "w") ? [] : ["-f", "%g"];
  const args = [
    ...format,
    ...optionWords(call, ["s"]),
    "--",
    ...(countsDown ? [first, "-1", String(last)] : call.operands),
  ];
  const separator = call.value("s");
  if (separator === undefined) return gnu(args);
  differ(call, "-s", "puts the separator after the last number too", "Write `seq … | paste -sd, -`.");
  const { status, lines } = await outputOf(gnu, args);
  call.print(joinLines(lines, separator));
  return status;
};

export const which: Adapter = (call, gnu) => gnu(sameWords(call, ["s"]), call.has("s") ? { stdout: DISCARD } : {});

export const xargs: Adapter = async (call, gnu) => {
  const text = call.readText("-");
  const marker = call.value("I");
  if (text.trim() === "" && !call.has("r") && !marker)
    differ(call, "empty", "does not run its command when there is no input", "Write `xargs -r`.");
  const longest = text
    .split(call.has("0") ? "\0" : "\n")
    .reduce((most, item) => (item.length > most.length ? item : most));
  const isTooLong = (word: string): boolean =>
    marker !== undefined &&
    word.includes(marker) &&
    word.replaceAll(marker, () => longest).length >= LONGEST_REPLACEMENT;
  if (call.operands.some(isTooLong)) {
    differ(
      call,
      "-I",
      `builds no argument of more than ${LONGEST_REPLACEMENT} bytes with \`-I\``,
      "Use a `while read` loop.",
    );
    throw new Failure("command line cannot be assembled, too long");
  }
  // With `-I`, a line's words are joined by single spaces.
  const joined =
    marker && !call.has("0")
      ? text.replace(QUOTED_OR_BLANKS, (_, quoted = "", last = "") => quoted || (last ? "" : " "))
      : text;
  const status = await gnu(["-r", ...sameWords(call)], { stdin: inputFrom(joined) });
  return status === 123 || status === 124 ? 1 : status;
};

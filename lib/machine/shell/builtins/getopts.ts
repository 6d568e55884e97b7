import { BuiltinError } from "../control";
import { assign, textOf } from "../parameters";
import { type Builtin, USAGE } from "./builtin";

export const getopts: Builtin = (shell, [letters, name, ...given]) => {
  if (letters === undefined || name === undefined)
    throw new BuiltinError("usage: getopts optstring name [arg ...]", USAGE);
  const args = given.length > 0 ? given : shell.positional;
  const index = Number(textOf(shell, "OPTIND")) || 1;
  const offset = shell.optionOffset || 1;
  const cluster = args[index - 1] ?? "";

  const answer = (result: string, value: string | undefined, nextIndex: number): number => {
    assign(shell, name, result);
    if (value === undefined && shell.bash) shell.variables.remove("OPTARG");
    else assign(shell, "OPTARG", value ?? "");
    assign(shell, "OPTIND", String(nextIndex));
    shell.optionOffset = nextIndex === index ? offset + 1 : 0;
    return 0;
  };
  if (!/^-./.test(cluster) || cluster === "--") {
    answer("?", undefined, cluster === "--" ? index + 1 : index);
    shell.optionOffset = 0;
    return 1;
  }

  const letter = cluster.charAt(offset);
  const rest = cluster.slice(offset + 1);
  const next = rest ? index : index + 1;
  const refuse = (silentResult: string, bash: string, dash: string): number => {
    if (letters.startsWith(":")) return answer(silentResult, letter, next);
    if (textOf(shell, "OPTERR") !== "0")
      shell.printError(shell.bash ? `${shell.name}: ${bash} -- ${letter}\n` : `${dash}\n`);
    return answer("?", undefined, next);
  };
  if (letter === ":" || !letters.includes(letter)) return refuse("?", "illegal option", `Illegal option -${letter}`);
  if (!letters.includes(`${letter}:`)) return answer(letter, undefined, next);
  if (rest) return answer(letter, rest, index + 1);
  if (index < args.length) return answer(letter, args[index], index + 2);
  return refuse(":", "option requires an argument", `No arg for -${letter} option`);
};

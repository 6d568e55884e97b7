import {
  bashDifference,
  featureOfOperator,
  featureOfWord,
  type BashFeature,
  type BashWordKind,
} from "@/lib/machine/platform/bash-features";
import type { Command, CommandOf, ParameterPart, Span, Word } from "@/lib/shell/parse";
import { assignedWords, flatParts, literalOf, plainText, wordsOf } from "@/lib/shell/read";
import { writeAs, type Finding, type Respelling } from "./finding";
import type { Script } from "./script";

type Parameter = ParameterPart & Span;

const NAME = /^[A-Za-z_]\w*$/;
const OPTIONS_OF: Record<string, BashWordKind> = {
  declare: "declare",
  local: "declare",
  typeset: "declare",
  read: "read",
  unset: "unset",
  wait: "wait",
};

export function onOldBash(feature: BashFeature, start: number, more: Partial<Finding> = {}): Finding {
  return { ...bashDifference(feature, "3.2"), platform: "macos", start, ...more };
}

function readLoop([first, option, array, ...others]: Word[]): Respelling | undefined {
  if (!first || option?.text !== "-t" || !array || !NAME.test(array.text) || others.length > 0) return undefined;
  const [list, line] = [array.text, `${array.text}_line`];
  const loop = `while IFS= read -r ${line} || [ -n "$${line}" ]; do ${list}+=("$${line}"); done`;
  return writeAs("Read with a loop", { start: first.start, end: array.end }, `{ ${list}=(); ${loop}; }`);
}

function inBuiltin({ words, assignments, start }: CommandOf<"simple">): Finding[] {
  const [program = "", ...args] = words.map(plainText);
  const kind = Object.hasOwn(OPTIONS_OF, program) ? OPTIONS_OF[program] : undefined;
  const letters = args.flatMap((word) => (/^-[a-zA-Z]+$/.test(word) ? Array.from(word.slice(1)) : []));
  const features = [
    featureOfWord("builtins", program),
    ...(kind ? letters.map((letter) => featureOfWord(kind, letter)) : []),
    ...(program === "shopt" && args[0] === "-s" ? args.map((word) => featureOfWord("shopt", word)) : []),
    ...(/^(\[|test)$/.test(program) ? [featureOfWord("test", args[args[0] === "!" ? 1 : 0] ?? "")] : []),
    ...(program === "printf" && args.some((word) => /%\([^()]*\)T/.test(word)) ? (["printfTime"] as const) : []),
  ];
  return features.flatMap((feature) => {
    const respelling = feature === "mapfile" && assignments.length === 0 ? readLoop(words) : undefined;
    return feature ? onOldBash(feature, start, { program, respelling }) : [];
  });
}

function withTr(part: Parameter): Respelling | undefined {
  const sets = { ",,": "'[:upper:]' '[:lower:]'", "^^": "'[:lower:]' '[:upper:]'" }[part.operator ?? ""];
  if (!sets || part.index || part.prefix || part.operand?.text || !/^\w+$/.test(part.name)) return undefined;
  return writeAs("Change the case with tr", part, `$(printf '%s' "\${${part.name}}" | tr ${sets})`);
}

function inParameter(part: Parameter): Finding[] {
  const { name, index, operator, operand, second, start } = part;
  const feature = featureOfOperator(part);
  if (feature) return [onOldBash(feature, start, { respelling: withTr(part) })];
  if (index && /^-\d+$/.test(index.text)) {
    const respelling = writeAs("Count from the array's length", index, `\${#${name}[@]}${index.text}`);
    return [onOldBash("negativeIndex", start, { respelling })];
  }
  if (operator === ":" && second && /^ *-\d+$/.test(second.text)) {
    const isPlain = operand?.text === "0" && !index && NAME.test(name);
    const respelling = isPlain ? writeAs("Count from the length", second, `\${#${name}}${second.text}`) : undefined;
    return [onOldBash("negativeLength", start, { respelling })];
  }
  // A default, as in `${BASHPID:-$$}`, is the script's own way round.
  const variable = /^:?[-+=]$/.test(operator ?? "") ? undefined : featureOfWord("variables", name);
  const respelling = name === "EPOCHSECONDS" && !operator ? writeAs("Use date", part, "$(date +%s)") : undefined;
  return variable ? [onOldBash(variable, start, { respelling })] : [];
}

function parametersIn(word: Word | undefined): Parameter[] {
  return flatParts(word?.parts ?? []).flatMap((part) => {
    if (part.type === "arithmetic") return parametersIn(part.expression);
    return part.type === "parameter" ? [part, ...[part.operand, part.second].flatMap(parametersIn)] : [];
  });
}

function inWholeWord(word: Word, script: Script): Finding[] {
  const array = /^"\$\{(\w+)\[@\]\}"$/.exec(word.text)?.[1];
  if (array) {
    const respelling = writeAs("Expand it only when it is set", word, `\${${array}[@]+${word.text}}`);
    return [onOldBash("emptyArrays", word.start, { respelling, isLatent: !script.mayBeUnbound(array) })];
  }
  const bare = literalOf(word.parts.filter((part) => part.type === "literal" && !part.quoted)) ?? "";
  if (/\{-?\d+\.\.-?\d+\.\.-?\d+\}/.test(bare)) return [onOldBash("steppedRange", word.start)];
  return /\{0\d+\.\.\d+\}/.test(bare) ? [onOldBash("paddedRange", word.start)] : [];
}

/** What a command asks of bash that release 3.2 lacks, but for grammar. */
export function bashFindings(command: Command, script: Script): Finding[] {
  const words = [...wordsOf(command).filter(({ assignment }) => !assignment), ...assignedWords(command)];
  const targets = command.redirects.map(({ target }) => target);
  return [
    ...(command.type === "simple" ? inBuiltin(command) : []),
    ...[...words, ...targets].flatMap(parametersIn).flatMap(inParameter),
    ...words.flatMap((word) => inWholeWord(word, script)),
  ];
}

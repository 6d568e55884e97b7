import { LIMITS } from "../../limits";
import { Halt } from "../../process";
import { looseWords, type Part, type Word } from "@/lib/shell/parse";
import { valueOf } from "@/lib/shell/read";
import { addLiteral } from "@/lib/shell/syntax/words";
import { misses } from "../release";
import type { Shell } from "../shell";

/** An unquoted character, or a part that braces treat as a whole. */
type Atom = string | Part;

function checkCount(count: number): void {
  if (count <= LIMITS.expandedWords) return;
  throw new Halt(
    "limit",
    `The hook was stopped: braces made more than the playground's limit of ${LIMITS.expandedWords} words.`,
  );
}

function sequence(shell: Shell, atoms: Atom[]): Atom[][] | undefined {
  const text = atoms.map((atom) => (typeof atom === "string" ? atom : "?")).join("");
  const numeric = /^(-?\d+)\.\.(-?\d+)(?:\.\.-?(\d+))?$/.exec(text);
  const [, from, to, stride] = numeric ?? /^([A-Za-z])\.\.([A-Za-z])(?:\.\.-?(\d+))?$/.exec(text) ?? [];
  if (from === undefined || to === undefined || (stride && misses(shell, "steppedRange"))) return undefined;

  const [first, last] = numeric ? [Number(from), Number(to)] : [from.charCodeAt(0), to.charCodeAt(0)];
  const step = (Number(stride) || 1) * (first > last ? -1 : 1);
  const length = Math.floor((last - first) / step) + 1;
  const hasZeros = /(^|\.\.)-?0\d/.test(`${from}..${to}`) && !misses(shell, "paddedRange");
  const width = hasZeros ? Math.max(from.length, to.length) : 0;
  const padded = (value: number): string =>
    value < 0 ? `-${String(-value).padStart(width - 1, "0")}` : String(value).padStart(width, "0");
  checkCount(length);
  return Array.from({ length }, (_, index) => [(numeric ? padded : String.fromCharCode)(first + index * step)]);
}

/** The choices of the brace that opens at `open`, and where it closes. */
function choicesAt(shell: Shell, atoms: Atom[], open: number): { choices: Atom[][]; close: number } | undefined {
  const choices: Atom[][] = [];
  let depth = 0;
  for (let start = open + 1, at = start; at < atoms.length; at++) {
    if (depth === 0 && (atoms[at] === "," || atoms[at] === "}")) {
      choices.push(atoms.slice(start, at));
      start = at + 1;
    }
    if (atoms[at] === "{") depth++;
    if (atoms[at] === "}" && depth-- === 0) {
      const found =
        choices.length > 1 ? choices.flatMap((choice) => expand(shell, choice)) : sequence(shell, choices.flat());
      return found && { choices: found, close: at };
    }
  }
  return undefined;
}

function expand(shell: Shell, atoms: Atom[]): Atom[][] {
  for (let open = atoms.indexOf("{"); open >= 0; open = atoms.indexOf("{", open + 1)) {
    const brace = choicesAt(shell, atoms, open);
    if (!brace) continue;
    const tails = expand(shell, atoms.slice(brace.close + 1));
    checkCount(brace.choices.length * tails.length);
    return brace.choices.flatMap((choice) => tails.map((tail) => [...atoms.slice(0, open), ...choice, ...tail]));
  }
  return [atoms];
}

/** What an older bash takes for quoted when it looks for braces: it pairs quotes in turn, even across `$(`. */
const PAIRED = /\\.|"(?:\\.|[^"\\])*"|'[^']*'|\$\{[^}]*\}|./gs;

function expandInNestedQuotes(shell: Shell, { text }: Word): Part[][] | undefined {
  if (!shell.release.lacks.has("nestedQuotes") || !/^[^$]*"[^"]*\$\(.*\{/s.test(text)) return undefined;
  const atoms = (text.match(PAIRED) ?? []).map((piece): Atom =>
    piece.length === 1 ? piece : { type: "literal", text: piece, quoted: true },
  );
  const words = expand(shell, atoms);
  if (words.length < 2 || !misses(shell, "nestedQuotes")) return undefined;
  const spelled = (atom: Atom): string => (typeof atom === "string" ? atom : valueOf([atom], () => ""));
  return words.flatMap((word) => looseWords(word.map(spelled).join("")).flat()).map(({ parts }) => parts);
}

export function expandBraces(shell: Shell, word: Word): Part[][] {
  const { parts } = word;
  if (!parts.some((part) => part.type === "literal" && !part.quoted && part.text.includes("{")))
    return expandInNestedQuotes(shell, word) ?? [parts];
  const atoms = parts.flatMap((part): Atom[] => (part.type === "literal" && !part.quoted ? [...part.text] : [part]));
  if (atoms.filter((atom) => atom === "{").length > LIMITS.syntaxDepth) {
    throw new Halt("limit", `The hook was stopped: one word opens more than ${LIMITS.syntaxDepth} braces.`);
  }
  return expand(shell, atoms).map((choice) => {
    const joined: Part[] = [];
    for (const atom of choice) {
      if (typeof atom === "string") addLiteral(joined, atom, false);
      else joined.push(atom);
    }
    return joined;
  });
}

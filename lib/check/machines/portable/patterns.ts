import type { Difference } from "@/lib/machine/platform/difference";
import { fromAppleRegex, UnreproducedRegex, type AppleSyntax } from "@/lib/machine/regex/apple";
import { RegexError } from "@/lib/machine/regex/syntax";
import type { Command, Condition, Word } from "@/lib/shell/parse";
import { shellQuote } from "@/lib/shell/quote";
import { literalOf } from "@/lib/shell/read";
import { writeAs, type Finding, type Respelling } from "./finding";
import type { Script } from "./script";

const CLASSES: Record<string, string> = {
  "\\s": "[[:space:]]",
  "\\S": "[^[:space:]]",
  "\\w": "[[:alnum:]_]",
  "\\W": "[^[:alnum:]_]",
};
const TOKEN = /\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\[^]/g;
/** The pattern of an `s` command, or of an address, with the usual delimiters. */
const SED_PATTERN = /(?:^|[;{\n])\s*s?([/|#@])((?:\\.|(?!\1)[^\\\n])*)\1/g;

const withClasses = (pattern: string, classes = CLASSES): string =>
  pattern.replace(TOKEN, (token) => classes[token] ?? token);

/** A Perl pattern as an extended one, where it uses nothing that only Perl has. */
export function asExtended(pattern: string): string | undefined {
  const extended = withClasses(pattern, { ...CLASSES, "\\d": "[0-9]", "\\D": "[^0-9]" });
  const isPerlOnly = (token: string): boolean => (token.startsWith("[") ? token.includes("\\") : /[^\Wb]/.test(token));
  const hasPerlSyntax = /\(\?|[*+?}][?+]|\(\||\|\)/.test(extended.replace(TOKEN, "x"));
  return hasPerlSyntax || extended.match(TOKEN)?.some(isPerlOnly) ? undefined : extended;
}

function onApple(pattern: string, syntax: AppleSyntax, start: number, respelling?: Respelling): Finding[] {
  const met: Difference[] = [];
  try {
    fromAppleRegex(pattern, syntax, (difference) => met.push(difference));
  } catch (error) {
    if (!(error instanceof RegexError || error instanceof UnreproducedRegex)) throw error;
  }
  return met.map((difference) => ({
    ...difference,
    // Apple's grep knows `\d`, so it is GNU's that misreads it.
    platform: syntax.enhanced && !difference.reason.includes("refuse") ? "linux" : "macos",
    start,
    respelling: difference.id.slice("regex:".length) in CLASSES ? respelling : undefined,
  }));
}

const posixClasses = (word: Word, text: string): Respelling => writeAs("Use POSIX classes", word, shellQuote(text));

function matchedWords(condition: Condition): Word[] {
  if (condition.type === "not") return matchedWords(condition.operand);
  if (condition.type === "binary") return condition.operator === "=~" ? [condition.right] : [];
  return condition.type === "unary" ? [] : [condition.left, condition.right].flatMap(matchedWords);
}

/** Bash takes a backslash in the pattern itself for a quote, so only one that comes from a variable differs. */
export function inConditional(command: Command, script: Script): Finding[] {
  return (command.type === "conditional" ? matchedWords(command.condition) : []).flatMap(({ text }) => {
    const [only, ...others] = script.assignmentsTo(/^\$\{?(\w+)\}?$/.exec(text)?.[1] ?? "");
    const pattern = only && others.length === 0 && literalOf(only.value.parts);
    if (!pattern) return [];
    const respelling = posixClasses(only.value, withClasses(pattern));
    return onApple(pattern, { extended: true, enhanced: false }, command.start, respelling);
  });
}

/** The patterns that are written out in a call of grep or sed. */
export function inArguments(program: string, args: Word[], start: number): Finding[] {
  const options = args.map(({ text }) => text).filter((text) => /^-\w+$/.test(text));
  const has = (letters: RegExp): boolean => options.some((option) => letters.test(option));
  const word = args.find(({ text }) => !text.startsWith("-") && !/^(\d+|''|"")$/.test(text));
  const written = word && literalOf(word.parts);
  if (!written || has(/[FPf]/)) return [];
  if (program === "grep") {
    const found = onApple(written, { extended: has(/E/), enhanced: true }, start);
    const respelling = writeAs("Write [0-9]", word, shellQuote(withClasses(written, { "\\d": "[0-9]" })));
    return found.map((each) => (each.id === "regex:\\d" ? { ...each, respelling } : each));
  }
  if (program !== "sed") return [];
  const syntax = { extended: has(/[Er]/), enhanced: false, decoded: /^\\[ntr]$/ };
  const respelled = written.replace(SED_PATTERN, (head) => withClasses(head));
  return Array.from(written.matchAll(SED_PATTERN)).flatMap(([, delimiter, pattern = ""]) =>
    onApple(pattern.replaceAll(`\\${delimiter}`, "x"), syntax, start, posixClasses(word, respelled)),
  );
}

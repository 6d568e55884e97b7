import { literal, RegexError, type Match, type Regex } from "./syntax";

/** Valid PCRE that JavaScript's engine has no way to express. */
export class UntranslatableRegex extends Error {}

const TOKEN =
  /\\Q[^]*?(?:\\E|$)|\\[xpPg]\{[^}]*\}|\\k<\w+>|\\x[\da-fA-F]{1,2}|\\0[0-7]{0,2}|\\[^]|\[\^?\]?(?:\[:\w+:\]|\\[^]|[^\]])*\]|\(\?#[^)]*\)|\(\?P=\w+\)|\(\?(?:P?<\w+>|<?[=!]|[:>]|[a-z-]+[:)]|.)|(?:[*+?]|\{\d+(?:,\d*)?\})[?+]?|[^]/gu;
const SPACE = " \\t-\\r";
const CLASSES = new Map(
  Object.entries({
    alpha: "A-Za-z",
    digit: "0-9",
    alnum: "A-Za-z0-9",
    upper: "A-Z",
    lower: "a-z",
    space: SPACE,
    blank: " \\t",
    punct: "!-/:-@\\[-`{-~",
    print: " -~",
    graph: "!-~",
    cntrl: "\\0-\\x1f\\x7f",
    xdigit: "0-9A-Fa-f",
    word: "\\w",
    ascii: "\\0-\\x7f",
  }),
);
const MEMBERS: Record<string, string> = { s: SPACE, h: " \\t\\xa0", v: "\\n-\\r", e: "\\x1b", a: "\\x07" };
const OUTSIDE_CLASS: Record<string, string> = {
  A: "(?<![^])",
  z: "(?![^])",
  Z: "(?=\\n?(?![^]))",
  K: "(?<keep>)",
  R: "(?:\\r\\n|[\\n-\\r])",
  N: "[^\\n]",
  H: "[^ \\t\\xa0]",
  S: `[^${SPACE}]`,
  B: "\\B",
  E: "",
};

function member(token: string): string {
  const name = token.slice(1);
  const hex = /^x\{?([\da-fA-F]+)/.exec(name)?.[1];
  if (hex) return `\\u{${hex}}`;
  if (name.startsWith("0")) return literal(String.fromCharCode(parseInt(name, 8)));
  // A general category has two letters at most, and a longer name is a script's.
  if (/^[pP]\{[A-Z][a-z]{2,}\}$/.test(name) && name.slice(1) !== "{Any}") return token.replace("{", "{Script=");
  if (/^(?:[dDwWSbnrtf]|[pP]\{.*)$/.test(name)) return token;
  if (/^[a-zA-Z\d]/.test(name) && !MEMBERS[name]) throw new UntranslatableRegex(token);
  return MEMBERS[name] ?? literal(name);
}

function characterClass(token: string): string {
  const negated = token.startsWith("[^");
  const parts =
    token.slice(negated ? 2 : 1, -1).match(/\[:\w+:\]|\\[xpP]\{[^}]*\}|\\x[\da-fA-F]{1,2}|\\0[0-7]{0,2}|\\[^]|[^]/gu) ??
    [];
  const isSet = (part = ""): boolean => /^(?:\[:|\\[dDwWsShvpP])/.test(part);
  const members = parts.map((part, index) => {
    if (part === "-" && index > 0 && index < parts.length - 1) {
      if (isSet(parts[index - 1]) || isSet(parts[index + 1])) throw new RegexError("invalid range in character class");
      return part;
    }
    if (!part.startsWith("[:")) return part.startsWith("\\") ? member(part) : literal(part);
    const named = CLASSES.get(part.slice(2, -2));
    if (!named) throw new RegexError("unknown POSIX class name");
    return named;
  });
  return `[${negated ? "^" : ""}${members.join("")}]`;
}

/** Gives the names of the capturing groups too. `anchors` replace `^` and `$`. */
function translate(source: string, modes: string, anchors: Record<string, string> = {}): [string, string[]] {
  const output: string[] = [];
  const open: { at: number; token: string }[] = [];
  let lastAtom = 0;
  const groups: string[] = [];
  // A lookahead never gives back what it took, which is what makes a group atomic.
  const makeAtomic = (): void => {
    const name = `atomic${output.length}`;
    output.splice(lastAtom, 1, `(?:(?=(?<${name}>${output[lastAtom]}`);
    output.push(`))\\k<${name}>)`);
  };
  for (const token of source.match(TOKEN) ?? []) {
    if (token.startsWith("(?#") || (modes.includes("x") && /^\s$/.test(token))) continue;
    if (/^(?:[*+?]|\{\d)/.test(token)) {
      if (open.some((group) => /^\(\?<[=!]/.test(group.token)) && !/^\{\d+\}/.test(token))
        throw new RegexError("lookbehind assertion is not fixed length");
      const possessive = token.length > 1 && token.endsWith("+");
      output.push(possessive ? token.slice(0, -1) : token);
      if (possessive) makeAtomic();
      continue;
    }
    lastAtom = output.length;
    const reference = /^\\(?:g\{)?([1-9])\}?$/.exec(token)?.[1];
    if (reference) output.push(`\\k<${groups[Number(reference) - 1]}>`);
    else if (token.startsWith("\\k<")) output.push(token);
    else if (token.startsWith("(?P=")) output.push(`\\k<${token.slice(4, -1)}>`);
    else if (token.startsWith("\\Q")) output.push(...[...token.slice(2).replace(/\\E$/, "")].map(literal));
    else if (token === "\\") throw new RegexError("\\ at end of pattern");
    else if (token.startsWith("\\"))
      output.push(OUTSIDE_CLASS[token.slice(1)] ?? (token === "\\b" ? token : `[${member(token)}]`));
    else if (token === "[") throw new RegexError("missing terminating ] for character class");
    else if (token.startsWith("[")) output.push(characterClass(token));
    else if (token.startsWith("(")) {
      if (!/^\((?:\?(?:P?<\w+>|<?[=!]|[:>]))?$/.test(token)) throw new UntranslatableRegex(token);
      open.push({ at: output.length, token });
      const name = token === "(" ? `group${groups.length}` : /<(\w+)/.exec(token)?.[1];
      if (name) groups.push(name);
      output.push(name ? `(?<${name}>` : token.replace("?>", "?:"));
    } else if (token === ")") {
      const group = open.pop();
      if (!group) throw new RegexError("unmatched closing parenthesis");
      output.push(")");
      lastAtom = group.at;
      if (group.token === "(?>") makeAtomic();
    } else if (token === ".") output.push(modes.includes("s") ? "[^]" : "[^\\n]");
    else output.push("^$|".includes(token) ? (anchors[token] ?? token) : literal(token));
  }
  if (open.length > 0) throw new RegexError("missing closing parenthesis");
  return [output.join(""), groups];
}

function build(source: string, [body, groups]: [string, string[]], flags: string, [before, after]: string[]): Regex {
  let keeps = 0;
  let expression: RegExp;
  try {
    expression = new RegExp(
      `${before ?? ""}(?:${body.replaceAll("(?<keep>", () => `(?<keep${keeps++}>`)})${after ?? ""}`,
      flags,
    );
  } catch (error) {
    if (/^[*+?]/.test(body)) throw new RegexError("quantifier does not follow a repeatable item");
    throw new UntranslatableRegex(source, { cause: error });
  }
  const exec = (text: string, from = 0): Match | null => {
    expression.lastIndex = from;
    const match = expression.exec(text);
    if (!match) return null;
    const kept = Array.from({ length: keeps }, (_, number) => match.indices?.groups?.[`keep${number}`]?.[0] ?? 0);
    const index = Math.max(match.index, ...kept);
    const captured = groups.map((name) => match.groups?.[name]);
    const parts: [string, ...(string | undefined)[]] = [match[0].slice(index - match.index), ...captured];
    return Object.assign(parts, { index });
  };
  return { groupCount: groups.length, exec, test: (text) => exec(text) !== null };
}

function leadingModes(source: string): [modes: string, rest: string] {
  const [prefix = "", modes = ""] = /^\(\?([imsx]+)\)/.exec(source) ?? [];
  return [modes, source.slice(prefix.length)];
}

/** `grep -P`. `around` are JavaScript assertions before and after the match. */
export function compilePerlRegex(source: string, ignoreCase: boolean, around: string[] = []): Regex {
  const [modes, rest] = leadingModes(source);
  const flags = `gud${ignoreCase || modes.includes("i") ? "i" : ""}${modes.includes("m") ? "m" : ""}`;
  return build(source, translate(rest, modes), flags, around);
}

const TEXT_ANCHORS = { $: "(?=\\n?(?![^]))" };
const LINE_ANCHORS = { "^": "(?:(?<![^])|(?<=\\n)(?=[^]))", $: "(?=\\n|(?![^]))" };

/** In Perl itself, where the text may end in a newline. `flags` are the letters after the pattern. */
export function compilePerlPattern(source: string, flags: string): Regex {
  const [leading, rest] = leadingModes(source);
  const modes = leading + flags;
  try {
    const translated = translate(rest, modes, modes.includes("m") ? LINE_ANCHORS : TEXT_ANCHORS);
    return build(source, translated, modes.includes("i") ? "gudi" : "gud", []);
  } catch (error) {
    // Perl takes some of what PCRE refuses.
    throw error instanceof RegexError ? new UntranslatableRegex(source, { cause: error }) : error;
  }
}

import { type Difference, isOlder } from "../../platform/difference";
import { Scanner } from "../scanner";

/** The release that brought each builtin, and what to write instead. */
const BUILTINS: Record<string, [since: string, portable?: string]> = {
  "abs/0": ["1.7", "Write `fabs`."],
  "debug/1": ["1.7", "Write `debug`."],
  "pick/1": ["1.7", "Build the object, as in `{a, b}`."],
  "scan/2": ["1.7", "Put the flags in the pattern, as in `(?i)`."],
  "add/1": ["1.8", "Write `[…] | add`."],
  "have_decnum/0": ["1.8"],
  "have_literal_numbers/0": ["1.8"],
  "ltrim/0": ["1.8", 'Write `sub("^\\\\s+"; "")`.'],
  "rtrim/0": ["1.8", 'Write `sub("\\\\s+$"; "")`.'],
  "trim/0": ["1.8", 'Write `sub("^\\\\s+"; "") | sub("\\\\s+$"; "")`.'],
  "trimstr/1": ["1.8", "Use `ltrimstr` and `rtrimstr`."],
  "skip/2": ["1.8", "Slice an array, as in `.[2:]`."],
  "toboolean/0": ["1.8", 'Write `. == "true"`.'],
  "@urid/0": ["1.8"],
};

const SYNTAX = {
  bareIf: ["1.7", "an `if` without `else`", "Add `else .` before `end`."],
  dotIndex: ["1.7", "`.a.[0]`", "Write `.a[0]`."],
  variableKey: ["1.7", "a variable as a key, as in `{$name: 1}`", "Write `{($name): 1}`."],
  keywordVariable: ["1.7", "a variable that is named after a keyword", "Rename it."],
  objectValue: [
    "1.8",
    "an operator, `if`, `try` or `reduce` in an object's value without brackets",
    "Put the value in brackets, as in `{a: (.b // 1)}`.",
  ],
} as const;

const TOKEN =
  /#[^\n]*|\.\.|[.$@]?[A-Za-z_]\w*(?:::\w+)*|\d*\.?\d+(?:[eE][-+]?\d+)?|\?\/\/|(?:\/\/|[|+\-*/%=!<>])=|\/\/|\S/y;
const KEYWORD = /^(and|as|catch|def|elif|else|end|foreach|if|import|include|label|or|reduce|then|try)$/;
const OPERATOR = /^(and|or|as|if|try|reduce|foreach|\/\/|[+*/%<>=]|.+=)$/;
const ENDS_TERM = /^([.$]?\w+|[\])}"?.])$/;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}", if: "end" };

interface Token {
  text: string;
  /** What stands between this bracket or `if` and its closer, or in a string's interpolations. */
  inner?: Token[];
}

function readString(scanner: Scanner): Token {
  const inner: Token[] = [];
  while (scanner.take(/(?:[^"\\]|\\[^(])*\\\(/y)) inner.push({ text: "(", inner: readTokens(scanner, ")") });
  scanner.take(/(?:[^"\\]|\\[^])*"?/y);
  return { text: '"', inner };
}

function readTokens(scanner: Scanner, closer?: string): Token[] {
  const tokens: Token[] = [];
  for (;;) {
    scanner.take(/\s*/y);
    const text = scanner.take(TOKEN);
    if (text === undefined || text === closer) return tokens;
    const isKey = closer === "}" && text === "if" && scanner.peek(/\s*[:,}]/y);
    if (text === '"') tokens.push(readString(scanner));
    else if (Object.hasOwn(CLOSERS, text) && !isKey) tokens.push({ text, inner: readTokens(scanner, CLOSERS[text]) });
    else if (!text.startsWith("#")) tokens.push({ text });
  }
}

const endsTerm = (token: Token | undefined): boolean =>
  token !== undefined && (!!token.inner || ENDS_TERM.test(token.text));

/** The names of the builtins and the kinds of syntax that the tokens use. */
function* featuresIn(tokens: Token[], within?: string): Generator<string> {
  let inKey = within === "{";
  for (const [index, { text, inner }] of tokens.entries()) {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (inner) yield* featuresIn(inner, text);
    if (inKey && text.startsWith("$") && after?.text === ":") yield "variableKey";
    if (within === "{" && (text === ":" || text === ",")) inKey = text === ",";
    if (inKey) continue;

    if (within === "{" && (OPERATOR.test(text) || (text === "-" && endsTerm(before)))) yield "objectValue";
    if (text === "if" && !inner?.some((token) => token.text === "else")) yield "bareIf";
    if (text === "." && after?.text === "[" && endsTerm(before) && !KEYWORD.test(before?.text ?? "")) yield "dotIndex";
    if (text.startsWith("$") && KEYWORD.test(text.slice(1))) yield "keywordVariable";
    const parameters = after?.text === "(" ? after.inner?.filter((token) => token.text === ";") : undefined;
    yield `${text}/${parameters ? parameters.length + 1 : 0}`;
  }
}

/** The first thing in a filter that this release of jq cannot compile, with jq's own complaint. */
export function tooNewFor(version: string, filter: string): (Difference & { complaint: string }) | undefined {
  const release = version.split(".", 2).join(".");
  for (const feature of featuresIn(readTokens(new Scanner(filter)))) {
    const id = `jq:${feature}`;
    if (Object.hasOwn(SYNTAX, feature)) {
      const [since, what, portable] = SYNTAX[feature as keyof typeof SYNTAX];
      const reason = `jq ${release} refuses ${what}, which needs jq ${since}.`;
      if (isOlder(version, since))
        return { id, reason, portable, complaint: "syntax error (Unix shell quoting issues?)" };
    }
    const [since, portable] = BUILTINS[feature] ?? [];
    const [name] = feature.split("/");
    if (since && isOlder(version, since) && !new RegExp(`\\bdef\\s+(\\w+\\s*\\([^)]*)?\\b${name}\\b`).test(filter)) {
      const reason = `jq ${release} has no \`${feature}\`, which came with jq ${since}.`;
      return { id, reason, portable, complaint: `${feature} is not defined` };
    }
  }
  return undefined;
}

import fc from "fast-check";
import type { Action, Condition } from "../rule";

const joined = (pieces: string[], maxLength: number, minLength = 1) =>
  fc.array(fc.constantFrom(...pieces), { minLength, maxLength }).map((parts) => parts.join(""));

/** Text that would run, or break a literal, if it were ever read as code. */
export const awkwardText = joined(
  [
    "'",
    '"',
    '"""',
    "\\",
    "\n",
    "\r",
    "\t",
    " ",
    "$(touch ran)",
    "`touch ran`",
    "${HOME}",
    "$&",
    "\\(1)",
    "{0}",
    "%s",
    "-n",
    "#",
    "é",
    "日本",
    "😀",
    "\u2028",
    "*/",
    "a",
    "rm",
  ],
  6,
);

export const regexText = joined(
  [
    "a",
    "b",
    "B",
    "é",
    "😀",
    " ",
    "/",
    "-",
    "&",
    ".",
    "^",
    "$",
    "|",
    "*",
    "+",
    "?",
    "{2}",
    "{1,2}",
    "{",
    "]",
    "(a|b)",
    "(?:ab)",
    "(a*)",
    "(^|/)",
    "(?=a)",
    "(?!b)",
    "[a-c]",
    "[^a]",
    "[\\w-]",
    "[&&a]",
    "[é😀]",
    "[\\s\\S]",
    "\\b",
    "\\d",
    "\\w",
    "\\W",
    "\\s",
    "\\S",
    "\\.",
    "\\n",
    "\\$",
  ],
  5,
).chain((source) => fc.constantFrom(source, source, `(?i)${source}`));

export const globText = joined(
  ["a", "b", "é", "/", ".", "*", "**", "**/", "?", "[a-c]", "[!a]", "{a,b}", "\\*", "(", "$"],
  4,
);

export const subjectText = joined(
  ["a", "b", "A", "c", "é", "É", "😀", "1", "٣", "_", " ", "\u00a0", "\n", "\r", "/", ".", "-", "&", "$"],
  5,
  0,
);

export const shellText = joined(
  [
    "rm -rf x",
    "rm",
    " -r",
    " -f",
    "git push",
    " ",
    " ",
    " && ",
    ";",
    "|",
    "\n",
    "$(",
    ")",
    "`",
    "'",
    '"',
    "\\",
    "#",
    "X=é ",
    "sudo ",
    "echo ",
    "<<E\n",
    "\nE\n",
    "😀",
  ],
  8,
);

const joint = { not: fc.boolean(), or: fc.boolean() };
const field = fc.constantFrom("tool_input.command", "tool_input.description");

export const condition: fc.Arbitrary<Condition> = fc.oneof(
  fc.record({ ...joint, field, test: fc.constantFrom("is", "contains"), value: awkwardText }),
  fc.record({ ...joint, field, test: fc.constant("regex"), value: regexText }),
  fc.record({ ...joint, field, test: fc.constant("glob"), value: globText }),
  fc.record({
    ...joint,
    field,
    test: fc.constantFrom("runs", "only"),
    value: fc.constantFrom("rm", "git", "é"),
    words: fc.constantFrom("", "-rf", "push"),
  }),
);

export const answeringAction: fc.Arbitrary<Action> = fc.oneof(
  fc.record({
    kind: fc.constantFrom("block", "ask", "allow", "context", "warn", "notify"),
    message: awkwardText.map((text) => `${text}.`),
  }),
  fc.record({
    kind: fc.constant("rewrite"),
    key: fc.constant("command"),
    how: fc.constantFrom("replace", "prepend", "append", "set"),
    find: awkwardText,
    text: awkwardText,
  }),
);

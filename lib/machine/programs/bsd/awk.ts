import { compilePosixRegex } from "../../regex";
import { awkWith } from "../awk/awk";
import type { AwkDialect, Hazard } from "../awk/dialect";
import { Failure } from "../options";
import type { Call } from "../utility";
import { type Adapter, differ } from "./adapter";

const CLOCK = "Pass the time in from `date`, with `-v`.";
const REFUSED: Record<Hazard, [message: string, does: string, portable?: string]> = {
  printedComparison: ["syntax error", "refuses a bare comparison after `print`", "Put it in parentheses."],
  joinedTarget: ["syntax error", "refuses a file name that is joined after `>`", "Put the name in parentheses."],
  slashInBrackets: ["nonterminated character class", "ends a pattern at a `/` in brackets", "Write `\\/`."],
  divisionByZero: ["division by zero", "stops at a division by zero", "Test the divisor first."],
  strftime: ["calling undefined function strftime", "has no `strftime`", CLOCK],
  systime: ["calling undefined function systime", "has no `systime`", CLOCK],
  mktime: ["calling undefined function mktime", "has no `mktime`", CLOCK],
};
const ESCAPED_OR_BRACKETED = /\\[^]|\[\^?\]?(?:\[:\w+:\]|\\[^]|[^\]])*\]/g;

function dialectFor(call: Call): AwkDialect {
  return {
    compile(source) {
      if (/(?:^|[(|])\||\|(?:\)|$)/.test(source.replace(ESCAPED_OR_BRACKETED, "x"))) {
        differ(call, "alternative", "refuses an empty alternative", "Write `(a)?` for `(a|)`.");
        throw new Failure(`illegal primary in regular expression ${source}`);
      }
      return compilePosixRegex(source, { extended: true, dialect: "awk" });
    },
    largestInteger: Number.MAX_SAFE_INTEGER,
    bucketOf: (key) => [...key].reduce((hash, byte) => (31 * hash + byte.charCodeAt(0)) >>> 0, 0) % 50,
    unknownEscape(character) {
      if (/[.*+?()[\]{}|^$]/.test(character))
        differ(call, "escape", "drops a lone backslash from a string", "Double the backslash, or write `/…/`.");
      return character;
    },
    replacementToken: /\\\\(?=\\?&)|(\\\\)|\\&|&/g,
    isOriginal: true,
    meet(hazard) {
      const [message, does, portable] = REFUSED[hazard];
      differ(call, hazard, does, portable);
      throw new Failure(message);
    },
  };
}

export const awk: Adapter = (call) => {
  if (call.values("v").some((setting) => setting.includes("\n"))) {
    differ(call, "-v", "refuses a line break in the value of `-v`", 'Export the value, and read `ENVIRON["NAME"]`.');
    throw new Failure("newline in string");
  }
  return awkWith(dialectFor(call))(call.process);
};

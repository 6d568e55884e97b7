import type { Difference } from "./difference";
import type { ParameterPart } from "@/lib/shell/syntax/ast";

/** The release that brought it, what happens before that, and what to write instead. */
type Feature = [since: string, before: string, portable?: string];

const READ_LOOP = 'Read with a loop: `list=(); while IFS= read -r line; do list+=("$line"); done`.';

/** What bash gained after 3.2, from its NEWS file and from running both. */
export const BASH_FEATURES = {
  pipeBoth: ["4.0", "`|&` is a syntax error", "Write `2>&1 |`."],
  appendBoth: ["4.0", "`&>>` is a syntax error", "Write `>>FILE 2>&1`."],
  fallThrough: ["4.0", "`;&` and `;;&` are syntax errors"],
  coproc: ["4.0", "there is no `coproc`"],
  parsedSubstitution: [
    "4.0",
    "the end of `$(…)` is found by counting brackets and quotes, even those of a `case` pattern or a here-document",
    "Move the commands into a function, and call that inside `$(…)`.",
  ],
  caseChange: [
    "4.0",
    "`${name,,}` and `${name^^}` are bad substitutions",
    "Pipe it through `tr '[:upper:]' '[:lower:]'`, or the reverse.",
  ],
  associativeArrays: [
    "4.0",
    "`declare -A` fails, and every key of the array is then index 0",
    "Use a function with a `case`.",
  ],
  caseAttributes: ["4.0", "`declare -l` and `declare -u` fail", "Change the case with `tr`."],
  mapfile: ["4.0", "there is no `mapfile` or `readarray`, so the array stays empty", READ_LOOP],
  compopt: ["4.0", "there is no `compopt`"],
  globstar: ["4.0", "there is no `globstar`, so `**` is `*`", "Use `find`."],
  newerOptions: ["4.0", "`shopt` does not know this option"],
  paddedRange: ["4.0", "`{01..03}` drops its zeros", "Use `seq -w`."],
  steppedRange: ["4.0", "`{0..6..3}` stays as it is", "Use `seq 0 3 6`."],
  fractionalTimeout: [
    "4.0",
    "`read -t` takes whole seconds from 1 up, and reads nothing otherwise",
    "Write `read -t 1`.",
  ],
  readInitialText: ["4.0", "`read -i` fails"],
  notFoundHandler: ["4.0", "`command_not_found_handle` is never called"],
  sourcedPipe: ["4.0", "`source` reads nothing from a pipe", 'Write `eval "$(COMMAND)"`.'],
  subshellPid: ["4.0", "BASHPID is not set"],
  subshellErrexit: [
    "4.0",
    "`set -e` carries on after a failed `( … )`, or a pipeline that ends in a loop or block",
    "Add `|| exit`.",
  ],
  emptyArguments: [
    "4.0",
    "`${@}` and `${*}` are unbound under `set -u` when there are no arguments",
    'Write `${1+"$@"}`.',
  ],
  doubleNegation: ["4.2", "`! !` is a syntax error"],
  quietConditionError: ["4.0", "a syntax error in `[[ … ]]` exits 2"],
  nameInSlice: ["4.0", "`${@:0}` starts at the first argument"],
  usageStatus: [
    "4.0",
    "a bad argument to `exit` or `return` gives 255, and other misuse 1, where later releases give 2",
  ],
  unsetLocals: ["4.0", "`local name` sets the variable to nothing, where later releases leave it unset"],
  unboundOperand: ["4.0", "`set -u` passes over an unset variable in `${name#a}`, `${name/a/b}` and `${name:1}`"],
  testedSource: ["4.0", "`set -e` holds for `source`, and inside it, even before `||`", "Test for the file first."],
  testedCommand: [
    "4.0",
    "`set -e` ends the script when the program after `command` fails, even in a condition",
    "Leave `command` out, or start the program with `env`.",
  ],
  trappedAbort: [
    "4.0",
    "with `set -e` and an EXIT trap, a syntax error or an unset variable ends the script with the last exit code, often 0",
  ],
  posixSource: ["4.0", "`source` looks in the working folder even when bash runs as `sh`", "Write `./NAME`."],
  nestedQuotes: [
    "4.0",
    'braces with a comma expand even between the inner quotes of `"$(… "{a,b}" …)"`',
    "Assign the `$(…)` to a variable first, or use single quotes inside it.",
  ],
  confinedBreak: ["4.4", "`break` and `continue` in a function act on the caller's loop", "Write `return`."],
  quotedArithmetic: ["4.0", "double quotes inside `$(( … ))` are a syntax error", "Leave the quotes out."],
  unsplitHereString: ["4.4", "an unquoted `<<< $name` is split into words", "Put it in double quotes."],
  plainArrayListing: ["4.4", "`declare -p` puts an array in quotes"],
  testErrexit: ["4.1", "`set -e` carries on after a failed `[[ … ]]` or `(( … ))`", "Add `|| exit 1`."],
  namedDescriptor: ["4.1", "`{name}>file` is an ordinary word", "Pick a number, as in `9>file`."],
  readExactly: ["4.1", "`read -N` fails", "Use `head -c`."],
  printfToElement: ["4.1", "`printf -v` cannot set an array's element"],
  conditionalExtglob: [
    "4.1",
    "`@(a|b)` and its like need `extglob` in `[[ … ]]` too",
    "Put `shopt -s extglob` on an earlier line.",
  ],
  testVariable: ["4.2", "there is no `-v` test", 'Write `-n "${name+set}"`.'],
  globalDeclare: ["4.2", "`declare -g` fails", "Assign it without `declare`."],
  negativeIndex: ["4.2", "a negative index is a bad subscript", "Write `${list[${#list[@]}-1]}`."],
  negativeLength: ["4.2", "a substring's length cannot be negative", "Write `${text:0:${#text}-1}`."],
  printfTime: ["4.2", "`printf` has no `%(…)T`", "Use `date`."],
  unicodeEscapes: ["4.2", "`\\u` and `\\U` stay as they are", "Write the character itself."],
  lastpipe: ["4.2", "there is no `lastpipe`", "Write `while … done < <(COMMAND)`."],
  quotedTilde: ["4.3", "`printf %q` leaves `~` bare, so it expands when read back"],
  namerefs: ["4.3", "there are no name references (`-n`, `-R`)", "Read with `${!name}`, and set with `printf -v`."],
  waitForAny: ["4.3", "`wait` takes no options", "Wait for each job by its pid."],
  escapedBrace: ["4.2", '`"${name:-{\\}}"` keeps its backslash', "Put the default in a variable."],
  quotedReplacement: [
    "4.3",
    'quotes and backslashes in the replacement of `"${name/a/b}"` stay in the result',
    "Put the replacement in a variable, and write that without quotes.",
  ],
  emptyArrays: [
    "4.4",
    "an empty array is unbound under `set -u`, which ends the script",
    'Write `${list[@]+"${list[@]}"}`.',
  ],
  transformations: ["4.4", "`${name@Q}` and its like are bad substitutions", "For `@Q`, use `printf %q`."],
  inheritErrexit: ["4.4", "there is no `inherit_errexit`", "Put `set -e` inside the `$(…)`."],
  caseBlindReplacement: ["4.4", "`nocasematch` does not reach `${name/a/b}`"],
  nullWarning: ["4.4", "`$(…)` drops a null byte without a warning"],
  localOptions: ["4.4", "`local -` fails"],
  strictIndirection: ["4.4", "`${!name}` is empty when `name` is unset or holds no name"],
  epochVariables: ["5.0", "EPOCHSECONDS and EPOCHREALTIME are not set", "Use `date +%s`."],
  secureRandom: ["5.1", "SRANDOM is not set", "Use RANDOM."],
  inheritedLocals: ["5.1", "`local -I` fails"],
  posixProcessSubstitution: ["5.1", "`<(…)` is a syntax error when bash runs as `sh`", "Start the script with bash."],
  pipedHereDocument: ["5.1", "a here-document is a file"],
  matchInReplacement: ["5.2", "`&` in the replacement of `${name/a/b}` is only itself"],
  printfQuotedPrecision: ["5.2", "`printf` has no `%Q`", "Use `%q`."],
  missingInterpreter: ["5.2", "a script whose interpreter is missing exits 126"],
} satisfies Record<string, Feature>;

export type BashFeature = keyof typeof BASH_FEATURES;

/** Builtins, variables, `shopt` names and builtins' options that need a feature. */
export const BASH_WORDS = {
  builtins: { mapfile: "mapfile", readarray: "mapfile", compopt: "compopt" },
  variables: {
    BASHPID: "subshellPid",
    EPOCHSECONDS: "epochVariables",
    EPOCHREALTIME: "epochVariables",
    SRANDOM: "secureRandom",
  },
  shopt: {
    ...Object.fromEntries(
      `assoc_expand_once autocd checkjobs compat32 compat40 compat41 compat42 compat43 compat44 complete_fullquote direxpand
      dirspell globasciiranges globskipdots localvar_inherit localvar_unset noexpand_translation patsub_replacement
      progcomp_alias varredir_close`
        .split(/\s+/)
        .map((name) => [name, "newerOptions" as const]),
    ),
    globstar: "globstar",
    inherit_errexit: "inheritErrexit",
    lastpipe: "lastpipe",
  },
  declare: {
    A: "associativeArrays",
    g: "globalDeclare",
    I: "inheritedLocals",
    l: "caseAttributes",
    n: "namerefs",
    u: "caseAttributes",
  },
  read: { i: "readInitialText", N: "readExactly" },
  test: { "-v": "testVariable", "-R": "namerefs" },
  unset: { n: "namerefs" },
  wait: { n: "waitForAny", f: "waitForAny" },
} satisfies Record<string, Record<string, BashFeature>>;

export type BashWordKind = keyof typeof BASH_WORDS;

export function featureOfWord(kind: BashWordKind, word: string): BashFeature | undefined {
  const features: Record<string, BashFeature> = BASH_WORDS[kind];
  return Object.hasOwn(features, word) ? features[word] : undefined;
}

export function featureOfOperator({ operator = "" }: ParameterPart): BashFeature | undefined {
  if (/^[\^,~]/.test(operator)) return "caseChange";
  return /^@./.test(operator) ? "transformations" : undefined;
}

export function bashDifference(feature: BashFeature, version: string): Difference {
  const [, before, portable]: Feature = BASH_FEATURES[feature];
  return { id: `bash:${feature}`, reason: `In bash ${version}, ${before}.`, portable };
}

import { own } from "@/lib/claude/protocol/json";

const names = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Programs that only read, and whose operands are files. */
const READERS = names(`ls cat head tail wc stat du df diff cmp comm cut paste column nl tac rev fold expand unexpand fmt
  od hexdump strings readlink realpath uniq tree md5sum sha1sum sha256sum cd`);

/** Programs that only read, and whose first operand is a pattern or a filter. */
const SEARCHERS = names("grep egrep fgrep rg jq");

/** Programs that touch no file. */
const HARMLESS = names(`pwd echo printf date cal uptime whoami id groups uname hostname nproc free locale which type
  sleep true false test [ seq expr tr basename dirname ps history alias arch getconf`);

const GIT_QUERIES = names(`status log diff show blame rev-parse rev-list ls-files describe shortlog reflog cat-file
  merge-base grep for-each-ref`);

export const operandsOf = (args: string[]): string[] => args.filter((arg) => !arg.startsWith("-"));

function gitReads([action = "", ...args]: string[]): boolean {
  if (GIT_QUERIES.has(action)) return !args.some((arg) => arg.startsWith("--output"));
  if (["branch", "tag", "remote"].includes(action)) {
    return (
      args.includes("--list") || args.every((arg) => /^(-[arvl]+|--(all|show-current|remotes|verbose))$/.test(arg))
    );
  }
  return (/^(stash|worktree)$/.test(action) && args[0] === "list") || (action === "config" && args[0] === "--get");
}

const findActs = (args: string[]): boolean => args.some((arg) => /^-(delete|exec|ok|fprint|fls)/.test(arg));

const STARTERS = names("watch setsid ionice flock");

/** Whether a call can start or delete anything at all, so that a rule with `*` does not allow it. */
export function needsExactRule([program = "", ...args]: string[]): boolean {
  return STARTERS.has(program) || (program === "find" && findActs(args));
}

/** A glob could expand to an option with which these write. */
export const MINDS_GLOBS = names("find sort sed git");

const asksVersion = (args: string[]): boolean => args.length === 1 && /^(--version|-v)$/.test(args[0] ?? "");

/** Programs that only read when their arguments say so. Each gives the files that it reads. */
const DEPENDS: Record<string, (args: string[]) => string[] | undefined> = {
  git: (args) => (gitReads(args) ? [] : undefined),
  find: (args) => (findActs(args) ? undefined : args.slice(0, 1)),
  file: (args) => (args.some((arg) => /^(-[mf]|--(magic-file|files-from))/.test(arg)) ? undefined : operandsOf(args)),
  sort: (args) => (args.some((arg) => /^(-o|--output)/.test(arg)) ? undefined : operandsOf(args)),
  sed: ([flag, script = "", ...files]) => (flag === "-n" && /^\d+(,\d+)?p$/.test(script) ? files : undefined),
  node: (args) => (asksVersion(args) ? [] : undefined),
  python: (args) => (asksVersion(args) ? [] : undefined),
  python3: (args) => (asksVersion(args) ? [] : undefined),
};

/** The files that a call reads, or undefined if it may do more than read. */
export function filesRead([program = "", ...args]: string[]): string[] | undefined {
  if (HARMLESS.has(program)) return [];
  if (READERS.has(program)) return operandsOf(args);
  if (SEARCHERS.has(program)) return operandsOf(args).slice(1);
  return own(DEPENDS, program)?.(args);
}

const EDITORS = names("touch mkdir rm rmdir cp mv");

/** The files that a plain file command changes, or undefined if it is not one. */
export function filesChanged([program = "", ...args]: string[]): string[] | undefined {
  if (program === "sed") return args.includes("-i") ? operandsOf(args).slice(1) : undefined;
  return EDITORS.has(program) ? operandsOf(args) : undefined;
}

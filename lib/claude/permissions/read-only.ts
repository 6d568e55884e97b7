import { own } from "@/lib/claude/protocol/json";

const names = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Programs that only read, and whose operands are files. */
const READERS = names(`ls cat head tail wc stat du df diff cmp comm cut paste column nl tac rev fold expand unexpand fmt
  od hexdump strings readlink realpath uniq tree md5sum sha1sum sha256sum cd base64 pr tsort sort file`);

/** Programs that only read, and whose first operand is a pattern or a filter. */
const SEARCHERS = names("grep egrep fgrep rg jq fd");

/** Programs that touch no file. */
const HARMLESS = names(`pwd echo printf date cal uptime whoami id groups uname hostname nproc free locale which type
  sleep true false test [ seq expr tr basename dirname ps history alias arch getconf man help pgrep lsof ss netstat
  ifconfig tput numfmt`);

/** Arguments, joined by spaces, with which one of those may write, run something or show the environment. */
const UNSAFE: Record<string, RegExp> = {
  date: /^\d|(^| )(-[sf]|--set|--file)/,
  file: /(^| )(-[mf]|--magic-file|--files-from)/,
  hostname: /(^| )\w/,
  ifconfig: / /,
  jq: /(^| )(-[fL]|--from-file|--rawfile|--slurpfile)|\benv\b|\$ENV/,
  printf: /^-v|^"?[^ ]*( [^ ]*)?\$\(/,
  ps: /(^| )([a-z]*e[a-z]*( |$)|-\w*o)/,
  rg: /(^| )(-z|--pre|--files( |$))/,
  sort: /(^| )(-o|--output|--compress-program)/,
  test: /(^| )-v /,
  tree: /(^| )-o/,
  uniq: /(^| )[^-\d ]/,
};

/** Options whose value is no file. Claude Code takes any other's for one. */
const VALUED: Record<string, RegExp> = {
  cut: /^-[df]$/,
  paste: /^-d$/,
  grep: /^(-[ABCm]|--(include|exclude(-dir)?))$/,
};

const GIT_QUERIES = names(`status log diff show blame rev-parse rev-list ls-files describe shortlog reflog cat-file
  merge-base grep for-each-ref`);

export const operandsOf = (args: string[]): string[] => args.filter((arg) => !arg.startsWith("-"));

function operandsFor(program: string, args: string[]): string[] {
  const valued = own(VALUED, program);
  const operands = operandsOf(args.filter((_, index) => !valued?.test(args[index - 1] ?? "")));
  if (!SEARCHERS.has(program)) return operands;
  // With -f the patterns are in a file, and every operand is one.
  return args.includes("-f") ? operands : operands.slice(Math.max(1, args.filter((arg) => arg === "-e").length));
}

function gitReads([action = "", ...args]: string[]): boolean {
  if (action === "reflog" && /^(expire|delete)$/.test(args[0] ?? "")) return false;
  if (GIT_QUERIES.has(action)) return !args.some((arg) => /^(--output|--ext-diff|-O)/.test(arg));
  if (["branch", "tag", "remote"].includes(action)) {
    const lists = args.some((arg) => /^(-l|--list|--(no-)?(contains|merged))$/.test(arg));
    return lists || args.every((arg) => /^(-[arvl]+|--(all|show-current|remotes|verbose|sort=.*))$/.test(arg));
  }
  const line = [action, ...args].join(" ");
  return /^((stash|worktree) list$|stash show\b|config --get |ls-remote$)/.test(line);
}

const gitFiles = ([action, ...args]: string[]): string[] => (action === "diff" ? operandsOf(args) : []);

const findActs = (args: string[]): boolean => args.some((arg) => /^-(delete|exec|ok|fprint|fls)/.test(arg));

const STARTERS = names("watch setsid ionice flock");

/** Whether a call can start or delete anything at all, so that a rule with `*` does not allow it. */
export function needsExactRule([program = "", ...args]: string[]): boolean {
  return STARTERS.has(program) || (program === "find" && findActs(args));
}

/** A glob could expand to an option with which these write. */
export const MINDS_GLOBS = names("find sort sed git");

/** The one kind of sed script, beside printing lines, that Claude Code knows to write no other file. */
const SUBSTITUTION = /^s\/(\\.|[^/\\])*\/(\\.|[^/\\])*\/[gpiImM\d]*$/;

const substitutesOnly = (args: string[]): boolean =>
  SUBSTITUTION.test(operandsOf(args)[0] ?? "") && args.every((arg) => /^([^-]|-[Eri]$)/.test(arg));

function sedReads(args: string[]): string[] | undefined {
  const [script = "", ...files] = operandsOf(args);
  if (/^-[Er]?n[Er]?$/.test(args[0] ?? "") && args[1] === script && /^(\d+(,\d+)?p(;|$))+$/.test(script)) return files;
  return substitutesOnly(args) && files.length === 0 && !args.includes("-i") ? [] : undefined;
}

const touchesNothingIf =
  (form: RegExp) =>
  (args: string[]): string[] | undefined =>
    form.test(args.join(" ")) ? [] : undefined;

/** Programs that only read when their arguments say so. Each gives the files that it reads. */
const DEPENDS: Record<string, (args: string[]) => string[] | undefined> = {
  git: (args) => (gitReads(args) ? gitFiles(args) : undefined),
  find: (args) => (findActs(args) ? undefined : operandsOf(args)),
  sed: sedReads,
  docker: touchesNothingIf(/^(ps|images|logs|inspect)( |$)/),
  ip: touchesNothingIf(/^addr$/),
  node: touchesNothingIf(/^(--version|-v)$/),
  python: touchesNothingIf(/^(--version|-v)$/),
  python3: touchesNothingIf(/^(--version|-v)$/),
};

/** The files that a call reads, or undefined if it may do more than read. */
export function filesRead([program = "", ...args]: string[]): string[] | undefined {
  if (own(UNSAFE, program)?.test(args.join(" "))) return undefined;
  if (HARMLESS.has(program)) return [];
  if (READERS.has(program) || SEARCHERS.has(program)) return operandsFor(program, args);
  return own(DEPENDS, program)?.(args);
}

/** What `xargs` may start unasked. */
export const SAFE_AFTER_XARGS = names("echo printf wc grep head tail");

/** The files that a deny rule sees a call read, whatever else it does. */
export function filesNamed([program = "", ...args]: string[]): string[] {
  if (READERS.has(program) || SEARCHERS.has(program)) return operandsFor(program, args);
  return filesRead([program, ...args]) ?? [];
}

const EDITORS = names("touch mkdir rm rmdir cp mv");

/** The files that a plain file command changes, or undefined if it is not one. */
export function filesChanged([program = "", ...args]: string[]): string[] | undefined {
  if (program === "sed") return args.includes("-i") ? operandsOf(args).slice(1) : undefined;
  return EDITORS.has(program) ? operandsOf(args) : undefined;
}

/** Whether acceptEdits mode takes it for an edit. */
export const isPlainEdit = ([program = "", ...args]: string[]): boolean =>
  program === "sed" ? substitutesOnly(args) : EDITORS.has(program) && program !== "mv";

/** An option of these could name another target, so no rule or mode approves them with one. */
export const takesNoApproval = ([program = "", ...args]: string[]): boolean =>
  ["cp", "mv", "touch"].includes(program) && args.some((arg) => arg.startsWith("-"));

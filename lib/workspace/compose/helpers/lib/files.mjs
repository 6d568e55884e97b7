// Shared by Hookline's hooks: which files a tool call reads or changes.
//
//   filesIn(call)                   each file that the call names: { access: "read" | "change", word, folder },
//                                   with `deleting` set if it deletes it, and `backingUp` if it
//                                   makes it as a copy of another with the same name
//   covering(call, file, entries)   the first entry that the file is, or is inside
import { existsSync, readdirSync } from "node:fs";
import { argumentsOf, commandsIn, foundBy, isDryRun, rowsOf } from "./commands.mjs";
import { fits, isShellTool, locate, nativePath, repositoryOf } from "./guard.mjs";

// What programs do with the files that they are given. Any other is taken to read them.
// A searcher's first operand is its pattern, a copier changes only its last, and a formatter
// changes files unless it is told to check. One that edits does so with a listed flag, and one
// that writes does so to the value of a listed option.
const FILE_USES = `
ls, tree, file, stat, du, test, basename, dirname, realpath, readlink, which, type, fd: names
eza, exa, lsd, lsof, lsattr, getfacl, namei, df, locate, whereis, mdls, fswatch, inotifywait: names
echo, printf, cd, pushd, for, case, export, local, declare, true, false, pgrep, man: names
rm, rmdir, unlink, shred, trash, rimraf: deletes
mv, rename, truncate, touch, mkdir, tee, sponge, patch, sd: changes
chmod, chown, chgrp, gzip, gunzip, dos2unix, ed, ex, vi, vim, nvim, nano, emacs: changes
git rm, git mv, git restore, git checkout, git clean, git stash: changes
cp, ln, install, rsync, scp: copies
grep, egrep, fgrep, rg, ag, ack, sed, gsed, awk, gawk, jq, yq, git grep: searches
black, isort, rustfmt, autopep8, sqlfmt, stylua: formats
perl, ruby, clang-format, yapf, autoflake, pg_format: edits -i
prettier, gofmt, gofumpt, goimports, shfmt: edits -w
rubocop: edits -a -A --autocorrect --autocorrect-all
curl, sort: writes -o
pg_dump: writes -f --file
unzip: writes -d
wget: writes -O -P --directory-prefix
find: finds
git add, git diff, git show, git log, git blame, git cat-file, git hash-object, git apply: other
`;

const fileUses = rowsOf(FILE_USES);
const GLOB = /[*?[]/;
const PROSE =
  /^(-[mH]|--?([-a-z]*exclude|ignore|skip|omit|message|title|body|grep|search|filter|jq|header|deselect|description)[-a-z]*)$/;
const ANYONES_HOME = /^(\/[a-z])?\/(home|Users)\/\$[^/]+/;
const NO_PATH = /^-|:\/\/|\n/;
const OUTPUT = /^(-[oO]|of|--?out(put)?(-?(file|dir|document))?|-keyout)$/;
const INTERPRETERS = /^(py|python[\d.]*|node|bun|deno|ruby|perl|php)$/;
const OPENING =
  /(?:open|Path|read[a-z]*|(write|append|delete|unlink|remove|rm)[a-z]*)\(['"]([^'"]+)['"](, *(?:mode=)?['"][wa]|\)\.(?:write|unlink|(exists|is_)))?/gi;
const ASSIGNMENT = /(\w+) *= *(?:[a-z.]*Path\()?['"]([^'"]+)['"]/g;
/** A pattern such as !*.pem, or git's :!*.pem, leaves files out. */
const NO_FILE = /^:?(!|$)|^:\(exclude\)/;

const using = (access, words, more) =>
  words.filter((word) => !NO_FILE.test(word)).map((word) => ({ access, word, ...more }));
const has = ({ flags }, ...wanted) => wanted.some((flag) => flags.has(flag));

function valuesOf({ values }, ...options) {
  const given = values.filter((value) => options.includes(value.split("=")[0]));
  return given.map((value) => value.slice(value.indexOf("=") + 1));
}

export function filesIn(call) {
  if (!isShellTool(call))
    return [{ access: ["Read", "Grep"].includes(call.tool) ? "read" : "change", word: call.file, folder: "." }];
  // As in [IO.File]::ReadAllText('.env').
  const opened = call.tool === "PowerShell" && call.command.includes("]::") ? filesOfCode(call.command) : [];
  const commands = commandsIn(call.command, call.tool);
  return [...(call.tool === "PowerShell" ? commands.map(withPipedFiles) : commands).flatMap(filesOfCommand), ...opened];
}

/** PowerShell pipes the files themselves, as in gci .env | gc. */
function withPipedFiles(command) {
  const { program, args, input, piped } = command;
  const takesThem = piped && /^(rm|cat)$/.test(program) && argumentsOf(command).operands.length === 0;
  return takesThem ? { ...command, args: [...args, ...input.split(/\s+/)] } : command;
}

function filesOfCommand(command) {
  const given = argumentsOf(command);
  if (isDryRun(command, given)) return [];
  const isGit = command.program === "git";
  const folder = isGit ? repositoryOf(command, given.subcommand) : command.folder;
  const use = isGit ? [gitKind(given)] : (fileUses.get(command.program) ?? []);
  return filesOfKind(use, command, given).map((file) => ({ ...file, folder }));
}

function gitKind(given) {
  const { subcommand, operands } = given;
  if (subcommand === "stash" && operands[0] === "show") return "other";
  const summarises = has(given, "--stat", "--numstat", "--shortstat", "--name-only", "--name-status", "--quiet");
  const onlyNames = {
    rm: has(given, "--cached"),
    restore: has(given, "-S") && !has(given, "-W"),
    log: !has(given, "-p", "--patch", "-L"),
    diff: summarises,
    show: summarises,
    // Without --, a lone word is a branch unless it looks like a file.
    checkout: !has(given, "--") && operands.length < 2 && !/[./]$|\.[a-z]/i.test(operands[0] ?? ""),
  };
  return onlyNames[subcommand] ? "names" : (fileUses.get(`git ${subcommand}`)?.[0] ?? "names");
}

function filesOfKind([kind, ...listed], command, given) {
  const { program, args } = command;
  if (program === ">" || program === "<") return using(program === ">" ? "change" : "read", args);
  if (kind === "names" || ["[", "[[", ":"].includes(program)) return [];
  const target = valuesOf(given, "--target-directory", ["touch", "rsync"].includes(program) ? "" : "-t");
  const keepsOriginal = /^g(un)?zip$/.test(program) && has(given, "-c", "-t", "-l", "-k");
  if (kind === "changes" && !keepsOriginal) return using("change", [...given.operands, ...target]);
  if (kind === "deletes") return using("change", given.operands, { deleting: true });
  // As in docker cp and aws s3 cp.
  if (kind === "copies" || (!kind && args.slice(0, 2).includes("cp"))) return filesOfCopy(given.operands, target);
  if (kind === "searches") return filesOfSearch(program, given);
  if (kind === "finds") return has(given, "-delete") ? using("change", foundBy(args), { deleting: true }) : [];

  const formats =
    kind === "formats" ||
    (/^(ruff|go|cargo|deno|sqlfluff|dprint|taplo)$/.test(program) && /^(format|fmt|fix)$/.test(args[0]));
  const changes =
    (formats && !has(given, "--check", "--check-only", "--diff", "-check")) ||
    (has(given, "--write", "--fix", "--in-place", "--inplace") && !has(given, "--diff")) ||
    (kind === "edits" && has(given, ...listed));
  const extracts = program === "tar" && (has(given, "-x") || args[0]?.startsWith("x"));
  const into = valuesOf(given, ...(extracts ? ["-C", "--directory"] : kind === "writes" ? listed : []));
  const code = INTERPRETERS.test(program) && (given.operands[0] ?? "-") === "-" ? command.input : "";
  return [...using("change", into), ...filesOfCode(code), ...filesOfWords(changes ? "change" : "read", command)];
}

function filesOfCopy(operands, target) {
  if (target.length > 0 || operands.length < 2) return [...using("change", target), ...using("read", operands)];
  const last = operands.at(-1);
  return operands.slice(0, -1).flatMap((source) => {
    const name = source.split(/[/:]/).pop();
    const copy = /[./]$/.test(last) ? `${last}/${name}` : last;
    return [...using("read", [source]), ...using("change", [copy], { backingUp: copy.endsWith(`/${name}`) })];
  });
}

function filesOfSearch(program, given) {
  if (has(given, "--files")) return [];
  const edits = (/sed$|^yq$/.test(program) || given.values.includes("-i=inplace")) && has(given, "-i");
  // BSD's sed takes the word after -i for a suffix.
  const suffixes = edits && given.operands[0] === "" ? 1 : 0;
  // Each --arg of jq takes a second word.
  const operands = given.operands.slice(suffixes + valuesOf(given, "--arg", "--argjson").length);
  const hasPattern = /^.q$/.test(program) || !has(given, "-e", "--regexp", "--expression", "-f", "--file");
  return [
    ...using(edits ? "change" : "read", operands.slice(hasPattern ? 1 : 0)),
    ...using("read", valuesOf(given, "-f", "--file", "--include", "-g", "--glob")),
  ];
}

/** For a program that is not known: any word may be a file, but for the values of some common options. */
function filesOfWords(access, { program, args }) {
  // All that follows zip's -x is left out.
  const end = program === "zip" && args.includes("-x") ? args.indexOf("-x") : args.length;
  return args.slice(0, end).flatMap((written, at) => {
    if (/\(['"]/.test(written)) return INTERPRETERS.test(program) ? filesOfCode(written) : [];
    const [, option = args[at - 1] ?? "", word = written] = /^([^=]*)=([^]*)/.exec(written) ?? [];
    const isProse =
      PROSE.test(option) ||
      (/^-[kx]$/.test(option) && /^(pytest|zip|diff)$/.test(program)) ||
      (/^-[SG]$/.test(option) && program === "git");
    // A path may hold an equals sign, as env=prod/keys.json does.
    const isWhole = word !== written && !NO_PATH.test(written) && !PROSE.test(args[at - 1]);
    const whole = using("read", isWhole ? [written] : []);
    if (isProse || NO_PATH.test(word)) return whole;
    const isOutput = OUTPUT.test(option) && program !== "unzip";
    // As in curl's @file and git's HEAD:file.
    const path = word.replace(program === "git" ? /^[^:]*:/ : /^@/, "");
    return [...whole, ...using(isOutput ? "change" : access, [path])];
  });
}

/** Files that code opens by name, as in python -c "open('.env')". */
function filesOfCode(code) {
  const named = [...code.matchAll(OPENING)].flatMap(([, verb, word, mode, onlyLooks]) =>
    onlyLooks ? [] : using(verb || mode ? "change" : "read", [word]),
  );
  // Or through a variable, as in p = 'yarn.lock' and then open(p, 'w').
  const held = [...code.matchAll(ASSIGNMENT)].flatMap(({ 1: name, 2: word, index }) => {
    const follows = (pattern) => (new RegExp(pattern).test(code.slice(index)) ? [word] : []);
    const changes = `open[(]${name}, *['"][wa]|(writeFile|unlink)(Sync)?[(]${name}[,)]|\\b${name}[.](write_|unlink)`;
    return [...using("change", follows(changes)), ...using("read", follows(`(open|readFile(Sync)?)[(]${name}[,)]`))];
  });
  return [...named, ...held];
}

function namesIn(folder) {
  try {
    return readdirSync(nativePath(`${folder}/`));
  } catch {
    return [];
  }
}

/** The files that a glob matches now. */
function expand(path) {
  let found = [""];
  for (const part of path.split("/").slice(1)) {
    const matches = (name) => fits(name, part) && (part.startsWith(".") || !name.startsWith("."));
    const names = (folder) => (GLOB.test(part) ? namesIn(folder).filter(matches) : [part]);
    found = found.flatMap((folder) => names(folder).map((name) => `${folder}/${name}`));
  }
  return found;
}

/** Whether a glob spells enough of an entry to mean it, whatever is on disk: .env* does, and build/* does not. */
function globCovers(entry, written) {
  const glob = written.replace(/^\*\*\//, "");
  if (entry.includes("/"))
    return /\w/.test(glob) && [glob, glob.replace(/\/[^/]*$/, "")].some((each) => fits(entry, each, "i"));
  return glob.split("/").some((part, depth) => {
    if (!GLOB.test(part) || !/\w|^\./.test(part)) return false;
    const ending = /\.([^.]*\w[^.]*)$/.exec(part)?.[1];
    if (ending && entry.startsWith("*.") && fits(entry.split(".").pop(), ending, "i")) return true;
    return (
      fits(entry, part, "i") && (part.startsWith(".") || !entry.startsWith(".")) && (depth === 0 || part[0] !== "*")
    );
  });
}

/** Capitals do not count, as on a Mac's disk and on Windows. */
export function covering(call, { word, folder, backingUp }, entries) {
  const path = locate(call, locate(call, word, folder).replace(ANYONES_HOME, "~") || "/");
  const inProject = (each) => (each.startsWith(`${call.project}/`) ? each.slice(call.project.length + 1) : each);
  const inFull = [path, ...(GLOB.test(path) ? expand(path) : [])];
  // A new copy outside the project is not the file that it is named after.
  const isOutside = ![call.project, locate(call, ".")].some((each) => path.startsWith(`${each}/`));
  const isBackup = backingUp && isOutside && !/[*?[$]/.test(path) && !existsSync(nativePath(path));
  const paths = inFull.map((each) => `/${isBackup ? each.replace(/\/[^/]*$/, "") : inProject(each)}/`);
  // An entry that starts with / or ~/ is that one place.
  const isAt = (entry) =>
    /^~?\//.test(entry) && inFull.some((each) => fits(`${each}/`, `${locate(call, entry)}/*`, "i"));
  return entries.find(
    (entry) =>
      isAt(entry) ||
      (GLOB.test(path) && globCovers(entry, inProject(path))) ||
      paths.some((each) => each.includes(`/${entry}/`) || fits(each, `*/${entry}/*`, "i")),
  );
}

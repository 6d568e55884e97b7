// Shared by Hookline's hooks: what every guard needs.
//
//   readPayload()                     the call on stdin: { tool, command, file, cwd, project }
//   deny(reason)                      blocks the call, and tells Claude why
//   locate(call, word, folder)        the absolute path that a command means by a word
//   isTemporary(call, word, folder)   whether that path is under a temporary folder
import { readFileSync, writeSync } from "node:fs";
import { homedir } from "node:os";
import { posix } from "node:path";
import { argumentsOf, foundBy } from "./commands.mjs";

const UNDER_TEMPORARY =
  /^((\/private)?(\/tmp|\/var\/tmp|\/var\/folders\/[^/]+\/[^/]+\/T)|\/.*\/AppData\/Local\/Temp)\/\.?([^.*$]|\*[^/])/;

export function deny(reason) {
  writeSync(2, `${reason}\n`);
  process.exit(2);
}

export function readPayload() {
  const { tool_name: tool, tool_input: input = {}, cwd = "" } = JSON.parse(readFileSync(0, "utf8"));
  // A Grep's glob counts as the end of its path.
  const file = [input.file_path ?? input.notebook_path ?? input.path ?? ".", input.glob].filter(Boolean).join("/");
  const project = tidyPath(process.env.CLAUDE_PROJECT_DIR || cwd);
  return { tool, command: String(input.command ?? ""), file, cwd: tidyPath(cwd), project };
}

export const isShellTool = ({ tool }) => ["Bash", "Monitor", "PowerShell"].includes(tool);

/** Without . and .., and with C:\a written /c/a as Git Bash writes it. */
export function tidyPath(path) {
  const slashed = path.replaceAll("\\", "/").replace(/^(\w):\//, (_, drive) => `/${drive.toLowerCase()}/`);
  return posix.normalize(`/${slashed}`).replace(/\/$/, "");
}

/** A tidy path as this machine's own programs take it. */
export const nativePath = (path) => (process.platform === "win32" ? path.replace(/^\/(\w)\//, "$1:/") : path);

/** A word as it is meant in the folder where cd has led. It may still be relative. */
const inFolder = (word, folder) => (/^([/~$]|\w:[/\\])/.test(word) ? word : `${folder}/${word}`);

export function locate({ cwd }, word, folder = ".") {
  const path = inFolder(word, folder);
  if (/^~(\/|$)/.test(path)) return tidyPath(homedir() + path.slice(1));
  return tidyPath(/^(\/|\w:[/\\])/.test(path) ? path : `${cwd}/${path}`);
}

/** Where a git command works: each -C before its subcommand moves it. */
export function repositoryOf({ args, folder }, subcommand) {
  const moves = args.slice(0, args.indexOf(subcommand)).filter((_, at) => args[at - 1] === "-C");
  return moves.reduce((from, word) => inFolder(word, from), folder);
}

/** A shell pattern as the source of a regular expression. */
function patternOf(glob) {
  return glob.replace(/\[[!^]?[\w.]+\]|\[[!^]?(?:a-z|A-Z|0-9)+\]|\*+|[^\w/]/g, (part) => {
    if (part.startsWith("*")) return ".*";
    return part === "?" ? "." : part.length > 1 ? part.replace("[!", "[^") : `\\${part}`;
  });
}

export const fits = (text, glob, flags = "") => new RegExp(`^${patternOf(glob)}$`, flags).test(text);

/** The project and the home folder are never temporary, wherever they are, and nor is all of /tmp. */
export function isTemporary(call, word, folder = ".") {
  const written = inFolder(word, folder);
  if (written.startsWith("$") || (written.startsWith(".") && `${call.cwd}/`.startsWith(`${call.project}/`)))
    return false;
  // On a Mac, /tmp and /private/tmp are one folder.
  const plain = (each) => each.replace(/^\/private/, "");
  const path = plain(locate(call, word, folder));
  const touches = (kept) => `${path}/`.startsWith(`${kept}/`) || fits(`${kept}/`, `${path}/*`);
  const kept = [call.project, tidyPath(homedir())]
    .map(plain)
    .filter((each) => UNDER_TEMPORARY.test(`${each}/x`) || each.startsWith("/tmp/"));
  return UNDER_TEMPORARY.test(path) && !kept.some(touches);
}

/** Whether a command deletes files, all of them under a temporary folder. */
export function deletesOnlyTemporary(call, command) {
  if (!["rm", "rmdir", "find"].includes(command.program)) return false;
  const words = command.program === "find" ? foundBy(command.args) : argumentsOf(command).operands;
  return words.length > 0 && words.every((word) => isTemporary(call, word, command.folder));
}

import { joinPath, resolvePath } from "../../paths";
import { EXECUTE, permits } from "../../fs/tree";
import { BuiltinError } from "../control";
import { assign, textOf } from "../parameters";
import type { Shell } from "../shell";
import { type Builtin, parseFlags } from "./builtin";

function enter(shell: Shell, folder: string, physical = shell.options.has("physical")): void {
  const { fs } = shell.system;
  const logical = resolvePath(shell.cwd, shell.path(folder));
  const reachable = fs.stat(shell.path(folder || ".")) || !shell.bash;
  const path = physical || !reachable || !fs.stat(logical) ? shell.path(folder) : logical;
  const stat = fs.stat(path);
  if (stat?.kind !== "directory" || !permits(stat, EXECUTE)) {
    const reason = !stat
      ? "No such file or directory"
      : stat.kind === "directory"
        ? "Permission denied"
        : "Not a directory";
    throw new BuiltinError(shell.bash ? `${folder}: ${reason}` : `can't cd to ${folder}`);
  }
  assign(shell, "OLDPWD", shell.cwd);
  shell.cwd = physical || path !== logical ? fs.realPath(path) : path;
  assign(shell, "PWD", shell.cwd);
}

/** Where CDPATH leads. `cd` then prints the folder, which spoils `$(cd dir && pwd)`. */
function onSearchPath(shell: Shell, folder: string): string | undefined {
  if (/^(\/|\.\.?(\/|$))/.test(folder)) return undefined;
  const bases = textOf(shell, "CDPATH")?.split(":") ?? [];
  const base = bases.find((each) => shell.fs.stat(shell.path(joinPath(each, folder)))?.kind === "directory");
  return base ? joinPath(base, folder) : undefined;
}

export const cd: Builtin = (shell, args) => {
  const { flags, operands } = parseFlags(shell, args, "LPe");
  if (shell.bash && operands.length > 1) throw new BuiltinError("too many arguments");
  const [written] = operands;
  const variable = written === undefined ? "HOME" : written === "-" ? "OLDPWD" : undefined;
  const folder = variable ? textOf(shell, variable) : written;
  if (folder === undefined && shell.bash) throw new BuiltinError(`${variable} not set`);
  const found = folder && onSearchPath(shell, folder);
  enter(shell, found ?? folder ?? "", flags.has("P") || undefined);
  if (written === "-" || found) shell.print(`${shell.cwd}\n`);
  return 0;
};

export const pwd: Builtin = (shell, args) => {
  const physical = parseFlags(shell, args, "LP").flags.has("P") && shell.fs.stat(shell.cwd);
  shell.print(`${physical ? shell.fs.realPath(shell.cwd) : shell.cwd}\n`);
  return 0;
};

export const dirs: Builtin = (shell, args) => {
  if (args.length > 0) shell.unsupported("the options of dirs");
  const home = textOf(shell, "HOME");
  const shorten = (path: string): string =>
    home && `${path}/`.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
  shell.print(`${[shell.cwd, ...shell.folderStack].map(shorten).join(" ")}\n`);
  return 0;
};

export const pushd: Builtin = (shell, [written], call) => {
  if (/^[-+]/.test(written ?? "")) shell.unsupported("the options of pushd");
  const { cwd, folderStack } = shell;
  const folder = written ?? folderStack[0];
  if (folder === undefined) throw new BuiltinError("no other directory");
  enter(shell, folder);
  shell.folderStack = [cwd, ...folderStack.slice(written === undefined ? 1 : 0)];
  return dirs(shell, [], call);
};

export const popd: Builtin = (shell, args, call) => {
  if (args.length > 0) shell.unsupported("the options of popd");
  const [folder, ...rest] = shell.folderStack;
  if (folder === undefined) throw new BuiltinError("directory stack empty");
  enter(shell, folder);
  shell.folderStack = rest;
  return dirs(shell, [], call);
};

export const umask: Builtin = (shell, [mask]) => {
  if (mask === undefined) shell.print(`${shell.umask.toString(8).padStart(4, "0")}\n`);
  else if (/^[0-7]+$/.test(mask)) shell.umask = parseInt(mask, 8) & 0o777;
  else shell.unsupported("umask in letters");
  return 0;
};

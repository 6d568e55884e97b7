import { baseName, parentFolder, resolvePath, joinPath } from "../../paths";
import { withSlashes } from "./names";
import { SystemError } from "../../fs/errors";
import { Failure, Unreproduced } from "../options";
import { utility, type Call } from "../utility";
import { applyMode } from "./modes";
import { relativePath } from "./names";

const TARGET_OPTIONS = "t|target-directory= T|no-target-directory v|verbose f|force";

/** Pairs each source with where it goes: into the last operand when that is a folder. */
function eachPair(call: Call, verb: string, action: (from: string, to: string) => unknown, followTarget = true): void {
  const sources = [...call.requireOperands(call.has("t") ? 1 : 2)];
  const target = call.value("t") ?? sources.pop() ?? "";
  const intoFolder = !call.has("T") && call.stat(target, followTarget)?.kind === "directory";
  if (sources.length > 1 && !intoFolder) throw new Failure(`target '${target}' is not a directory`);
  for (const from of sources) {
    const to = intoFolder ? joinPath(target, baseName(withSlashes(call, from).replace(/\/+$/, ""))) : target;
    if (verb !== "link" && !call.stat(from, false)) call.warn(`cannot stat '${from}': No such file or directory`);
    else if (call.attempt(`cannot ${verb} '${from}' to '${to}'`, () => action(from, to)) && call.has("v"))
      call.print(`${verb === "move" ? "renamed " : ""}'${from}' -> '${to}'\n`);
  }
}

function keepsTarget(call: Call, from: string, to: string): boolean {
  const target = call.stat(to);
  return (
    target !== undefined && (call.has("n") || (call.has("u") && target.modifiedMs >= call.existing(from).modifiedMs))
  );
}

function copy(call: Call, from: string, to: string): void {
  const { fs, process } = call;
  const recursive = call.has("r", "a");
  const stat = call.existing(from, call.has("L") || !(recursive || call.has("P")));
  const [source, target] = [resolvePath(process.cwd, from), resolvePath(process.cwd, to)];
  const isNew = !call.stat(to);
  if (stat.kind === "directory" && !recursive) return call.warn(`-r not specified; omitting directory '${from}'`);
  if (source === target || target.startsWith(`${source}/`)) return call.warn(`cannot copy '${from}' into itself`);
  if (stat.kind === "symlink") return fs.symlink(fs.readLink(call.path(from)), call.path(to));
  if (stat.kind === "directory") {
    if (isNew) fs.makeDirectory(call.path(to));
    for (const name of fs.list(call.path(from))) copy(call, joinPath(from, name), joinPath(to, name));
  } else if (!keepsTarget(call, from, to)) call.write(to, fs.read(call.path(from)));
  if (isNew || call.has("p", "a"))
    fs.chmod(call.path(to), call.has("p", "a") ? stat.mode : stat.mode & 0o777 & ~process.umask);
  if (call.has("p", "a")) fs.touch(call.path(to), stat.modifiedMs);
}

export const cp = utility(
  {
    options: `${TARGET_OPTIONS} r|R|recursive a|archive p|preserve n|no-clobber u|update L|dereference P|no-dereference`,
  },
  (call) => eachPair(call, "copy", (from, to) => copy(call, from, to)),
);

export const mv = utility({ options: `${TARGET_OPTIONS} n|no-clobber u|update` }, (call) =>
  eachPair(call, "move", (from, to) => {
    if (resolvePath(call.process.cwd, from) === resolvePath(call.process.cwd, to))
      call.warn(`'${from}' and '${to}' are the same file`);
    else if (to.endsWith("/") && call.stat(from)?.kind === "file") throw new SystemError("ENOTDIR", to);
    else if (!keepsTarget(call, from, to)) call.fs.rename(call.path(from), call.path(to));
  }),
);

export const ln = utility({ options: `${TARGET_OPTIONS} s|symbolic n|no-dereference r|relative` }, (call) => {
  if (!call.has("s")) throw new Unreproduced("hard links");
  if (call.operands.length === 1 && !call.has("t")) call.operands.push(".");
  const link = (from: string, to: string): void => {
    const { cwd } = call.process;
    if (call.has("f") && call.stat(to, false)) call.fs.remove(call.path(to));
    call.fs.symlink(
      call.has("r") ? relativePath(parentFolder(resolvePath(cwd, to)), resolvePath(cwd, from)) : from,
      call.path(to),
    );
  };
  eachPair(call, "link", link, !call.has("n"));
});

export const install = utility({ options: `${TARGET_OPTIONS} d|directory D m|mode= c` }, (call) => {
  const mode = applyMode(call.value("m") ?? "755", 0);
  if (!call.has("d")) {
    return eachPair(call, "install", (from, to) => {
      if (call.has("D")) call.fs.makeDirectory(parentFolder(call.path(to)), { recursive: true });
      call.write(to, call.read(from));
      call.fs.chmod(call.path(to), mode);
    });
  }
  for (const name of call.requireOperands(1)) {
    call.fs.makeDirectory(call.path(name), { recursive: true });
    call.fs.chmod(call.path(name), mode);
  }
});

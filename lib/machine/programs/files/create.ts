import { SystemError } from "../../fs/errors";
import { parentFolder, resolvePath, joinPath } from "../../paths";
import type { Program } from "../../process";
import type { FileStat } from "../../types";
import { Failure, parseCount } from "../options";
import { parseDate } from "../time/parse";
import { utility } from "../utility";
import { applyMode } from "./modes";
import { walk } from "./walk";

export const mkdir = utility({ options: "p|parents m|mode= v|verbose" }, (call) => {
  for (const name of call.requireOperands(1)) {
    call.attempt(`cannot create directory ‘${name}’`, () => {
      const existed = call.stat(name) !== undefined;
      const steps = name.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
      const made = call.has("v") ? steps.filter((step) => /[^/]$/.test(step) && !call.stat(step)) : [];
      call.fs.makeDirectory(call.path(name), { recursive: call.has("p") });
      for (const step of made) call.print(`${call.name}: created directory '${step}'\n`);
      if (call.has("m") && !existed)
        call.fs.chmod(call.path(name), applyMode(call.value("m") ?? "", 0o777, true, call.process.umask));
    });
  }
});

export const rmdir = utility({ options: "p|parents ignore-fail-on-non-empty" }, (call) => {
  for (let name of call.requireOperands(1)) {
    call.attempt(`failed to remove '${name}'`, () => {
      for (let more = true; more; name = parentFolder(name)) {
        if (call.existing(name, false).kind !== "directory") throw new SystemError("ENOTDIR");
        if (call.has("ignore-fail-on-non-empty") && call.fs.list(call.path(name)).length > 0) return;
        call.fs.remove(call.path(name));
        more = call.has("p") && /.\/./.test(name);
      }
    });
  }
});

export const rm = utility({ options: "r|R|recursive f|force d|dir v|verbose preserve-root" }, (call) => {
  for (const name of call.requireOperands(call.has("f") ? 0 : 1)) {
    const stat = call.stat(name, false);
    if (!stat && call.has("f")) continue;
    if (call.has("r") && /(^|\/)\.\.?\/*$/.test(name))
      call.warn(`refusing to remove '.' or '..' directory: skipping '${name}'`);
    else if (call.has("r") && resolvePath(call.process.cwd, name) === "/")
      call.warn("it is dangerous to operate recursively on '/'");
    else {
      call.attempt(`cannot remove '${name}'`, () => {
        if (stat?.kind === "directory" && !call.has("r", "d")) throw new SystemError("EISDIR");
        call.fs.remove(call.path(name), { recursive: call.has("r") });
        if (call.has("v")) call.print(`removed ${stat?.kind === "directory" ? "directory " : ""}'${name}'\n`);
      });
    }
  }
});

export const unlink = utility({}, (call) => {
  const [name = ""] = call.requireOperands(1, 1);
  if (call.stat(name, false)?.kind === "directory") throw new SystemError("EISDIR", name);
  call.fs.remove(call.path(name));
});

export const touch = utility({ options: "c|no-create d|date= r|reference= t= a m" }, (call) => {
  const reference = call.value("r");
  const base = reference === undefined ? call.process.system.now() : call.existing(reference).modifiedMs;
  const stamp = call
    .value("t")
    ?.replace(/^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(?:\.(\d\d))?$/, "$1-$2-$3 $4:$5:$6")
    .replace(/:$/, "");
  const moment = parseDate(stamp ?? call.value("d") ?? "now", base, call.process.env.TZ);
  for (const name of call.requireOperands(1)) {
    if (call.stat(name)?.special || (call.has("c") && !call.stat(name))) continue;
    call.attempt(`cannot touch '${name}'`, () => {
      if (!call.stat(name)) call.write(name, "");
      if (call.has("m") || !call.has("a")) call.fs.touch(call.path(name), moment);
    });
  }
});

export const truncate = utility({ options: "s|size= c|no-create" }, (call) => {
  const [, sign, digits = ""] = /^([+-]?)(.*)$/s.exec(call.value("s") ?? "") ?? [];
  const size = parseCount(digits, "number");
  for (const name of call.requireOperands(1)) {
    if (call.has("c") && !call.stat(name)) continue;
    call.attempt(`cannot open '${name}' for writing`, () => {
      const before = call.stat(name) ? call.read(name) : new Uint8Array();
      const length = Math.max(0, sign ? before.length + Number(sign + size) : size);
      call.write(name, before.subarray(0, length));
      for (let left = length - before.length; left > 0; left -= 65_536)
        call.write(name, new Uint8Array(Math.min(left, 65_536)), true);
    });
  }
});

const changeMode = utility({ options: "R|recursive f|silent|quiet" }, (call) => {
  const [mode = "", ...names] = call.requireOperands(2);
  const changed = (stat: FileStat): number => applyMode(mode, stat.mode, stat.kind === "directory", call.process.umask);
  for (const name of names) {
    call.attempt(call.has("f") ? null : `cannot access '${name}'`, () => {
      const stat = call.existing(name);
      const inside = call.has("R") && stat.kind === "directory" ? [...walk(call.fs, call.path(name))] : [];
      call.fs.chmod(call.path(name), changed(stat));
      for (const { path, stat } of inside) {
        if (stat.kind !== "symlink") call.fs.chmod(joinPath(call.path(name), path), changed(stat));
      }
    });
  }
});

/** `-x` is a mode here, not an option. */
export const chmod: Program = (process) =>
  changeMode({ ...process, argv: process.argv.map((word) => word.replace(/^-[rwxX]+$/, "+$&")) });

const NAME_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const mktemp = utility(
  { options: "d|directory u|dry-run q|quiet t p= tmpdir? suffix=", unreproduced: "V" },
  (call) => {
    const [template = "tmp.XXXXXXXXXX"] = call.requireOperands(0, 1);
    if (!/XXX[^X/]*$/.test(template)) throw new Failure(`too few X's in template ‘${template}’`);
    const random = (): string => NAME_CHARACTERS.charAt(Math.random() * NAME_CHARACTERS.length);
    const inFolder = call.operands.length === 0 || call.has("t", "p", "tmpdir");
    const folder = inFolder ? call.value("p") || call.value("tmpdir") || call.process.env.TMPDIR || "/tmp" : "";
    const name = joinPath(
      folder,
      template.replace(/X+(?=[^X]*$)/, (run) => run.replace(/X/g, random)) + (call.value("suffix") ?? ""),
    );
    call.attempt(call.has("q") ? null : `failed to create via template ‘${template}’`, () => {
      if (!call.has("u")) {
        if (call.has("d")) call.fs.makeDirectory(call.path(name));
        else call.write(name, "");
        call.fs.chmod(call.path(name), call.has("d") ? 0o700 : 0o600);
      }
      call.print(`${name}\n`);
    });
  },
);

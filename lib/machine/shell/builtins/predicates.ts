import { EXECUTE, permits, READ, WRITE } from "../../fs/tree";
import { missingFileCaveat } from "../../outside";
import type { FileStat } from "../../types";
import { valuesOf } from "../arrays";
import { parseReference, splitReference, textOf, valueOf } from "../parameters";
import type { Shell } from "../shell";

const FILE_TESTS: Record<string, (stat: FileStat) => boolean> = {
  "-a": () => true,
  "-e": () => true,
  "-f": ({ kind, special }) => kind === "file" && !special,
  "-d": ({ kind }) => kind === "directory",
  "-h": ({ kind }) => kind === "symlink",
  "-L": ({ kind }) => kind === "symlink",
  "-c": ({ special }) => special === "device",
  "-p": ({ special }) => special === "pipe",
  "-S": ({ special }) => special === "socket",
  "-s": ({ size }) => size > 0,
  "-r": (stat) => permits(stat, READ),
  "-w": (stat) => permits(stat, WRITE),
  "-x": (stat) => permits(stat, EXECUTE),
  "-u": ({ mode }) => (mode & 0o4000) !== 0,
  "-g": ({ mode }) => (mode & 0o2000) !== 0,
  "-k": ({ mode }) => (mode & 0o1000) !== 0,
  "-O": ({ rootOwned }) => !rootOwned,
  "-G": ({ rootOwned }) => !rootOwned,
};

const NUMBER_TESTS: Record<string, (left: bigint, right: bigint) => boolean> = {
  "-eq": (a, b) => a === b,
  "-ne": (a, b) => a !== b,
  "-lt": (a, b) => a < b,
  "-le": (a, b) => a <= b,
  "-gt": (a, b) => a > b,
  "-ge": (a, b) => a >= b,
};

function isSet(shell: Shell, text: string): boolean {
  if (/^\d+$/.test(text)) return textOf(shell, text) !== undefined;
  const parts = splitReference(text);
  if (!parts) return false;
  if (parts.subscript === "@" || parts.subscript === "*") return valuesOf(valueOf(shell, parts.name)).length > 0;
  const { name, key } = parseReference(shell, text);
  return textOf(shell, name, key) !== undefined;
}

/** No hook has a terminal or a block device, so `-t` and `-b` never hold. */
export function testUnary(shell: Shell, operator: string, operand: string): boolean {
  if (operator === "-n" || operator === "-z") return (operand === "") === (operator === "-z");
  if (operator === "-v") return isSet(shell, operand);
  if (operator === "-o") return shell.options.has(operand);
  if (operator === "-R") return shell.variables.get(operand)?.flags.includes("n") ?? false;
  if (operator === "-N") shell.unsupported("the test -N");
  const stat = shell.fs.stat(shell.path(operand), { followLinks: operator !== "-h" && operator !== "-L" });
  const caveat = !stat && missingFileCaveat(operand);
  if (caveat) shell.caveat(caveat.message);
  if (!stat && operator === "-x" && operand.includes("/")) shell.system.missing([operand]);
  return stat !== undefined && (FILE_TESTS[operator]?.(stat) ?? false);
}

export function testBinary(
  shell: Shell,
  left: string,
  operator: string,
  right: string,
  toNumber: (text: string) => bigint,
): boolean {
  if (operator.endsWith("=")) return (left === right) === (operator !== "!=");
  if (operator === "<" || operator === ">") return operator === "<" ? left < right : left > right;
  const compare = NUMBER_TESTS[operator];
  if (compare) return compare(toNumber(left), toNumber(right));

  const { fs } = shell;
  const [first = -Infinity, second = -Infinity] = [left, right].map((path) => fs.stat(shell.path(path))?.modifiedMs);
  const bothExist = Number.isFinite(first + second);
  if (operator === "-ef") return bothExist && fs.realPath(shell.path(left)) === fs.realPath(shell.path(right));
  return (shell.bash || bothExist) && (operator === "-nt" ? first > second : first < second);
}

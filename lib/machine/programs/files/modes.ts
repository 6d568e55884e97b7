import type { FileStat } from "../../types";
import { Failure } from "../options";

const WHO: Record<string, number> = { u: 0o4700, g: 0o2070, o: 0o1007, a: 0o7777 };
const BITS: Record<string, number> = { r: 0o444, w: 0o222, x: 0o111, s: 0o6000, t: 0o1000 };

/** An octal or symbolic mode, applied to `mode`. The umask limits a clause that names nobody, such as `+x`. */
export function applyMode(text: string, mode: number, isFolder = false, umask = 0): number {
  if (/^0*[0-7]{1,4}$/.test(text)) return parseInt(text, 8);
  for (const clause of text.split(",")) {
    const [, who, actions] = /^([ugoa]*)((?:[-+=][rwxXst]*)+)$/.exec(clause) ?? [];
    if (!actions) throw new Failure(`invalid mode: ‘${text}’`);
    const mask = who ? [...who].reduce((bits, letter) => bits | (WHO[letter] ?? 0), 0) : 0o7777 & ~umask;
    for (const [action] of actions.matchAll(/[-+=]\w*/g)) {
      const letters = isFolder || mode & 0o111 ? action.replace("X", "x") : action;
      const bits = [...letters].reduce((sum, letter) => sum | (BITS[letter] ?? 0), 0) & mask;
      mode = action.startsWith("-") ? mode & ~bits : (action.startsWith("=") ? mode & ~mask : mode) | bits;
    }
  }
  return mode;
}

/** Such as `-rwxr-xr-x`. */
export function modeLetters({ kind, mode }: FileStat): string {
  return (
    { file: "-", directory: "d", symlink: "l" }[kind] +
    [..."rwxrwxrwx"].map((letter, index) => (mode & (0o400 >> index) ? letter : "-")).join("")
  );
}

export function ownerOf({ rootOwned }: FileStat): string {
  return rootOwned ? "root" : "user";
}

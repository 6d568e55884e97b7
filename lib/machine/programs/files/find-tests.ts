import { EXECUTE, permits, READ, WRITE } from "../../fs/tree";
import { compilePosixRegex } from "../../regex";
import type { FileStat } from "../../types";
import { Failure, Unreproduced } from "../options";
import { DAY } from "../time/format";
import { parseDate } from "../time/parse";
import type { Call } from "../utility";
import { wildcard } from "../wildcard";
import { applyMode, ownerOf } from "./modes";
import { lastName } from "./names";

export interface Found {
  path: string;
  root: string;
  depth: number;
  stat: FileStat;
  pruned?: boolean;
}

export type Test = (found: Found) => boolean | Promise<boolean>;

const TYPES = { file: "f", directory: "d", symlink: "l" };
const SIZE_UNITS: Record<string, number> = { c: 1, w: 2, b: 512, k: 1024, M: 1024 ** 2, G: 1024 ** 3 };

/** `+n` is more than n, and `-n` less. */
function comparer(text: string): (value: number) => boolean {
  const [, sign, digits] = /^([+-]?)(\d+(?:\.\d+)?)$/.exec(text) ?? [];
  if (!digits) throw new Failure(`invalid argument \`${text}'`);
  return (value) => Math.sign(value - Number(digits)) === (sign ? Number(`${sign}1`) : 0);
}

/** The tests that only look at a file. `argument` takes the next word. */
export function fileTest(call: Call, name: string, argument: () => string, extendedRegex: boolean): Test {
  const now = call.process.system.now();
  const ignoreCase = name.startsWith("-i");
  switch (name) {
    case "-name":
    case "-iname":
    case "-path":
    case "-ipath":
    case "-wholename": {
      const glob = wildcard(argument(), { ignoreCase });
      return ({ path }) => glob.test(/^-i?name/.test(name) ? lastName(path) : path);
    }
    case "-regex":
    case "-iregex": {
      const source = extendedRegex ? argument() : argument().replace(/\\?[+?]/g, (token) => token[1] ?? `\\${token}`);
      const regex = compilePosixRegex(source, { extended: extendedRegex, ignoreCase, between: ["start", "end"] });
      return ({ path }) => regex.test(path);
    }
    case "-type": {
      const types = argument().split(",");
      return ({ stat }) => types.includes(TYPES[stat.kind]);
    }
    case "-mtime":
    case "-ctime":
    case "-mmin":
    case "-cmin": {
      const text = argument();
      const matches = comparer(text);
      const minutes = (age: number): number => (/^\d/.test(text) ? Math.floor(age / 60_000) + 1 : age / 60_000);
      return ({ stat }) =>
        matches(name.endsWith("min") ? minutes(now - stat.modifiedMs) : Math.floor((now - stat.modifiedMs) / DAY));
    }
    case "-newer":
    case "-newermt": {
      const moment = name === "-newer" ? call.existing(argument()).modifiedMs : parseDate(argument(), now);
      return ({ stat }) => stat.modifiedMs > moment;
    }
    case "-size": {
      const [, count = "", unit] = /^(.*?)([cwbkMG]?)$/s.exec(argument()) ?? [];
      const matches = comparer(count);
      return ({ stat }) => matches(Math.ceil(stat.size / (SIZE_UNITS[unit || "b"] ?? 1)));
    }
    case "-perm": {
      const [, kind, text = ""] = /^([-/]?)(.*)$/s.exec(argument()) ?? [];
      const bits = applyMode(text, 0);
      return ({ stat: { mode } }) => (kind === "/" ? (mode & bits) !== 0 : (kind ? mode & bits : mode) === bits);
    }
    case "-user": {
      const user = argument();
      return ({ stat }) => ownerOf(stat) === user;
    }
    case "-empty":
      return ({ path, stat }) => (stat.kind === "directory" ? call.fs.list(call.path(path)).length : stat.size) === 0;
    case "-executable":
    case "-readable":
    case "-writable":
      return ({ stat }) => permits(stat, name === "-readable" ? READ : name === "-writable" ? WRITE : EXECUTE);
    case "-true":
    case "-false":
      return () => name === "-true";
    default:
      throw name.startsWith("-")
        ? new Unreproduced(`the test ${name}`)
        : new Failure(`paths must precede expression: \`${name}'`);
  }
}

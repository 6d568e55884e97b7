import ignore from "ignore";
import { expandPath, homeOf, isInside } from "@/lib/machine/paths";
import { matchesWildcard } from "./rule";
import type { PlatformChoice } from "@/lib/machine/setup";

export interface Folders extends PlatformChoice {
  projectDir: string;
  cwd: string;
}

/** How a pattern is read, which depends on where it is written. */
export interface Reading extends PlatformChoice {
  /** The folder that one leading slash stands for. */
  slash: string;
  /** The folders that a relative pattern starts from. */
  starts: string[];
  /** Whether `secrets/**` also covers `app/secrets`. */
  anyDepth: boolean;
}

/** Tests one name in a path, blind to case. */
function nameTest(piece: string): (name: string) => boolean {
  if (!/[[?\\]/.test(piece)) return (name) => matchesWildcard(piece.toLowerCase(), name.toLowerCase());
  // Claude Code takes `[!a]` for a set that holds `!`.
  const rule = ignore({ allowRelativePaths: true }).add(`/${piece.replaceAll("[!", "[\\!")}`);
  return (name) => rule.ignores(name);
}

/** Name by name, since one regular expression for many `**` can take exponential time. */
function matchesNames(pieces: string[], names: string[]): boolean {
  // For each length of path, whether the pattern so far covers exactly that much of it.
  let covered = [true, ...names.map(() => false)];
  for (const piece of pieces) {
    const before = covered;
    const first = before.indexOf(true);
    if (first === -1) return false;
    const fits = nameTest(piece);
    covered = before.map((_, length) =>
      piece === "**" ? length >= first : before[length - 1] === true && fits(names[length - 1] ?? ""),
    );
  }
  // A pattern that names a folder covers all that is in it.
  return covered.includes(true);
}

const namesIn = (path: string): string[] => path.split("/").filter(Boolean);

/** As in .gitignore but blind to case, where `//` starts at the root and `~/` at the home folder. */
export function matchesPath(pattern: string, file: string, { slash, starts, anyDepth, platform }: Reading): boolean {
  const anchor = /^(\/\/|\/|~\/|\.\/)?/.exec(pattern)?.[0] ?? "";
  const root = { "//": "/", "/": slash, "~/": homeOf({ platform }) }[anchor];
  const rest = pattern.slice(anchor.length);
  const pieces = namesIn(anyDepth ? rest.replace(/\/\*\*$/, "") : rest);
  const placed = !root && pieces.length === 1 ? ["**", ...pieces] : pieces;
  return (root ? [root] : starts).some(
    (folder) => isInside(file, folder) && matchesNames(placed, namesIn(file.slice(folder.length))),
  );
}

/** A pattern in a hook's `if` or an instruction file's `paths`, where `/` is always the project. */
export function matchesPathFilter(pattern: string, path: string, { projectDir, cwd, platform }: Folders): boolean {
  const starts = pattern.includes("/") ? [cwd] : ["/"];
  return matchesPath(pattern, expandPath(cwd, path, { platform }), {
    platform,
    slash: projectDir,
    starts,
    anyDepth: false,
  });
}

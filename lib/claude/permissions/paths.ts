import ignore, { type Ignore } from "ignore";
import { Kept } from "@/lib/machine/kept";
import { expandPath, HOME, isInside } from "@/lib/machine/paths";

export interface Folders {
  projectDir: string;
  cwd: string;
}

/** How a pattern is read, which depends on where it is written. */
export interface Reading {
  /** The folder that one leading slash stands for. */
  slash: string;
  /** The folders that a relative pattern starts from. */
  starts: string[];
  /** Whether `secrets/**` also covers `app/secrets`. */
  anyDepth: boolean;
}

const compiled = new Kept<Ignore>(2000);

/** The pattern, without its anchor, as a line of .gitignore. */
function ignoreLine(anchor: string, rest: string, anyDepth: boolean): string {
  // A folder covers all that is in it. Claude Code takes `[!a]` for a set that holds `!`.
  const line = rest.replace(/\/\*\*$/, "").replaceAll("[!", "[\\!");
  const floats = (anchor === "" || anchor === "./") && (anyDepth || !rest.endsWith("/**"));
  return floats ? line : `/${line || "**"}`;
}

/** As in .gitignore but blind to case, where `//` starts at the root and `~/` at the home folder. */
export function matchesPath(pattern: string, file: string, { slash, starts, anyDepth }: Reading): boolean {
  const anchor = /^(\/\/|\/|~\/|\.\/)?/.exec(pattern)?.[0] ?? "";
  const root = { "//": "/", "/": slash, "~/": HOME }[anchor];
  const line = ignoreLine(anchor, pattern.slice(anchor.length), anyDepth);
  const rules = compiled.get(line) ?? compiled.set(line, ignore({ allowRelativePaths: true }).add(line));
  return (root ? [root] : starts).some(
    (folder) =>
      file !== folder && isInside(file, folder) && rules.ignores(file.slice(folder.length).replace(/^\//, "")),
  );
}

/** A pattern in a hook's `if` or an instruction file's `paths`, where `/` is always the project. */
export function matchesPathFilter(pattern: string, path: string, { projectDir, cwd }: Folders): boolean {
  const starts = pattern.includes("/") ? [cwd] : ["/"];
  return matchesPath(pattern, expandPath(cwd, path), { slash: projectDir, starts, anyDepth: false });
}

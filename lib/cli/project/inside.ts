import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { reasonToSkip } from "@/lib/workspace/import/text-files";

/** Follows the links in a path whose last parts need not exist. Throws for a link that leads nowhere. */
function followed(path: string): string {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  return join(followed(dirname(path)), basename(path));
}

/** In lower case too, since a Mac opens `.git` for `.GIT`. */
const isOffLimits = (file: string): boolean => [file, file.toLowerCase()].some((path) => reasonToSkip(path, true));

/** Where a file of the project really lies. Undefined if its path or a link leads outside, or into `.git` and its like. */
export function realPathInside(root: string, file: string): string | undefined {
  if (isOffLimits(file)) return undefined;
  try {
    const real = followed(join(root, file));
    const rest = relative(root, real);
    return isAbsolute(rest) || isOffLimits(rest.replaceAll(sep, "/")) ? undefined : real;
  } catch {
    return undefined;
  }
}

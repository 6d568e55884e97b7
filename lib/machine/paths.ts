export const HOME_FOLDER = "/home/user";

/** Resolves `.`, `..` and doubled slashes. A relative path that climbs out keeps its leading `..`. */
export function normalisePath(path: string): string {
  const isAbsolute = path.startsWith("/");
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== "." && !(part === ".." && isAbsolute)) parts.push(part);
  }
  return (isAbsolute ? "/" : "") + parts.join("/");
}

/** Expands `~`, and settles `.` and `..` against `cwd`. A Windows path is left as it is. */
export function absolutePath(path: string, cwd: string): string {
  if (/^([A-Za-z]:[\\/]|\\\\)/.test(path)) return path;
  const expanded = path.replace(/^~(?=\/|$)/, HOME_FOLDER);
  return normalisePath(expanded.startsWith("/") ? expanded : `/${cwd}/${expanded}`);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function parentFolder(path: string): string {
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

export function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);
}

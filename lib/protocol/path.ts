export const HOME_FOLDER = "/home/user";

/** Expands `~`, and settles `.` and `..` against `cwd`. A Windows path is left as it is. */
export function absolutePath(path: string, cwd: string): string {
  if (/^([A-Za-z]:[\\/]|\\\\)/.test(path)) return path;
  const expanded = path.replace(/^~(?=\/|$)/, HOME_FOLDER);
  const segments: string[] = [];
  for (const segment of (expanded.startsWith("/") ? expanded : `${cwd}/${expanded}`).split("/")) {
    if (segment === "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return `/${segments.join("/")}`;
}

export function parentFolder(path: string): string {
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

export function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);
}

/** The absolute form of `path`. `..` and a trailing slash are left for the file system, which knows about links. */
export function absolutePath(cwd: string, path: string): string {
  if (path === "" || path.startsWith("/")) return path;
  return cwd.endsWith("/") ? cwd + path : `${cwd}/${path}`;
}

/** The absolute form of `path` without `.` and `..`, judged by its text alone. */
export function resolvePath(cwd: string, path: string): string {
  const names: string[] = [];
  for (const name of absolutePath(cwd, path || ".").split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

export function parentPath(path: string): string {
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

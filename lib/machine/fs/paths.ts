import { normalisePath } from "../paths";

export { parentFolder as parentPath } from "../paths";

/** The absolute form of `path`. `..` and a trailing slash are left for the file system, which knows about links. */
export function absolutePath(cwd: string, path: string): string {
  if (path === "" || path.startsWith("/")) return path;
  return cwd.endsWith("/") ? cwd + path : `${cwd}/${path}`;
}

/** The absolute form of `path` without `.` and `..`, judged by its text alone. */
export function resolvePath(cwd: string, path: string): string {
  return normalisePath(`/${absolutePath(cwd, path || ".")}`);
}

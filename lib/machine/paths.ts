export const HOME = "/home/user";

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

export function joinPath(folder: string, name: string): string {
  return folder === "" || folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

/** The absolute form of `path`. `..` and a trailing slash are left for the file system, which knows about links. */
export function absolutePath(cwd: string, path: string): string {
  if (path === "" || path.startsWith("/")) return path;
  return joinPath(cwd || "/", path);
}

/** The absolute form of `path` without `.` and `..`, judged by its text alone. */
export function resolvePath(cwd: string, path: string): string {
  return normalisePath(`/${absolutePath(cwd, path || ".")}`);
}

/** Like `resolvePath`, for a path that no shell has read: `~` is expanded, and a Windows path is left as it is. */
export function expandPath(cwd: string, path: string): string {
  return /^([A-Za-z]:[\\/]|\\\\)/.test(path) ? path : resolvePath(cwd, path.replace(/^~(?=\/|$)/, HOME));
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

/** Where a workspace path lies on the machine. */
export function machinePath(path: string, projectDir: string): string {
  if (path.startsWith("/")) return path;
  if (path === "~" || path.startsWith("~/")) return HOME + path.slice(1);
  return path === "" || path === "." ? projectDir : `${projectDir}/${path}`;
}

/** The workspace's name for an absolute path on the machine. */
export function workspacePath(path: string, projectDir: string): string {
  if (path.startsWith(`${projectDir}/`)) return path.slice(projectDir.length + 1);
  return path.startsWith(`${HOME}/`) ? `~${path.slice(HOME.length)}` : path;
}

/** A file's name without its extension. */
export function stemOf(path: string): string {
  return baseName(path).replace(/\.\w+$/, "");
}

/** The folder that holds a path, with its closing slash; empty at the top of the project. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

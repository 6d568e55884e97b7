import { fromNative, isDrivePath, toNative } from "./drives";
import { PLATFORM_BASICS, type PlatformBasics, type PlatformChoice } from "./platform/names";

/** A workspace writes its paths as on Linux, whichever machine it runs on. */
export const HOME = PLATFORM_BASICS.linux.home;

export function homeOf({ platform = "linux" }: PlatformChoice): string {
  return PLATFORM_BASICS[platform].home;
}

export function hasDrives({ platform = "linux" }: PlatformChoice): boolean {
  return PLATFORM_BASICS[platform].hasDrives === true;
}

/** The disk's name for a path that a program or a person gave. */
export function onDisk(path: string, choice: PlatformChoice): string {
  return hasDrives(choice) ? fromNative(path) : path;
}

/** A path of the disk as the platform's own programs write it, Claude Code among them. */
export function nativePath(path: string, choice: PlatformChoice): string {
  return hasDrives(choice) ? toNative(path) : path;
}

/** The folders that each platform has in a place of its own. */
const MOVING_FOLDERS = ["home", "managedFolder"] as const;

function moved(path: string, from: PlatformBasics, to: PlatformBasics): string | undefined {
  const folder = MOVING_FOLDERS.find((each) => isInside(path, from[each]));
  return folder && to[folder] + path.slice(from[folder].length);
}

/** Moves a path in the workspace's home or managed folder into that of the platform. */
export function onPlatform(path: string, choice: PlatformChoice): string {
  return moved(path, PLATFORM_BASICS.linux, PLATFORM_BASICS[choice.platform ?? "linux"]) ?? onDisk(path, choice);
}

/** The reverse, from any platform. */
function asWritten(path: string): string {
  const file = isDrivePath(path) ? fromNative(path) : path;
  const names = Object.values(PLATFORM_BASICS).map((from) => moved(file, from, PLATFORM_BASICS.linux));
  return names.find(Boolean) ?? file;
}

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

/** Like `resolvePath`, for a path that no shell has read: `~` is expanded, and another system's path is left as it is. */
export function expandPath(cwd: string, path: string, choice: PlatformChoice = {}): string {
  const file = onDisk(path, choice);
  if (isDrivePath(file) || file.startsWith("\\\\")) return path;
  return resolvePath(cwd, file.replace(/^~(?=\/|$)/, homeOf(choice)));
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

/** The absolute form of a workspace path. */
export function machinePath(path: string, projectDir: string): string {
  if (path.startsWith("/")) return path;
  if (path === "~" || path.startsWith("~/")) return HOME + path.slice(1);
  return path === "" || path === "." ? projectDir : `${projectDir}/${path}`;
}

/** Where a workspace path lies on the chosen machine. */
export function diskPath(path: string, environment: PlatformChoice & { projectDir: string }): string {
  return onPlatform(machinePath(path, environment.projectDir), environment);
}

/** The workspace's name for an absolute path on the machine. */
export function workspacePath(path: string, projectDir: string): string {
  const [file, project] = [asWritten(path), asWritten(projectDir)];
  if (file.startsWith(`${project}/`)) return file.slice(project.length + 1);
  return file.startsWith(`${HOME}/`) ? `~${file.slice(HOME.length)}` : file;
}

/** A file's name without its extension. */
export function stemOf(path: string): string {
  return baseName(path).replace(/\.\w+$/, "");
}

/** The folder that holds a path, with its closing slash; empty at the top of the project. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

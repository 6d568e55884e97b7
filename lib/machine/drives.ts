// Windows gives a file two names. The disk uses Git Bash's, /c/Users; Claude Code and Windows programs say C:\Users.

/** What Git Bash shows as `/`. */
const GIT_FOLDER = "C:/Program Files/Git";
const IN_GIT_FOLDER = new RegExp(`^/c${GIT_FOLDER.slice(2)}(?=/|$)`, "i");
export const WINDOWS_TEMP = "/c/Users/user/AppData/Local/Temp";

export const isDrivePath = (path: string): boolean => /^[a-z]:[\\/]/i.test(path);

/** Git Bash's name for a path. No file name holds a colon, so a drive starts the path afresh even after a folder. */
export function fromNative(path: string): string {
  if (path.startsWith("\\\\")) return path;
  const slashed = path.replaceAll("\\", "/");
  const drive = [...slashed.matchAll(/(?:^|\/)([a-z]):(?=\/|$)/gi)].at(-1);
  if (!drive) return slashed;
  const onDisk = `/${drive[1]?.toLowerCase()}${slashed.slice(drive.index + drive[0].length)}`;
  return onDisk.replace(IN_GIT_FOLDER, "") || "/";
}

/** `C:/Users`, which both Git Bash and Windows programs read. */
export function toMixed(path: string): string {
  const onDisk = fromNative(path).replace(/^\/tmp(?=\/|$)/, WINDOWS_TEMP);
  if (!onDisk.startsWith("/")) return onDisk;
  const drive = /^\/([a-z])(\/|$)/i.exec(onDisk)?.[1];
  return drive ? `${drive.toUpperCase()}:/${onDisk.slice(3)}` : GIT_FOLDER + onDisk;
}

export const toNative = (path: string): string => toMixed(path).replaceAll("/", "\\");

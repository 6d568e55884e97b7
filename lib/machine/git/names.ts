export const BRANCHES = "refs/heads/";
export const TAGS = "refs/tags/";

export function shortRef(ref: string): string {
  return ref.replace(/^refs\/(heads|tags|remotes)\//, "");
}

export function isValidName(name: string): boolean {
  return !/^$|^-|^HEAD$|[\0- ~^:?*[\\]|\.\.|@\{|(^|\/)[./]|(\/|\.|\.lock)$/.test(name);
}

/** A branch is a file, so `main` and `main/fix` cannot both exist. */
export function canStandBeside(name: string, other: string): boolean {
  return isValidName(name) && !name.startsWith(`${other}/`) && !other.startsWith(`${name}/`);
}

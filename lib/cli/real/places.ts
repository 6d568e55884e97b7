import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where a workspace path lies on this machine. */
export const placeOf = (root: string, file: string): string =>
  file.startsWith("~/") ? join(homedir(), file.slice(2)) : resolve(root, file);

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

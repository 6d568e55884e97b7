// A folder on the real disk, for the real programs to run in while their answers are recorded.
import fs from "node:fs";
import { dirname, join } from "node:path";

/** Debian's own programs, whatever a version manager has put before them, and the Node that runs the tests. */
export const DEBIAN_PATH = `/usr/bin:/bin:${dirname(process.execPath)}`;

/** The folder's name in every recorded answer. It is as long as the real one, for scripts that count or align. */
export const FOLDER = "/tmp/hookline-folder";

export function inRealFolder<Answer>(run: (folder: string) => Answer): Answer {
  const folder = fs.mkdtempSync("/tmp/hookline-");
  try {
    return JSON.parse(JSON.stringify(run(folder)).replaceAll(folder, FOLDER));
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

export function writeReal(path, content, mode = 0o644) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content, { mode });
}

/** The text of each file under a folder, by its relative path. */
export function readReal(folder): Record<string, string> {
  const paths = fs.readdirSync(folder, { recursive: true }).filter((path) => fs.statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.sort().map((path) => [path, fs.readFileSync(join(folder, path), "utf8")]));
}

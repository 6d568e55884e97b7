import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Puts a workspace's project files on the real disk, with their run bits. */
export function install({ files }, folder) {
  for (const [path, { text, executable }] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: executable ? 0o755 : 0o644 });
  }
  return folder;
}

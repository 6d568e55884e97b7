import { putFile, textAt } from "@/lib/claude/session/disk";
import { listHooks } from "@/lib/claude/settings/entries";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import type { Setup } from "@/lib/claude/setup";
import { diskPath } from "@/lib/machine/paths";
import type { FileSystem } from "@/lib/machine/types";

/** The files that make up the hooks. History often holds edits to them, which must not replace what is being tried. */
export function hookFilesOf(setup: Setup): Set<string> {
  const scripts = listHooks(setup).flatMap((entry) => scriptsOf(setup, entry).map(({ path }) => path));
  const kept = Object.keys(setup.files).filter((path) => scripts.includes(path) || /(^|\/)\.claude\//.test(path));
  return new Set(kept.map((path) => diskPath(path, setup.environment)));
}

/** It stays, since writing one for each event costs as much as the rest of an event that starts no hook. */
const SESSION_TRANSCRIPT = /\/\.claude\/projects\/[^/]+\/[^/]+\.jsonl$/;

export interface Scene {
  /** For the engine, which puts the file that an event is about on the disk. */
  fs: FileSystem;
  /** Takes that away again, so that only what hooks write lasts, and a long session does not fill the disk. */
  clear(): void;
}

export function sceneOn(disk: FileSystem, hookFiles: ReadonlySet<string>): Scene {
  const earlier = new Map<string, string | undefined>();
  const write: FileSystem["write"] = (path, content, options) => {
    if (hookFiles.has(path)) return;
    if (!earlier.has(path) && !SESSION_TRANSCRIPT.test(path)) earlier.set(path, textAt(disk, path));
    disk.write(path, content, options);
  };
  const fs = new Proxy(disk, {
    get: (_, name: keyof FileSystem) => (name === "write" ? write : disk[name].bind(disk)),
  });
  return {
    fs,
    clear() {
      for (const [path, text] of earlier) {
        if (text !== undefined) putFile(disk, path, text);
        else if (textAt(disk, path) !== undefined) disk.remove(path);
      }
      earlier.clear();
    },
  };
}

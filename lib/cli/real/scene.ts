import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { kindAt } from "@/lib/claude/session/disk";
import type { FileSystem } from "@/lib/machine/types";
import { isFile } from "./places";
import type { Scene } from "./stage";

/** The project's files and folders on a virtual machine. */
export function sceneOn(fs: FileSystem, projectDir: string): Scene {
  const scene: Scene = new Map();
  const folders = kindAt(fs, projectDir) === "directory" ? [""] : [];
  for (const folder of folders) {
    for (const name of fs.list(`${projectDir}/${folder}`).filter((each) => each.toLowerCase() !== ".git")) {
      const path = folder + name;
      const kind = fs.stat(`${projectDir}/${path}`, { followLinks: false })?.kind;
      if (kind === "file") scene.set(path, fs.read(`${projectDir}/${path}`));
      if (kind !== "directory") continue;
      scene.set(`${path}/`, new Uint8Array());
      folders.push(`${path}/`);
    }
  }
  return scene;
}

const isSame = (one?: Uint8Array | null, other?: Uint8Array | null): boolean =>
  one === other || Boolean(one && other && Buffer.compare(one, other) === 0);

export function changesBetween(before: Scene, now: Scene): Scene {
  const gone = [...before.keys()].filter((path) => !now.has(path) && !path.endsWith("/"));
  const changed = [...now].filter(([path, content]) => !isSame(content, before.get(path)));
  return new Map([...gone.map((path) => [path, null] as const), ...changed]);
}

export function isOnDisk(scene: Scene, root: string): boolean {
  return [...scene].every(([path, content]) => {
    const place = join(root, path);
    if (!existsSync(place) || !content) return !existsSync(place) && !content;
    return path.endsWith("/") || (isFile(place) && isSame(readFileSync(place), content));
  });
}

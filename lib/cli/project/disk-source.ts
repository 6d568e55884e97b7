import { readdirSync, readFileSync, realpathSync, statSync, type Dirent } from "node:fs";
import { join, resolve, sep } from "node:path";
import type { Entry, Source } from "@/lib/workspace/repository/source";
import { isHome } from "./find";
import { realPathInside } from "./inside";

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return "";
  }
}

/** A folder on disk, which remembers what it was asked for. */
export class DiskSource implements Source {
  private readonly stamps = new Map<string, string>();

  constructor(private readonly root: string) {}

  async list(folder: string): Promise<Entry[]> {
    const entries = readdirSync(this.visit(folder), { withFileTypes: true });
    const isTopOfHome = folder === "" && isHome(this.root);
    return entries
      .filter(({ name }) => !isTopOfHome || name === ".claude")
      .map((entry) => ({ name: entry.name, kind: this.kindOf(folder, entry) }));
  }

  async stat(path: string): Promise<{ size: number; executable?: boolean }> {
    const { size, mode } = statSync(this.visit(path));
    return { size, executable: process.platform === "win32" ? undefined : (mode & 0o100) !== 0 };
  }

  async read(path: string): Promise<Blob> {
    return new Blob([readFileSync(this.visit(path))]);
  }

  /** Whether anything that was listed or read is different now. */
  hasChanged(): boolean {
    return [...this.stamps].some(([path, stamp]) => stampOf(path) !== stamp);
  }

  private visit(path: string): string {
    const place = resolve(this.root, path);
    if (!this.stamps.has(place)) this.stamps.set(place, stampOf(place));
    return place;
  }

  /** Teams link `.claude` to folders that other tools share. One such link is followed, if it stays in the project. */
  private kindOf(folder: string, entry: Dirent): Entry["kind"] {
    if (entry.isFile()) return "file";
    if (entry.isDirectory()) return "folder";
    const path = folder + entry.name;
    const parent = resolve(this.root, folder);
    const target = /^\.claude(\/|$)/.test(path) && realpathSync(parent) === parent && realPathInside(this.root, path);
    if (!target || join(parent, sep).startsWith(join(target, sep))) return "link";
    const stats = statSync(target);
    if (stats.isFile()) return "file";
    return stats.isDirectory() ? "folder" : "link";
  }
}

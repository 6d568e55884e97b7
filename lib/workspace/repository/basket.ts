import { InputError } from "@/lib/claude/input-error";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { textOf, type Skipped, type TextFile } from "@/lib/workspace/import/text-files";
import type { Tree } from "./tree";

export interface Room {
  files: number;
  bytes: number;
}

interface Terms {
  /** What is said of a file that does not fit. */
  whyNot: Skipped["why"];
  mostBytes?: number;
  isWanted?: (file: TextFile) => boolean;
}

/** A browser answers each read from another process, so waiting for one at a time is slow. */
const READS_AT_ONCE = 16;

/** The files taken so far. */
export class Basket {
  readonly files = new Map<string, TextFile>();
  readonly skipped = new Map<string, Skipped>();
  room: Room = { files: INPUT_LIMITS.files, bytes: INPUT_LIMITS.bytes };

  constructor(private readonly tree: Tree) {}

  has = (path: string): boolean => this.files.has(path) || this.skipped.has(path);

  shrinkTo({ files, bytes }: Room): void {
    this.room = { files: Math.min(files, this.room.files), bytes: Math.min(bytes, this.room.bytes) };
  }

  /** Takes, in order, those that fit and are text. */
  async take(paths: string[], { whyNot, mostBytes = Infinity, isWanted }: Terms): Promise<void> {
    const unseen = paths.filter((path) => !this.has(path));
    for (let at = 0; at < unseen.length; at += READS_AT_ONCE) {
      const batch = unseen.slice(at, at + READS_AT_ONCE);
      const results = await Promise.all(batch.map((path) => this.read(path, Math.min(mostBytes, this.room.bytes))));
      batch.forEach((path, index) => {
        const result = results[index] ?? { path, why: whyNot };
        if ("why" in result) return void this.skipped.set(path, result);
        if (isWanted?.(result.file) === false) return;
        if (this.room.files === 0 || result.size > this.room.bytes)
          return void this.skipped.set(path, { path, why: whyNot });
        this.files.set(path, result.file);
        this.room = { files: this.room.files - 1, bytes: this.room.bytes - result.size };
      });
    }
  }

  private async read(path: string, mostBytes: number): Promise<{ file: TextFile; size: number } | Skipped | undefined> {
    if (this.room.files === 0) return undefined;
    try {
      const realPath = this.tree.realPath(path);
      const { size, executable } = await this.tree.source.stat(realPath);
      const blob = size > mostBytes ? undefined : await this.tree.source.read(realPath, this.room.bytes);
      if (!blob || blob.size > mostBytes) return undefined;
      const text = await textOf(path, blob);
      return typeof text === "string" ? { file: { path, text, executable }, size: blob.size } : text;
    } catch (error) {
      if (error instanceof InputError) throw error;
      return { path, why: "could not be read" };
    }
  }
}

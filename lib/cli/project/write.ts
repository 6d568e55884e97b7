import { randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf } from "@/lib/claude/input-error";
import type { TextFile } from "@/lib/machine/setup";
import type { LocalWrite } from "@/lib/workspace/repository/local";
import { realPathInside } from "./inside";

/** A file is no longer what the change was worked out from. */
export class StaleError extends InputError {}

function isStill(path: string, expected: TextFile | undefined): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || !expected) return !stats && !expected;
  const keepsRunBit = process.platform === "win32" || Boolean(stats.mode & 0o100) === Boolean(expected.executable);
  return stats.isFile() && keepsRunBit && readFileSync(path, "utf8") === expected.text;
}

function prepare(temporary: string, path: string, { text, executable }: TextFile): void {
  mkdirSync(dirname(path), { recursive: true });
  const earlier = statSync(path, { throwIfNoEntry: false })?.mode;
  writeFileSync(temporary, text, { flag: "wx", mode: earlier ?? 0o666 });
  const mode = (earlier ?? statSync(temporary).mode) & 0o666;
  // Whoever may read a script may run it.
  chmodSync(temporary, executable ? mode | ((mode & 0o444) >> 2) : mode);
}

/** Writes all of them or, if one leads outside, has changed meanwhile or cannot be written, none. */
export function writeChanges(root: string, writes: LocalWrite[]): void {
  const placed = writes.map((write) => {
    const path = realPathInside(root, write.file);
    if (!path) throw new InputError(`Nothing was written: \`${write.file}\` leads outside the project's own files.`);
    return { ...write, path, temporary: `${path}.${randomUUID()}.tmp` };
  });
  const stale = placed.find(({ path, before }) => !isStill(path, before));
  const why = stale?.before ? "has changed on disk meanwhile" : "is already there on disk";
  if (stale) throw new StaleError(`Nothing was written: \`${stale.file}\` ${why}.`);
  try {
    for (const { temporary, path, after } of placed) if (after) prepare(temporary, path, after);
  } catch (error) {
    for (const { temporary } of placed) rmSync(temporary, { force: true });
    throw new InputError(`Nothing was written. ${messageOf(error)}`);
  }
  // Claude Code takes in new settings at once, so their scripts go first.
  placed.sort((one, other) => Number(one.file.endsWith(".json")) - Number(other.file.endsWith(".json")));
  for (const { temporary, path, after } of placed) {
    if (after) renameSync(temporary, path);
    else rmSync(path, { force: true });
  }
}

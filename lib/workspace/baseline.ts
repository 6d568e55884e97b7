// In a document, a baseline's file that still equals the workspace's is written as null, so it takes no room.
import { isJsonObject, own } from "@/lib/claude/protocol/json";
import type { TextFile } from "@/lib/machine/setup";
import type { Workspace } from "./format";

export const isSameFile = (one?: TextFile, other?: TextFile): boolean =>
  one?.text === other?.text && Boolean(one?.executable) === Boolean(other?.executable);

export const withoutBaseline = ({ baseline, ...workspace }: Workspace): Workspace => workspace;

export function packBaseline({ baseline, files }: Workspace): object | undefined {
  if (!baseline) return undefined;
  const packed = Object.entries(baseline.files).map(([path, file]) => [
    path,
    isSameFile(file, own(files, path)) ? null : file,
  ]);
  return { ...baseline, files: Object.fromEntries(packed) };
}

export function unpackBaseline({ baseline, files }: Record<string, unknown>): { baseline?: object } {
  if (!isJsonObject(baseline) || !isJsonObject(baseline.files) || !isJsonObject(files)) return {};
  const whole = Object.entries(baseline.files).map(([path, file]) => [path, file ?? own(files, path)]);
  return { baseline: { ...baseline, files: Object.fromEntries(whole) } };
}

import { joinPath } from "../../paths";
import type { FileStat, FileSystem } from "../../types";

/** Everything under `root`, parents first, by paths relative to it. Links are not followed. */
export function* walk(
  fs: FileSystem,
  root: string,
  enter: (folder: string) => boolean = () => true,
  folder = "",
): Generator<{ path: string; stat: FileStat }> {
  for (const name of fs.list(joinPath(root, folder)).toSorted()) {
    const path = joinPath(folder, name);
    const stat = fs.stat(joinPath(root, path), { followLinks: false });
    if (!stat) continue;
    yield { path, stat };
    if (stat.kind === "directory" && enter(path)) yield* walk(fs, root, enter, path);
  }
}

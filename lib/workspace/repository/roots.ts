import type { Root, Workspace } from "@/lib/workspace/format";

/** Where a workspace file lies on disk. */
export interface Location {
  /** `repository` is the folder that was imported first, or the project where none was. */
  base: "repository" | "project" | "home" | "root" | "folder";
  /** Of the imported folder, if it is in one. */
  name: string;
  /** Relative to the base. */
  file: string;
}

const holds = ({ mount }: Root, path: string): boolean => (mount === "" ? !/^~?\//.test(path) : path.startsWith(mount));

/** Files that came without a folder say nothing of their neighbours, so with no roots nothing is inside. */
export const isInRoots = (roots: Root[], path: string): boolean => roots.some((root) => holds(root, path));

export function locate({ baseline }: Workspace, path: string): Location {
  const roots = baseline?.roots.length ? baseline.roots : [{ name: "", folder: "", mount: "" }];
  const [root] = roots.filter((each) => holds(each, path)).sort((one, other) => other.mount.length - one.mount.length);
  if (root) {
    const isFirst = root === roots[0] || (root.name === roots[0]?.name && root.folder !== roots[0].folder);
    return {
      base: isFirst ? "repository" : "folder",
      name: root.name,
      file: root.folder + path.slice(root.mount.length),
    };
  }
  if (path.startsWith("~/")) return { base: "home", name: "", file: path.slice(2) };
  return path.startsWith("/")
    ? { base: "root", name: "", file: path.slice(1) }
    : { base: "project", name: "", file: path };
}

/** What the paths in `.claude/hookline.json` are relative to, as the start of a workspace path. */
export const recordFolderOf = (roots: Root[] = []): string => roots[0]?.mount.replace(/\.claude\/$/, "") ?? "";

import { groupBy } from "@/lib/claude/group-by";

export interface TreeNode {
  /** Several names when folders hold nothing but the next one. */
  name: string;
  path: string;
  /** Absent for a file. */
  children?: TreeNode[];
}

/** The paths that start with `prefix`, folders first. */
export function buildTree(paths: string[], prefix: string): TreeNode[] {
  const groups = groupBy(paths, (path) => /^[^/]*\/?/.exec(path.slice(prefix.length))?.[0] ?? "");
  const nodes = [...groups].map(([head, inside]): TreeNode => {
    if (!head.endsWith("/")) return { name: head, path: prefix + head };
    const children = buildTree(inside, prefix + head);
    const [only] = children;
    if (only?.children && children.length === 1) return { ...only, name: head + only.name };
    return { name: head.slice(0, -1), path: prefix + head.slice(0, -1), children };
  });
  return nodes.sort((a, b) => Number(!a.children) - Number(!b.children) || a.name.localeCompare(b.name));
}

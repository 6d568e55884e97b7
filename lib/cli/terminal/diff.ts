import type { FileChange } from "@/lib/workspace/repository/changes";
import { patchOf } from "@/lib/workspace/repository/patch";
import { paint, type Part, type Style } from "./print";

const STYLES: Partial<Record<string, Style>> = { "+": "green", "-": "red", "@": "cyan", d: "bold" };

export function diffLines(changes: FileChange[]): Part[] {
  const lines = patchOf(changes).replace(/\n$/, "").split("\n");
  return lines.map((line) => {
    const style = STYLES[line.charAt(0)];
    return style ? paint(style, line) : line;
  });
}

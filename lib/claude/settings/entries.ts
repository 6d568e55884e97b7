import type { Setup } from "@/lib/claude/setup";
import type { HookRef } from "./hook-ref";
import { hookSources } from "./sources";
import { parseSettingsText } from "./text/document";
import { lineCounter } from "./text/lines";
import { itemsOf, membersOf, nodeAt, objectOf, type TextNode } from "./text/tree";

export interface HookEntry {
  ref: HookRef;
  matcher?: string;
  handler: Record<string, unknown>;
  line: number;
}

/** Every handler that is written down, whether or not Claude Code would accept it. */
export function listHooks(setup: Setup): HookEntry[] {
  return hookSources(setup).flatMap(({ file }) => hooksInFile(file, setup.files[file]?.text ?? ""));
}

export function hooksInFile(
  file: string,
  text: string,
  root: TextNode | undefined = parseSettingsText(file, text).root,
): HookEntry[] {
  const lineAt = lineCounter(text);
  const entries: HookEntry[] = [];
  for (const [event, groups] of membersOf(nodeAt(root, ["hooks"]))) {
    itemsOf(groups).forEach((groupNode, group) => {
      const matcher = nodeAt(groupNode, ["matcher"])?.value;
      itemsOf(nodeAt(groupNode, ["hooks"])).forEach((handler, index) => {
        if (handler.type !== "object") return;
        entries.push({
          ref: { file, event, group, index },
          ...(typeof matcher === "string" && { matcher }),
          handler: objectOf(handler),
          line: lineAt(handler.offset),
        });
      });
    });
  }
  return entries;
}

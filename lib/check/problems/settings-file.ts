import type { HookSource } from "@/lib/claude/settings/sources";
import { parseSettingsText, SettingsDocument } from "@/lib/claude/settings/text/document";
import { columnOf, lineCounter } from "@/lib/claude/settings/text/lines";
import { itemsOf, propertyOf, type ParsedText, type Path } from "@/lib/claude/settings/text/tree";
import type { Workspace } from "@/lib/workspace/format";

/** A file that Claude Code reads hooks from, parsed once. */
export interface SettingsFile extends HookSource, ParsedText {
  text: string;
  lineAt(offset: number): number;
  /** The place of the key or item at `path`, or of as much of the path as is there. */
  placeOf(path: Path): { file: string; line: number; column: number };
  edit(change: (document: SettingsDocument) => void): Workspace;
}

export function withFileText(workspace: Workspace, file: string, text: string): Workspace {
  return { ...workspace, files: { ...workspace.files, [file]: { ...workspace.files[file], text } } };
}

export function openSettingsFile(workspace: Workspace, source: HookSource): SettingsFile {
  const text = workspace.files[source.file]?.text ?? "";
  const parsed = parseSettingsText(source.file, text);
  const lineAt = lineCounter(text);
  const placeOf: SettingsFile["placeOf"] = (path) => {
    let node = parsed.root;
    let offset = node?.offset ?? 0;
    for (const step of path) {
      const member = typeof step === "string" ? propertyOf(node, step) : itemsOf(node)[step];
      offset = member?.offset ?? offset;
      node = typeof step === "string" ? member?.children?.[1] : member;
    }
    return { file: source.file, line: lineAt(offset), column: columnOf(text, offset) + 1 };
  };
  return {
    ...source,
    ...parsed,
    text,
    lineAt,
    placeOf,
    edit(change) {
      const document = new SettingsDocument(source.file, text);
      change(document);
      return withFileText(workspace, source.file, document.text);
    },
  };
}

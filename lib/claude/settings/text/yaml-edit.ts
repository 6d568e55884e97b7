import { isJsonObject } from "@/lib/claude/protocol/json";
import { columnOf, lineBreakOf, lineEnd, lineStart, splice } from "./lines";
import { endOf, type TextNode } from "./tree";
import { writeScalar } from "./yaml-scalar";

const hasEntries = (value: unknown): boolean =>
  (Array.isArray(value) || isJsonObject(value)) && Object.keys(value).length > 0;

/** A value in block style, with no indentation of its own. */
export function yamlLines(value: unknown): string[] {
  if (!hasEntries(value)) return [writeScalar(value)];
  if (Array.isArray(value)) {
    return value.flatMap((item) => yamlLines(item).map((line, index) => (index === 0 ? "- " : "  ") + line));
  }
  return Object.entries(value as object).flatMap(([key, member]) =>
    hasEntries(member)
      ? [`${writeScalar(key)}:`, ...yamlLines(member).map((line) => `  ${line}`)]
      : [`${writeScalar(key)}: ${writeScalar(member)}`],
  );
}

const lineBreakTo = (text: string, offset: number): string => lineBreakOf(text) + " ".repeat(columnOf(text, offset));

export function appendYaml(text: string, parent: TextNode, value: unknown, key?: string): string {
  const lineBreak = lineBreakTo(text, parent.offset);
  const end = lineEnd(text, endOf(parent));
  const lines = yamlLines(key === undefined ? [value] : { [key]: value });
  return splice(text, end, end, lineBreak + lines.join(lineBreak));
}

/** Gives a new value to an item or property of a block. */
export function replaceYaml(text: string, child: TextNode, value: unknown): string {
  const key = child.type === "property" ? String(child.children?.[0]?.value) : undefined;
  const lines = yamlLines(key === undefined ? value : { [key]: value });
  const gap = child.length === 0 ? " " : "";
  return splice(text, child.offset, endOf(child), gap + lines.join(lineBreakTo(text, child.offset) + gap));
}

/** Takes the lines of one item or property out of a block that has others. */
export function removeYaml(text: string, parent: TextNode, child: TextNode): string {
  const siblings = parent.children ?? [];
  const startOf = (node: TextNode): number =>
    parent.type === "array" ? text.lastIndexOf("-", node.offset - 1) : node.offset;
  const start = startOf(child);
  const next = siblings[siblings.indexOf(child) + 1];
  // The first entry may share its line with the dash of an enclosing item.
  if (next && text.slice(lineStart(text, start), start).trim()) return splice(text, start, startOf(next));
  return splice(text, lineStart(text, start), text.indexOf("\n", endOf(child)) + 1);
}

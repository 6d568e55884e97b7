import { createScanner } from "jsonc-parser";
import { isJsonObject, type JsonObject } from "@/lib/claude/protocol/json";
import type { SettingsDocument } from "@/lib/claude/settings/text/document";
import { lineEnd, lineStart, splice } from "@/lib/claude/settings/text/lines";
import { endOf, nodeAt, propertyOf, type Path } from "@/lib/claude/settings/text/tree";

const TYPE_BY_FIELD = { command: "command", url: "http", server: "mcp_tool", prompt: "prompt" };

export function typeFromFields(handler: unknown): string | undefined {
  return Object.entries(TYPE_BY_FIELD).find(
    ([field]) => isJsonObject(handler) && typeof handler[field] === "string",
  )?.[1];
}

/** The matcher group that a bare command, a handler or a half-formed group was meant to be. */
export function asGroup(value: unknown): JsonObject | undefined {
  if (typeof value === "string") return { hooks: [{ type: "command", command: value }] };
  if (!isJsonObject(value)) return undefined;
  if (value.hooks)
    return {
      ...value,
      hooks: [value.hooks].flat().map((hook) => (typeof hook === "string" ? { type: "command", command: hook } : hook)),
    };
  const { matcher, ...handler } = value;
  const type = typeFromFields(handler);
  return type ? { ...(matcher !== undefined && { matcher }), hooks: [{ type, ...handler }] } : undefined;
}

export function addGroups(document: SettingsDocument, event: string, groups: unknown): void {
  for (const group of [groups].flat()) document.append(["hooks", event], group);
}

/** Keeps its place in the file, unless it has to join an entry that already has the new name. */
export function renameEvent(document: SettingsDocument, from: string, to: string): void {
  const key = propertyOf(nodeAt(document.root, ["hooks"]), from)?.children?.[0];
  if (key && document.get(["hooks", to]) === undefined) {
    document.text = splice(
      document.text,
      key.offset,
      endOf(key),
      document.text.slice(key.offset, endOf(key)).replace(from, to),
    );
    return;
  }
  addGroups(document, to, document.get(["hooks", from]));
  document.remove(["hooks", from]);
}

/** Writes the value afresh, where `set` would keep the old order of keys. */
export function replaceValue(document: SettingsDocument, path: Path, value: unknown): void {
  document.set(path, null);
  document.set(path, value);
}

/** Drops comments and trailing commas, and leaves the rest of the text alone. */
export function toStrictJson(text: string): string {
  const scanner = createScanner(text, false);
  const cuts: [number, number][] = [];
  let comma: number | undefined;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const [start, end] = [scanner.getTokenOffset(), Math.min(scanner.getPosition(), text.length)];
    const token = text.slice(start, end);
    if (/^\/[/*]/.test(token)) {
      const lead = text.slice(lineStart(text, start), start);
      const isAlone = /^\s*$/.test(lead) && text.slice(end, lineEnd(text, end)).trim() === "";
      const from = start - (lead.replace("\uFEFF", "").length - lead.replace("\uFEFF", "").trimEnd().length);
      cuts.push([from, isAlone ? text.indexOf("\n", end) + 1 || text.length : end]);
    } else if (token.trim() !== "") {
      if (comma !== undefined && /^[\]}]$/.test(token)) cuts.push([comma, comma + 1]);
      comma = token === "," ? start : undefined;
    }
  }
  cuts.sort(([a], [b]) => a - b);
  return [...cuts, [text.length]].map(([start], index) => text.slice(cuts[index - 1]?.[1] ?? 0, start)).join("");
}

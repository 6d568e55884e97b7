// jsonc-parser's own edits reformat the neighbouring lines, so the splices are made here.
import { isJsonObject } from "@/lib/claude/protocol/json";
import { lineBreakOf, lineEnd, lineStart, splice } from "./lines";
import { endOf, type TextNode } from "./tree";

const TRIVIA = /(?:\s+|\/\/.*|\/\*[^]*?\*\/)*/y;

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
}

const startsLine = (text: string, offset: number): boolean => text.slice(lineStart(text, offset), offset).trim() === "";

const indentUnit = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";

function commaAfter(text: string, node: TextNode): number | undefined {
  TRIVIA.lastIndex = endOf(node);
  const next = endOf(node) + (TRIVIA.exec(text)?.[0].length ?? 0);
  return text[next] === "," ? next : undefined;
}

function onOneLine(value: unknown, space: string, key?: string): string {
  const name = key === undefined ? "" : `${JSON.stringify(key)}:${space}`;
  if (Array.isArray(value)) return `${name}[${value.map((item) => onOneLine(item, space)).join(`,${space}`)}]`;
  if (!isJsonObject(value)) return name + JSON.stringify(value);
  const members = Object.entries(value).map(([member, inner]) => onOneLine(inner, space, member));
  return `${name}{${members.join(`,${space}`)}}`;
}

function onLines(text: string, indent: string, value: unknown, key?: string): string {
  const name = key === undefined ? "" : `${JSON.stringify(key)}: `;
  return name + JSON.stringify(value, null, indentUnit(text)).replaceAll("\n", lineBreakOf(text) + indent);
}

const spaceIn = (text: string): string => (/":[^ ]/.test(text) && !text.includes('": ') ? "" : " ");

/** Adds a last item or, given a key, a last property, in the style of the one before it. */
export function appendJson(text: string, parent: TextNode, value: unknown, key?: string, oneLine = false): string {
  const last = parent.children?.at(-1);
  const lineBreak = lineBreakOf(text);
  if (!last) {
    const closer = endOf(parent) - 1;
    const inOneLineFile = !text.trim().includes("\n") && text.includes('"');
    if (oneLine || inOneLineFile) return splice(text, closer, closer, onOneLine(value, spaceIn(text), key));
    const outer = indentAt(text, parent.offset);
    const indent = outer + indentUnit(text);
    const entry = lineBreak + indent + onLines(text, indent, value, key);
    if (!startsLine(text, closer)) return splice(text, closer, closer, entry + lineBreak + outer);
    const previousLineEnd = lineEnd(text, lineStart(text, lineStart(text, closer) - 1));
    return splice(text, previousLineEnd, previousLineEnd, entry);
  }

  if (oneLine || !startsLine(text, last.offset)) {
    const space = spaceIn(text);
    return splice(text, endOf(last), endOf(last), `,${space}${onOneLine(value, space, key)}`);
  }
  const indent = indentAt(text, last.offset);
  const entry = lineBreak + indent + onLines(text, indent, value, key);
  // A comment at the end of the line stays with the entry that it describes.
  const restOfLine = text.slice(endOf(last), lineEnd(text, endOf(last)));
  if (!/^\s*\/\//.test(restOfLine) || commaAfter(text, last) !== undefined) {
    return splice(text, endOf(last), endOf(last), `,${entry}`);
  }
  return splice(text, endOf(last), endOf(last) + restOfLine.length, `,${restOfLine}${entry}`);
}

export function replaceJson(text: string, node: TextNode, value: unknown, oneLine = false): string {
  const spansLines = !oneLine && text.slice(node.offset, endOf(node)).includes("\n");
  const written = spansLines ? onLines(text, indentAt(text, node.offset), value) : onOneLine(value, spaceIn(text));
  return splice(text, node.offset, endOf(node), written);
}

/** Takes out an item or property with one comma and the white space that led up to it. */
export function removeJson(text: string, parent: TextNode, child: TextNode): string {
  const siblings = parent.children ?? [];
  const previous = siblings[siblings.indexOf(child) - 1];
  const ownComma = commaAfter(text, child);
  const before = text.slice(0, child.offset).trimEnd();
  // Joining lines after a line comment would pull what follows into it.
  const afterComment = before.length > (previous ? endOf(previous) : parent.offset) + 1;
  const start = afterComment ? child.offset : before.length;

  if (ownComma !== undefined) {
    const rest = splice(text, ownComma, ownComma + 1);
    if (previous || startsLine(text, child.offset)) return splice(rest, start, endOf(child));
    return rest.slice(0, child.offset) + rest.slice(endOf(child)).replace(/^ +/, "");
  }
  const rest = splice(text, start, endOf(child));
  if (!previous) return afterComment ? rest : rest.slice(0, start) + rest.slice(start).replace(/^\s+(?=[\]}])/, "");
  const comma = commaAfter(text, previous);
  return comma === undefined ? rest : splice(rest, comma, comma + 1);
}

/** A JSON or YAML value and its place in the text. A property has two children: its key and its value. */
export interface TextNode {
  type: "object" | "array" | "property" | "string" | "number" | "boolean" | "null";
  offset: number;
  length: number;
  value?: unknown;
  children?: TextNode[];
  /** Laid out by YAML's indentation, not by brackets. */
  block?: boolean;
  /** A YAML alias: its children are written elsewhere. */
  alias?: boolean;
}

export interface SyntaxProblem {
  line: number;
  column: number;
  message: string;
  /** A comment or a trailing comma: Claude Code skips the file, but its meaning is clear and it can be edited. */
  tolerable: boolean;
}

export interface ParsedText {
  /** As much as could be read; undefined if there is no value at all. */
  root: TextNode | undefined;
  problem?: SyntaxProblem;
}

export type Path = readonly (string | number)[];

export const endOf = (node: TextNode): number => node.offset + node.length;

/** Of two equal keys the last one counts, as it does in Claude Code. */
export function propertyOf(node: TextNode | undefined, key: string): TextNode | undefined {
  return node?.type === "object" ? node.children?.findLast((child) => child.children?.[0]?.value === key) : undefined;
}

export function nodeAt(root: TextNode | undefined, path: Path): TextNode | undefined {
  return path.reduce(
    (node, step) => (typeof step === "string" ? propertyOf(node, step)?.children?.[1] : itemsOf(node)[step]),
    root,
  );
}

export function itemsOf(node: TextNode | undefined): TextNode[] {
  return node?.type === "array" ? (node.children ?? []) : [];
}

export function membersOf(node: TextNode | undefined): Map<string, TextNode> {
  const members = new Map<string, TextNode>();
  for (const property of node?.type === "object" ? (node.children ?? []) : []) {
    const [key, value] = property.children ?? [];
    if (key && value) members.set(String(key.value), value);
  }
  return members;
}

export function objectOf(node: TextNode | undefined): Record<string, unknown> {
  return Object.fromEntries([...membersOf(node)].map(([key, value]) => [key, valueOf(value)]));
}

export function valueOf(node: TextNode): unknown {
  if (node.type === "object") return objectOf(node);
  return node.type === "array" ? itemsOf(node).map(valueOf) : node.value;
}

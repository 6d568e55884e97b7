import type { Span } from "@/lib/shell/parse";

export type { Span };

/** What Python and JavaScript have in common. Each kind's comment gives its `text`, then its `parts`. */
export type Kind =
  | "name" // A variable
  | "key" // The name after a dot or before a colon
  | "number"
  | "string" // As written between the quotes; the expressions filled in. A regular expression counts as one
  | "field" // The key, if it is fixed; the object and the key
  | "call" // The callee's dotted name; the callee and the arguments
  | "list"
  | "object" // Its entries
  | "entry" // The key; the key and the value
  | "assignment" // The target and the value
  | "equality" // Both sides of `==` or `!=`
  | "either" // Both sides of `or`, `||` or `??`
  | "choice" // The condition and its two values
  | "import" // The module; the names that Python takes from it
  | "statement" // An expression or a declaration that stands by itself
  | "return"
  | "raise"
  | "function" // Its name
  | "branch" // Code that may not run. "else" if it runs when nothing else did
  | "try" // The body, then Python's handlers
  | "handler" // What it catches; its statements
  | "other";

export interface Node extends Span {
  kind: Kind;
  text: string;
  parts: Node[];
  parent?: Node;
}

export interface Parsed {
  root: Node;
  comments: Span[];
}

export function makeNode(kind: Kind, { start, end }: Span, parts: Node[] = [], text = ""): Node {
  const node: Node = { kind, start, end, text, parts };
  for (const part of parts) part.parent = node;
  return node;
}

/** As in `sys.stdin.read` or `sys.argv.1`. What `require("fs")` returns is called `fs`. */
export function dottedName(node: Node | undefined): string {
  if (node?.kind === "field") return `${dottedName(node.parts[0])}.${node.text}`;
  if (node?.kind === "call") return node.text === "require" ? (node.parts[1]?.text ?? "") : `${node.text}()`;
  return node?.kind === "name" ? node.text : "";
}

const fixedText = ({ kind, text, parts }: Node): string =>
  ["key", "string", "number"].includes(kind) && parts.length === 0 ? text : "";

export const makeField = (span: Span, object: Node, key: Node): Node =>
  makeNode("field", span, [object, key], fixedText(key));

export const makeEntry = (key: Node, value: Node): Node =>
  makeNode("entry", { start: key.start, end: value.end }, [key, value], fixedText(key));

export const makeCall = (span: Span, parts: Node[]): Node => makeNode("call", span, parts, dottedName(parts[0]));

/** A key or a string without its quotes. */
export function textSpan({ kind, start, end, text }: Node, script: string): Span {
  const from =
    kind === "string" ? start + script.slice(start, end).lastIndexOf(text, end - start - text.length - 1) : start;
  return { start: from, end: from + text.length };
}

/** The node and all below it, in the order of the text. */
export function nodesIn(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const part of node.parts) nodesIn(part, found);
  return found;
}

/** The nodes of these kinds that hold this one, innermost first. */
export function around({ parent }: Node, ...kinds: Kind[]): Node[] {
  const found: Node[] = [];
  for (let node = parent; node; node = node.parent) if (kinds.includes(node.kind)) found.push(node);
  return found;
}

export const holds = ({ start, end }: Span, offset: number): boolean => start <= offset && offset < end;

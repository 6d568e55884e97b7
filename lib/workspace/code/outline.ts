import { Kept } from "@/lib/machine/kept";
import { parseJavaScript } from "./javascript";
import type { Language } from "./language";
import { parsePython } from "./python";
import { dottedName, nodesIn, type Kind, type Node, type Parsed, type Span } from "./tree";

/** Longer scripts are bundles, which would hold up every keystroke. */
export const LONGEST_OUTLINED = 300_000;

export interface Exit extends Span {
  node: Node;
  /** What it is given, or each value of a choice. */
  statuses: Node[];
}

/** A Python or JavaScript script in flat lists, placed to the character so that a fix can edit it. */
export interface ScriptOutline {
  /** False for another language, and for a script too long or too deeply nested. Its lists are empty. */
  isRead: boolean;
  nodes: Node[];
  /** With strings that stand by themselves, as Python's docstrings do. */
  comments: Span[];
  strings: Node[];
  calls: Node[];
  assignments: Node[];
  /** The `text` of each is the module, as written. */
  imports: Node[];
  exits: Exit[];
}

const EXIT_CALL = /^((sys|process|Deno)\.)?exit$|^(os\._exit|quit|SystemExit)$/;
const IMPORT_CALL = /^(require|require\.resolve|import|__import__|(importlib\.)?import_module)$/;

function parse(language: Language, text: string): Parsed | undefined {
  if (text.length > LONGEST_OUTLINED) return undefined;
  try {
    if (language === "python") return parsePython(text);
    return language === "javascript" ? parseJavaScript(text) : undefined;
  } catch (error) {
    // The stack ran out. Firefox has its own name for that.
    if (error instanceof RangeError || (error instanceof Error && error.name === "InternalError")) return undefined;
    throw error;
  }
}

export const valuesOf = (node: Node): Node[] =>
  node.kind === "choice" ? node.parts.slice(1).flatMap(valuesOf) : [node];

function exitAt(node: Node): Exit[] {
  const { kind, text, start, end, parts } = node;
  const exits =
    kind === "call" ? EXIT_CALL.test(text) : kind === "assignment" && dottedName(parts[0]) === "process.exitCode";
  return exits ? [{ start, end, node, statuses: parts.slice(1, 2).flatMap(valuesOf) }] : [];
}

function importAt(node: Node): Node[] {
  if (node.kind === "import") return [node];
  const module = node.kind === "call" && IMPORT_CALL.test(node.text) ? node.parts[1] : undefined;
  return module?.kind === "string" && module.parts.length === 0 ? [module] : [];
}

const standsAlone = ({ parent, parts }: Node): boolean =>
  parent?.kind === "statement" && parent.parts.length === 1 && parts.length === 0;

/** Import, Export and each check for problems ask about the same scripts many times. */
const kept = new Kept<ScriptOutline>(LONGEST_OUTLINED);

/** Callers must not change it. */
export function outlineScript(language: Language, text: string): ScriptOutline {
  const key = `${language} ${text}`;
  return kept.get(key) ?? kept.set(key, outlineAnew(language, text), key.length);
}

function outlineAnew(language: Language, text: string): ScriptOutline {
  const parsed = parse(language, text);
  const nodes = parsed ? nodesIn(parsed.root) : [];
  const all = (kind: Kind): Node[] => nodes.filter((node) => node.kind === kind);
  const strings = all("string");
  return {
    isRead: parsed !== undefined,
    nodes,
    comments: [...(parsed?.comments ?? []), ...strings.filter(standsAlone)],
    strings: strings.filter((string) => !standsAlone(string)),
    calls: all("call"),
    assignments: all("assignment"),
    imports: nodes.flatMap(importAt),
    exits: nodes.flatMap(exitAt),
  };
}

/** The text with spaces in place of these spans, so that offsets and lines still agree. */
export function blanked(text: string, spans: Span[]): string {
  let position = 0;
  const pieces = spans
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end }) => {
      const [from, to] = [Math.max(start, position), Math.max(end, position)];
      const piece = text.slice(position, from) + text.slice(from, to).replace(/[^\r\n]/g, " ");
      position = to;
      return piece;
    });
  return pieces.join("") + text.slice(position);
}

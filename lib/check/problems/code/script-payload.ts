import type { ScriptOutline } from "@/lib/workspace/code/outline";
import { around, dottedName, textSpan, type Node, type Span } from "@/lib/workspace/code/tree";
import type { Source } from "./source";

/** A read of a payload field. Its span is the path's last name. */
export interface FieldRead extends Span {
  path: string[];
  /** Reads that stand in for each other, as in `.a // .b`, share this. */
  group: unknown;
}

export interface PayloadReads {
  /** Variables that hold the whole payload, and where each is set. */
  holders: Map<string, Span>;
  fields: FieldRead[];
  /** Variables that hold text which Claude or the user wrote. */
  tainted: Set<string>;
}

export const FREE_TEXT =
  /\b(tool_input|tool_response|prompt|message|last_assistant_message|file_path|cwd|transcript_path|task_subject)\b/;
const STDIN = /^((sys|process|Bun|Deno)\.)?stdin\b/;
const PARSE = /^(json\.loads?|JSON\.parse)$/;

/** Stdin itself, or whatever is read from it and then trimmed or decoded. */
function isStdin(node: Node | undefined): boolean {
  if (!node || !["name", "field", "call", "either"].includes(node.kind)) return false;
  const [head, argument] = node.parts;
  const opens = node.kind === "call" && /\b(open|readFileSync|Response)$/.test(node.text);
  if (opens) return /^(0|\/dev\/stdin)$/.test(argument?.text ?? "") || isStdin(argument);
  return STDIN.test(dottedName(node)) || isStdin(head);
}

/** The calls that use up stdin. */
export const stdinReads = ({ calls }: ScriptOutline): Node[] =>
  calls.filter((call) => {
    const [, argument] = call.parts;
    if (call.text === "json.load") return isStdin(argument);
    return (/\breadFileSync$/.test(call.text) || (call.text === "sys.stdin.read" && !argument)) && isStdin(call);
  });

/** The calls whose result is the payload. */
function parsesOf({ calls, nodes }: ScriptOutline): Set<Node> {
  const parses = calls.filter(({ text }) => PARSE.test(text));
  // The only JSON that a script parses, if it reads stdin at all, is the payload.
  const isOnly = parses.length === 1 && parses[0]?.parts[1]?.kind === "name" && nodes.some(isStdin);
  return new Set([
    ...parses.filter(({ parts }) => isOnly || isStdin(parts[1])),
    ...calls.filter(({ text }) => text === "Bun.stdin.json"),
  ]);
}

/** The object and the key, if this looks up a fixed key: `a["b"]`, JavaScript's `a.b` or Python's `a.get("b")`. */
export function lookupAt(node: Node | undefined, { language }: Source): [object: Node, key: Node] | undefined {
  if (!node) return undefined;
  const [head, key] = node.parts;
  const isGet = language === "python" && node.kind === "call" && head?.kind === "field" && head.text === "get";
  const isMethod = node.parent?.kind === "call" && node.parent.parts[0] === node;
  const object = isGet ? head.parts[0] : node.kind === "field" && !isMethod ? head : undefined;
  const isFixed = key?.kind === "string" || (key?.kind === "key" && language === "javascript");
  return object && isFixed && /^\w+$/.test(key.text) ? [object, key] : undefined;
}

export function scriptReads(source: Source): PayloadReads {
  const { script, bare, text, lineAt } = source;
  const parses = parsesOf(script);
  const holders = new Map<string, Span>();
  const tainted = new Set<string>();
  const added = new Set<string>();
  for (const assignment of script.assignments) {
    const [target, value] = assignment.parts;
    if (target?.kind === "field") added.add(target.text);
    if (target?.kind !== "name" || !value || value.kind === "function") continue;
    if (parses.has(value)) holders.set(target.text, around(assignment, "statement")[0] ?? assignment);
    const written = bare.slice(value.start, value.end);
    if (FREE_TEXT.test(written) && !/quote\(|stringify\(|dumps\(/.test(written)) tainted.add(target.text);
  }
  const isPayload = (node: Node): boolean => parses.has(node) || (node.kind === "name" && holders.has(node.text));

  const fields = script.nodes.flatMap((node): FieldRead[] => {
    const [target, value] = node.parts;
    if (node.kind === "assignment" && target?.kind === "object" && value && isPayload(value))
      return target.parts.flatMap((entry) => {
        const key = entry.kind === "entry" && entry.text !== "" && entry.parts[0];
        return key ? [{ ...textSpan(key, text), path: [key.text], group: key }] : [];
      });
    const [object, key] = lookupAt(node, source) ?? [];
    if (!object || !key) return [];
    const [outer = object, outerKey] = lookupAt(object, source) ?? [];
    const path = [...(outerKey ? [outerKey.text] : []), key.text];
    if (!isPayload(outer) || added.has(path[0] ?? "")) return [];
    return [{ ...textSpan(key, text), path, group: lineAt((around(node, "either").at(-1) ?? node).start) }];
  });
  return { holders, tainted, fields: fields.sort((a, b) => a.start - b.start) };
}

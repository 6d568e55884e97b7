import { textOf } from "@/lib/claude/protocol/json";
import { currentToolName } from "@/lib/claude/protocol/matcher";

/** `Tool` or `Tool(content)`, as written in `permissions` and in a hook's `if`. */
export interface ToolPattern {
  tool: string;
  /** Absent when the rule covers every call of the tool. */
  content?: string;
}

/** Undefined when the brackets do not close at the end. */
export function parseRule(text: string): ToolPattern | undefined {
  const open = text.indexOf("(");
  if (open === -1) return text === "" || text.includes(")") ? undefined : { tool: currentToolName(text) };
  if (open === 0 || !text.endsWith(")")) return undefined;
  const content = text.slice(open + 1, -1).replace(/\\([()])/g, "$1");
  return { tool: currentToolName(text.slice(0, open)), ...(content !== "*" && { content }) };
}

/** The rules in a frontmatter key such as `allowed-tools`, which is a list or one text. */
export function listedRules(value: unknown): (ToolPattern & { text: string })[] {
  const listed = [value].flat().map(textOf).join(" ");
  return (listed.match(/[\w*-]+(\([^)]*\))?/g) ?? []).flatMap((text) => {
    const rule = parseRule(text);
    return rule ? [{ ...rule, text }] : [];
  });
}

/** Matches a whole text against a pattern whose only special character is `*`. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, position);
    if (found === -1) return false;
    position = found + piece.length;
  }
  return text.length - position >= last.length && text.endsWith(last);
}

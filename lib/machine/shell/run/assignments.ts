import { ShellError } from "../control";
import { quote } from "@/lib/shell/escapes";
import { expandText, expandWords } from "../expand/words";
import { assign, follow, keyOf, writable } from "../parameters";
import type { Shell } from "../shell";
import { after, gather, type Soon } from "../soon";
import type { ArrayItem, Assignment } from "@/lib/shell/syntax/ast";

export interface ExpandedItem {
  subscript?: string;
  append: boolean;
  text: string;
}

interface ExpandedAssignment extends ExpandedItem {
  name: string;
  items?: ExpandedItem[];
}

function expandItem(shell: Shell, { index, append, value }: ArrayItem): Soon<ExpandedItem> {
  return after(expandText(shell, value, "assignment"), (text) =>
    after(index && expandText(shell, index), (subscript) => ({ subscript, append, text })),
  );
}

export function expandItems(shell: Shell, items: ArrayItem[]): Soon<ExpandedItem[]> {
  return gather(items, (item, expanded: ExpandedItem[]) => {
    if (item.index) return after(expandItem(shell, item), (one) => expanded.push(one));
    return after(expandWords(shell, [item.value]), (texts) => {
      for (const text of texts) expanded.push({ append: false, text });
    });
  });
}

export function expandAssignment(shell: Shell, assignment: Assignment): Soon<ExpandedAssignment> {
  const { name } = assignment;
  return after(assignment.items && expandItems(shell, assignment.items), (items) =>
    after(expandItem(shell, assignment), ({ subscript, append, text }) => ({ name, subscript, append, text, items })),
  );
}

/** Up to and including the `=`. */
export function targetText({ name, subscript, append }: ExpandedAssignment): string {
  return `${name}${subscript === undefined ? "" : `[${subscript}]`}${append ? "+" : ""}=`;
}

export function tracedAssignment(shell: Shell, assignment: ExpandedAssignment): string {
  const shown = ({ text }: ExpandedItem): string => (shell.bash && text ? quote(text, "ifNeeded") : text);
  return targetText(assignment) + (assignment.items ? `(${assignment.items.map(shown).join(" ")})` : shown(assignment));
}

function assignItems(shell: Shell, name: string, items: ExpandedItem[], append: boolean): void {
  const variable = writable(shell, name);
  if (variable.flags.includes("A")) {
    if (!append || !variable.value) variable.value = new Map();
    const paired = items[0]?.subscript === undefined;
    for (const [index, { subscript, text, append }] of items.entries()) {
      if (paired && index % 2 === 0) assign(shell, { name, key: text }, items[index + 1]?.text ?? "");
      else if (subscript !== undefined) assign(shell, { name, key: subscript }, text, append);
      else if (!paired) shell.complain(`${name}: ${text}: must use subscript when assigning associative array`);
    }
    return;
  }
  const before = append ? (variable.value ?? []) : [];
  const array = typeof before === "string" ? [before] : (before as string[]);
  variable.value = array;
  let next = array.length;
  for (const { subscript, text, append } of items) {
    const key = subscript === undefined ? next : Number(keyOf(shell, name, subscript));
    assign(shell, { name, key }, text, append);
    next = key + 1;
  }
}

export function applyAssignment(shell: Shell, { name, subscript, append, text, items }: ExpandedAssignment): void {
  if (!items)
    return assign(
      shell,
      { name, key: subscript === undefined ? undefined : keyOf(shell, name, subscript) },
      text,
      append,
    );
  if (subscript !== undefined)
    throw new ShellError(`${name}[${subscript}]: cannot assign list to array member`, "line");
  assignItems(shell, follow(shell, name).name, items, append);
}

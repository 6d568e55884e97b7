import type { Condition } from "./rule";

/** Splits at commas, but not inside a glob's braces or brackets, or after a backslash. */
export function splitList(text: string): string[] {
  const items = [""];
  let depth = 0;
  for (const [part] of text.matchAll(/\\.|\[[^\]]{1,80}\]|./gs)) {
    if (part === "{") depth++;
    if (part === "}" && depth > 0) depth--;
    if (part === "," && depth === 0) items.push("");
    else items[items.length - 1] += part;
  }
  return items.length === 1 ? items : items.map((item) => item.trim()).filter(Boolean);
}

/** A plain text may well hold a comma, so there a list has to be asked for. */
export const mayBeOneText = ({ test }: Condition): boolean => test === "is" || test === "contains";

/** The values of which any one will do. */
export function valuesOf(condition: Condition): string[] {
  const { test, value, list } = condition;
  if (test === "regex" || (mayBeOneText(condition) && !list)) return [value];
  const items = splitList(value);
  return items.length > 0 ? items : [""];
}

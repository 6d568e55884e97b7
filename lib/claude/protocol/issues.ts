import type * as z from "zod/mini";
import { isJsonObject, jsonType, own } from "./json";

export type Issue = z.core.$ZodIssue;

export function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce<unknown>((value, step) => {
    if (Array.isArray(value)) return /^\d+$/.test(String(step)) ? value[Number(step)] : undefined;
    return isJsonObject(value) ? own(value, String(step)) : undefined;
  }, root);
}

export function aOrAn(type: string): string {
  const noun = own({ array: "list", record: "object" }, type) ?? type;
  if (noun === "null") return noun;
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}

/** Says what is wrong with one value, as in "`timeout` must be a number, not a string". */
export function describeIssue(issue: Issue, root: unknown): string {
  const name = `\`${issue.path.join(".")}\``;
  const value = valueAt(root, issue.path);
  if (value === undefined) return `${name} is missing`;
  switch (issue.code) {
    case "invalid_type":
      if (issue.expected === "int") return `${name} must be a whole number`;
      return `${name} must be ${aOrAn(issue.expected)}, not ${aOrAn(jsonType(value))}`;
    case "invalid_value":
      return `${name} must be ${issue.values.map((each) => `\`${String(each)}\``).join(" or ")}`;
    case "too_small":
      return `${name} must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
    case "too_big":
      return `${name} must be at most ${issue.maximum}`;
    case "invalid_format":
      return `${name} is not a valid ${issue.format.toUpperCase()}`;
    default:
      return `${name} has a value that Claude Code does not know`;
  }
}

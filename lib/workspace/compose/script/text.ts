import type { Asked, Constant, PlannedCheck } from "./plan";

type Part = string | false | undefined;

/** Joins the parts that are there. */
export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join("\n");
}

export function paragraphs(...parts: Part[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function indent(text: string, by: string): string {
  return text
    .split("\n")
    .map((line) => line && by + line)
    .join("\n");
}

/** A string literal that jq, Python and JavaScript all accept. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(/[\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16)}`);
}

export function isIdentifier(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text);
}

export function declarations(constants: Constant[], comment: string, declare: (constant: Constant) => string): string {
  return lines(...constants.flatMap((constant) => [constant.note && `${comment} ${constant.note}`, declare(constant)]));
}

/** For Python and JavaScript. */
export function argumentsFor({ call, given }: Asked): string {
  return [...(call === "variable" ? [] : ["payload"]), ...given.map(quoted)].join(", ");
}

/** In brackets if there are several. */
export function anyOf(calls: string[], or: string): string {
  return calls.length > 1 ? `(${calls.join(` ${or} `)})` : calls.join("");
}

/** The whole condition, with each further check on a line of its own. */
export function joinChecks(
  groups: PlannedCheck[][],
  [and, or]: [string, string],
  render: (check: PlannedCheck) => string,
): string {
  const alternatives = groups.map((group) => {
    const checks = group.map(render);
    return groups.length > 1 && checks.length > 1 ? `(${checks.join(`\n ${and} `)})` : checks.join(`\n${and} `);
  });
  return alternatives.join(`\n${or} `);
}

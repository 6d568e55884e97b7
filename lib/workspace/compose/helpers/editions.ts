import editions from "./editions.json" with { type: "json" };

/** One text that a helper has had. Links name it by its id, so none may ever change or go. */
export interface Edition {
  name: string;
  /** The start of the text's SHA-256. */
  id: string;
  text: string;
}

/** Oldest first. `write.ts` adds to it. */
export const EDITIONS: Edition[] = editions;

export function helperText(name: string): string {
  const edition = EDITIONS.findLast((each) => each.name === name);
  if (!edition) throw new Error(`There is no helper named ${name}.`);
  return edition.text;
}

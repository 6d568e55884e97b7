import type { Language, Rule } from "../rule";
import { inForce } from "../unfinished";
import { bashScript } from "./bash";
import { nodeScript } from "./node";
import { pythonScript } from "./python";

export const EXTENSIONS: Record<Language, string> = { bash: "sh", python: "py", uv: "py", node: "mjs" };

const WRITERS: Record<Language, (rule: Rule) => string> = {
  bash: bashScript,
  python: pythonScript,
  uv: pythonScript,
  node: nodeScript,
};

/** The same rule always gives the same text, which is how an edit by hand is noticed. */
export function generateScript(rule: Rule): string {
  return `${WRITERS[rule.language](inForce(rule))}\n`;
}

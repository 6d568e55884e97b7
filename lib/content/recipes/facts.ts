import type { Recipe } from "./recipe";
import { completeValues } from "./values";

export function eventsOf(recipe: Recipe): string[] {
  return recipe.hooks(completeValues(recipe)).map(({ event }) => event);
}

/** The script's language, or the handler's type where there is no script. */
export function kindOf(recipe: Recipe): string {
  const [script] = recipe.scripts;
  if (script) return script.endsWith(".sh") ? "Bash script" : script.endsWith(".py") ? "Python script" : "Node script";
  const type = recipe.hooks(completeValues(recipe))[0]?.handler.type;
  return type === "http" ? "HTTP hook" : type === "agent" ? "Agent hook" : "Prompt hook";
}

/** What "Stress this hook" can show going wrong, by the id of its row. */
export function stressGapsOf(recipe: Recipe): Record<string, string> {
  const failsClosed = recipe.hooks(completeValues(recipe)).some(({ handler }) => handler.onFailure === "block");
  const withoutJq = failsClosed
    ? "Without `jq` it cannot judge, so it blocks everything that it watches until you install it, and says so."
    : "Without `jq` it fails, and Claude Code carries on as if it were not there.";
  return { ...recipe.stressGaps, ...(recipe.needs.includes("jq") && { "without-jq": withoutJq }) };
}

export function plainText(text: string): string {
  return text.replaceAll("`", "");
}

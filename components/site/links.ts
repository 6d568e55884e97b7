import type { Recipe, Values } from "@/lib/content/recipes/recipe";
import { publicPath } from "@/lib/sandbox/public-path";
import type { Workspace } from "@/lib/workspace/format";
import type { LinkIntent } from "@/lib/workspace/link";

/** Values travel in the fragment, which no server sees. */
export function recipeHref({ name }: Recipe, values: Values = {}): string {
  const fragment = new URLSearchParams(values).toString();
  return publicPath(`recipes/${name}/${fragment && `#${fragment}`}`);
}

export function valuesInFragment(fragment: string): Values {
  return Object.fromEntries(new URLSearchParams(fragment.slice(1)));
}

export async function goToPlayground(workspace: Workspace, intent: LinkIntent): Promise<void> {
  const { encodeLink } = await import("@/lib/workspace/link");
  location.assign(publicPath(`#${await encodeLink(workspace, intent)}`));
}

import type { Sources } from "@/lib/content/recipes/recipe";
import { publicPath } from "@/lib/sandbox/public-path";

export async function fetchSources(): Promise<Sources> {
  return (await fetch(publicPath("recipes/scripts.json"))).json();
}

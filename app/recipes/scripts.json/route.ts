import { readSources } from "@/lib/content/recipes/sources";

export const dynamic = "force-static";

/** The Cmd-K box fetches the scripts from here when a recipe is added. */
export function GET(): Response {
  return Response.json(readSources());
}

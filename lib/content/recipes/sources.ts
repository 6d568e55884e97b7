import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Sources } from "./recipe";

/** For the build and for tests: the browser is handed the texts. */
export function readSources(only?: string[]): Sources {
  const folder = join(process.cwd(), "lib/content/recipes/scripts");
  const names = only ?? readdirSync(folder);
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

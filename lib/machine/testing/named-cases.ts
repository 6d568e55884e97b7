import { readFileSync } from "node:fs";

/** Reads a file in which `=== name` starts each case, as pairs of a name and the lines under it. */
export function namedCases(file: URL): [string, string][] {
  const [, ...cases] = readFileSync(file, "utf8").split(/^=== /m);
  return cases.map((text) => text.split(/\n(.*)/s, 2));
}

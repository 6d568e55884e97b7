import { posix } from "node:path";

function nearest(folder: string, tests: string[]): string[] {
  if (folder === ".") return [];
  const here = tests.filter((test) => posix.dirname(test) === folder);
  return here.length > 0 ? here : nearest(posix.dirname(folder), tests);
}

/** A changed test stands for itself. Any other file stands for the tests in the nearest folder that has some. */
export function testsBeside(changed: string[], tests: string[]): string[] {
  const found = changed.flatMap((file) => (tests.includes(file) ? [file] : nearest(posix.dirname(file), tests)));
  return [...new Set(found)];
}

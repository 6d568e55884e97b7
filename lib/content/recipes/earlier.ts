import { baseName, stemOf } from "@/lib/machine/paths";

/** What only the scripts from before the shared helpers hold, by recipe. */
const SIGNS = new Map([
  ["block-destructive-commands", "split_commands"],
  ["protect-files", "split_commands"],
  ["protect-main", "split_commands"],
  ["read-only-sql", "split_commands"],
  ["stay-in-worktree", "split_commands"],
  ["prefer-ripgrep", "shlex.shlex("],
  ["npm-to-pnpm", "${TEXT.source}|${NPM.source}"],
]);

/** The recipe that a script is an earlier form of. A numbered copy counts. */
export function earlierRecipeOf(path: string, text: string): string | undefined {
  const name = stemOf(baseName(path)).replace(/[-_]\d+$/, "");
  const sign = SIGNS.get(name);
  return sign !== undefined && text.includes(sign) ? name : undefined;
}

import { escapeRegExp } from "@/lib/shell/escape-regexp";
import { compilePosixRegex, type Regex } from "../regex";

/** fnmatch. With `folders`, as in .gitignore, only `**` crosses a slash. */
export function wildcard(glob: string, { ignoreCase = false, folders = false } = {}): Regex {
  const any = folders ? "[^/]" : ".";
  const source = glob.replace(/(?<=^|\/)\*\*(?:\/|$)|\[[!^]?\]?(?:\[:\w+:\]|[^\]])*\]|\\?[^]/gu, (token) => {
    if (token === "**/") return folders ? "(.*/)?" : ".*/";
    if (token === "**") return ".*";
    if (token === "*") return `${any}*`;
    if (token === "?") return any;
    if (/^\[.+\]$/s.test(token)) return token.replace(/^\[!/, "[^");
    return escapeRegExp(token.replace(/^\\(?=.)/s, ""));
  });
  return compilePosixRegex(source, { extended: true, ignoreCase, between: ["start", "end"] });
}

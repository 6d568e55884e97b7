import type { CommandWord } from "@/lib/claude/settings/command-words";
import type { HookEntry } from "@/lib/claude/settings/entries";
import { pathOfWord, scriptPaths, type PathRoots } from "@/lib/claude/settings/scripts";
import { machinePath } from "@/lib/machine/paths";
import { rewriteHandler, type Spelling } from "./rewrite-words";

type Handler = HookEntry["handler"];

const isRooted = ({ value, exact }: CommandWord): boolean =>
  /^(\$\{\w+\}|~)?[\\/]/.test(value) || (!exact && value.startsWith("$"));

function fromItsRoot(path: string): Spelling {
  if (path.startsWith("/")) return { root: "", rest: path };
  return path.startsWith("~/")
    ? { root: "HOME", rest: path.slice(1) }
    : { root: "CLAUDE_PROJECT_DIR", rest: `/${path}` };
}

/** Points the words that name a moved file or folder at its new place, from the same root where that still holds it. */
export function followMove(handler: Handler, roots: PathRoots, pathAfter: (path: string) => string): Handler {
  const absolute = (path: string): string => machinePath(path, roots.projectDir);
  const scripts = scriptPaths(handler, roots);
  let folder = "${CLAUDE_PROJECT_DIR}";
  let isAfterCd = false;

  return rewriteHandler(handler, (word) => {
    const { value, role, exact } = word;
    const [base, isFolder] = [folder, isAfterCd];
    const full = isRooted(word) || /^\$\{\w+\}$|^~$/.test(value) ? value : `${base}/${value}`;
    if (isFolder) folder = full;
    isAfterCd = role === "program" && value === "cd";

    const path = pathOfWord(full, roots, exact);
    if (path === undefined || pathAfter(path) === path || role === "printed") return undefined;
    // A bare program is looked up in PATH, and a bare argument such as `test` need not be a file.
    const looksLikePath = (role === "program" ? /[\\/]/ : /[\\/.]/).test(value);
    if (!looksLikePath && !isFolder && (role === "program" || !scripts.includes(path))) return undefined;

    const target = absolute(pathAfter(path));
    if (value.startsWith("/")) return { root: "", rest: target };
    const [prefix = base, root = ""] = (full === value && /^(?:\$\{(\w+)\}|~)/.exec(value)) || [];
    const oldStart = pathOfWord(`${prefix}/.`, roots);
    const start = oldStart === undefined ? undefined : absolute(pathAfter(oldStart));
    if (start === undefined || !target.startsWith(`${start}/`)) return fromItsRoot(pathAfter(path));
    const rest = target.slice(start.length);
    if (full === value) return { root, rest: root ? rest : `~${rest}` };
    const needsDot = value.startsWith("./") || /^\/[-~$]/.test(rest) || (role === "program" && !rest.includes("/", 1));
    return { root: "", rest: needsDot ? `.${rest}` : rest.slice(1) };
  });
}

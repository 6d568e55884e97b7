import { listHooks } from "@/lib/claude/settings/entries";
import { own } from "@/lib/claude/protocol/json";
import { pathRootsOf, scriptsOf, type PathRoots } from "@/lib/claude/settings/scripts";
import { languageOf } from "@/lib/workspace/code/language";
import { unmetNeeds } from "@/lib/workspace/code/needs";
import { outlineScript } from "@/lib/workspace/code/outline";
import type { Workspace } from "@/lib/workspace/format";
import { baseName, folderOf } from "@/lib/machine/paths";
import { isWorkspacePath } from "@/lib/workspace/paths";
import { PASTED, scriptNameFor } from "./classify";
import type { TextFile } from "./text-files";

const HOOKS_FOLDER = ".claude/hooks/";

const LAUNCHERS: [RegExp, string][] = [
  [/\.py$/i, "python3 "],
  [/\.[cm]?js$/i, "node "],
  [/\.[cm]?ts$/i, "bun "],
  [/./, "bash "],
];

function missingBehind({ files }: Workspace, file: string, roots: PathRoots): string[] {
  const text = own(files, file)?.text;
  if (text === undefined) return [file];
  const language = languageOf(file, text);
  return unmetNeeds({ file, text, language, script: outlineScript(language, text) }, files, roots).map(
    ({ path }) => path,
  );
}

/** The scripts that hooks name and the workspace lacks, and the files that its scripts cannot do without. */
export function missingScripts(workspace: Workspace): string[] {
  const scripts = new Map(
    listHooks(workspace).flatMap((entry) =>
      scriptsOf(workspace, entry).map(({ path }) => [path, pathRootsOf(workspace, entry)]),
    ),
  );
  const missing = [...scripts].flatMap(([path, roots]) => missingBehind(workspace, path, roots));
  return [...new Set(missing.filter(isWorkspacePath))];
}

/** Gives each loose file the path at which a hook expects it. The others go beside those, or else into the hooks folder. */
export function placeLooseFiles(loose: TextFile[], wanted: string[]): TextFile[] {
  const expectedAt = ({ path, text }: TextFile): string[] => {
    if (path === PASTED) {
      // Among several, a script in a chat message mostly names itself in its first comment.
      const isOnly = wanted.length === 1 && loose.filter((file) => file.path === PASTED).length === 1;
      return isOnly
        ? wanted
        : wanted.filter((candidate) => text.slice(0, 300).includes(baseName(candidate))).slice(0, 1);
    }
    const exact = wanted.filter((candidate) => `/${candidate}`.endsWith(`/${path}`));
    return exact.length > 0 ? exact : wanted.filter((candidate) => baseName(candidate) === baseName(path));
  };
  const anchor = loose.find((file) => expectedAt(file).length > 0);
  const from = anchor ? folderOf(anchor.path) : (/^[^/]+\//.exec(loose[0]?.path ?? "")?.[0] ?? "");
  const to = anchor ? folderOf(expectedAt(anchor)[0] ?? "") : HOOKS_FOLDER;
  return loose.flatMap((file) => {
    const name =
      file.path === PASTED ? scriptNameFor(file.text) : file.path.slice(file.path.startsWith(from) ? from.length : 0);
    const paths = expectedAt(file);
    return (paths.length > 0 ? paths : [to + name]).map((path) => ({ ...file, path }));
  });
}

/** The command that runs a script of the project, wherever Claude has moved to. */
export function commandFor({ path, text, executable }: TextFile): string {
  const runsItself = text.startsWith("#!") && executable !== false;
  const launcher = runsItself ? "" : LAUNCHERS.find(([pattern]) => pattern.test(path))?.[1];
  return `${launcher}"$CLAUDE_PROJECT_DIR/${path.replace(/["$`\\]/g, "\\$&")}"`;
}

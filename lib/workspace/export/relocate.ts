import { pathOfWord, pluginRootOf, type PathRoots } from "@/lib/claude/settings/scripts";
import type { HookSource } from "@/lib/claude/settings/sources";
import { baseName, folderOf, isInside, normalisePath, parentFolder } from "@/lib/machine/paths";
import { slugOf } from "@/lib/workspace/paths";
import { rewriteHandler, rewriteWords, variableOf } from "@/lib/workspace/rewrite-words";
import { configFolder, scopeOf, targetFile, TARGETS, type Scope, type Target } from "./targets";

type Handler = Record<string, unknown>;

/** Where a file goes: `root` is the variable that `rest` hangs from, or empty for an absolute path. */
export interface Place {
  path: string;
  root: "" | "HOME" | "CLAUDE_PROJECT_DIR" | "CLAUDE_PLUGIN_ROOT";
  rest: string;
}

export interface Relocation {
  roots: PathRoots;
  /** The new place of each file that moves, by its workspace path. */
  moves: Map<string, Place>;
}

function placeAt(path: string, scope: Scope): Place {
  if (scope === "managed") return { path, root: "", rest: path };
  if (scope === "home") return { path, root: "HOME", rest: path.slice(1) };
  return { path, root: scope === "plugin" ? "CLAUDE_PLUGIN_ROOT" : "CLAUDE_PROJECT_DIR", rest: `/${path}` };
}

/** `CLAUDE_PLUGIN_ROOT` names a skill's own folder, so what lies there needs another name once the hooks leave it. */
function placeOfSkillFile(path: string, skillFolder: string, source: HookSource, target: Target): Place | undefined {
  if (target.layer !== "skill")
    return TARGETS[target.layer].scope === scopeOf(source) ? placeAt(path, scopeOf(source)) : undefined;
  const rest = path.slice(skillFolder.length);
  return { path: parentFolder(targetFile(target)) + rest, root: "CLAUDE_PLUGIN_ROOT", rest };
}

/** Files that belong with the source move to the target, and keep their layout so that they still find each other. */
export function planRelocation(files: string[], source: HookSource, target: Target, where: PathRoots): Relocation {
  const [from, to] = [scopeOf(source), TARGETS[target.layer].scope];
  const { pluginRoot } = source;
  const oldFolder =
    pluginRoot === undefined ? configFolder(from) : folderOf(normalisePath(`${pluginRoot || "."}/file`));
  const pluginFolder = pluginRoot !== undefined && to !== "plugin" ? `hooks/${slugOf(baseName(pluginRoot))}/` : "";
  const newFolder = configFolder(to, target.system) + pluginFolder;
  const roots = { projectDir: where.projectDir, otherHome: where.otherHome, pluginRoot: pluginRootOf(source) };
  const skillFolder = pluginRoot === undefined && source.file !== targetFile(target) ? roots.pluginRoot : undefined;

  function placeOf(path: string): Place | undefined {
    const isSkills = skillFolder !== undefined && isInside(path, skillFolder);
    const inSkill = isSkills ? placeOfSkillFile(path, skillFolder, source, target) : undefined;
    if (inSkill || oldFolder === newFolder) return inSkill;
    const isInProject = !/^~?\//.test(path);
    if (oldFolder === "" ? isInProject : path.startsWith(oldFolder))
      return placeAt(newFolder + path.slice(oldFolder.length), to);
    return from === "project" && isInProject ? placeAt(`${newFolder}hooks/${path}`, to) : undefined;
  }
  const moves = files.flatMap((path): [string, Place][] => {
    const place = placeOf(path);
    return place ? [[path, place]] : [];
  });
  return { roots, moves: new Map(moves) };
}

export function relocateHandler(handler: Handler, { roots, moves }: Relocation): Handler {
  return rewriteHandler(handler, ({ value, exact, role }) =>
    role === "printed" ? undefined : moves.get(pathOfWord(value, roots, exact) ?? ""),
  );
}

/** Rewrites a shell script's `$CLAUDE_PROJECT_DIR/...` paths to the helpers that move with it. */
export function relocateScript(path: string, text: string, { roots, moves }: Relocation): string {
  const loaded = [...moves].filter(([helper]) => helper !== path && text.includes(baseName(helper)));
  if (loaded.length === 0 || /\.(py|[cm]?[jt]s|json|md|txt)$/.test(path)) return text;
  return rewriteWords(text, ({ value, exact }) => {
    const named = /^(\$\{(CLAUDE_\w+|HOME)\}|~)\//.test(value) ? pathOfWord(value, roots, exact) : undefined;
    const [helper, place] = loaded.find(([from]) => from === named || folderOf(from) === `${named}/`) ?? [];
    if (!place || helper === named) return place;
    return { ...place, rest: folderOf(place.rest).slice(0, value.endsWith("/") ? undefined : -1) };
  });
}

const isRewritten = (text: string, { root, rest }: Place): boolean => text.includes(variableOf(root) + rest);

/** A moved helper that a script still looks for in its old place. */
export function strandedHelper(path: string, text: string, { roots, moves }: Relocation): string | undefined {
  const leavesPlugin = roots.pluginRoot !== undefined && text.includes("CLAUDE_PLUGIN_ROOT");
  return [...moves].find(([helper, place]) => {
    if (helper === path || !text.includes(baseName(helper)) || isRewritten(text, place)) return false;
    if (leavesPlugin) return place.root !== "CLAUDE_PLUGIN_ROOT";
    return text
      .split("\n")
      .some(
        (line) =>
          line.includes(".claude") &&
          line.includes(baseName(helper)) &&
          !(place.root && line.includes(variableOf(place.root))),
      );
  })?.[0];
}

import { textOf } from "@/lib/claude/protocol/json";
import { commandWords, normalisePlaceholders } from "@/lib/claude/settings/command-words";
import { pathOfWord, type PathRoots } from "@/lib/claude/settings/scripts";
import type { HookSource } from "@/lib/claude/settings/sources";
import { splice } from "@/lib/claude/settings/text/lines";
import { baseName, folderOf } from "@/lib/machine/paths";
import { slugOf } from "@/lib/workspace/paths";
import { configFolder, scopeOf, TARGETS, type Scope, type Target } from "./targets";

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

/** Files that belong with the source move to the target, and keep their layout so that they still find each other. */
export function planRelocation(files: string[], source: HookSource, target: Target, projectDir: string): Relocation {
  const [from, to] = [scopeOf(source), TARGETS[target.layer].scope];
  const oldFolder = source.pluginRoot === undefined ? configFolder(from) : `${source.pluginRoot}/`;
  const pluginFolder =
    source.pluginRoot !== undefined && to !== "plugin" ? `hooks/${slugOf(baseName(source.pluginRoot))}/` : "";
  const newFolder = configFolder(to, target.system) + pluginFolder;
  const moves = new Map<string, Place>();
  for (const path of oldFolder === newFolder ? [] : files) {
    if (path.startsWith(oldFolder)) moves.set(path, placeAt(newFolder + path.slice(oldFolder.length), to));
    else if (from === "project" && !/^[~/]/.test(path)) moves.set(path, placeAt(`${newFolder}hooks/${path}`, to));
  }
  const roots = { projectDir, pluginRoot: source.pluginRoot };
  return { roots, moves };
}

/** Placeholders still expand; everything else stays text. */
function doubleQuoted(word: string, powershell: boolean): string {
  const escaped = word.replace(/\$\{(HOME|CLAUDE_[A-Z_]+)\}|["$`\\]/g, (match, name?: string) => {
    if (name === "HOME") return "$HOME";
    if (name) return powershell ? `$env:${name}` : match;
    return powershell ? (match === "\\" ? match : `\`${match}`) : `\\${match}`;
  });
  return `"${escaped}"`;
}

const written = ({ root, rest }: Place): string => (root ? `\${${root}}${rest}` : rest);

export function relocateHandler(handler: Handler, { roots, moves }: Relocation): Handler {
  const { command, args, ...otherFields } = handler;
  if (typeof command !== "string") return handler;
  const placeOf = (word: string): Place | undefined => moves.get(pathOfWord(word, roots) ?? "");
  // Within a plugin a file may change its workspace path and yet be written the same way.
  const newPlace = (word: string): Place | undefined => {
    const place = placeOf(word);
    return place && written(place) !== word ? place : undefined;
  };

  if (!Array.isArray(args)) {
    const moved = commandWords(command).reduceRight((text, { value, start, end }) => {
      const place = newPlace(value);
      return place ? splice(text, start, end, doubleQuoted(written(place), handler.shell === "powershell")) : text;
    }, command);
    return { ...handler, command: moved };
  }

  const places = [command, ...args].map((word) => newPlace(normalisePlaceholders(textOf(word))));
  if (!places.some(Boolean)) return handler;
  const words = [command, ...args].map((word, index) => (places[index] ? written(places[index]) : textOf(word)));
  // Only a shell can find the home folder: Claude Code has no placeholder for it.
  if (places.some((place) => place?.root === "HOME")) {
    return {
      ...otherFields,
      command: words.map((word) => (/^[\w./-]+$/.test(word) ? word : doubleQuoted(word, false))).join(" "),
    };
  }
  return { ...handler, command: words[0], args: words.slice(1) };
}

const ROOTED_PATH = /(\$(?:CLAUDE_\w+|HOME\b)|\$\{(?:CLAUDE_\w+|HOME)(?::-[^}]{0,200})?\})("?)(\/[^\s"';|&)]*)/g;

/** Rewrites a shell script's `$CLAUDE_PROJECT_DIR/...` paths to the helpers that move with it. */
export function relocateScript(path: string, text: string, { roots, moves }: Relocation): string {
  if (moves.size === 0 || /\.(py|[cm]?[jt]s|json|md|txt)$/.test(path)) return text;
  const loaded = [...moves].filter(([helper]) => helper !== path && text.includes(baseName(helper)));
  return text.replace(ROOTED_PATH, (match, variable: string, quote: string, rest: string, offset: number) => {
    const named = pathOfWord(normalisePlaceholders(variable) + rest, roots);
    const [helper, place] = loaded.find(([from]) => from === named || folderOf(from) === `${named}/`) ?? [];
    if (!place) return match;
    const newRest = helper === named ? place.rest : folderOf(place.rest).slice(0, rest.endsWith("/") ? undefined : -1);
    if (normalisePlaceholders(variable) + rest === written({ ...place, rest: newRest })) return match;
    if (place.root) return `\${${place.root}}${quote}${newRest}`;
    // The managed folder on macOS has a space in its name.
    const unquoted = newRest.includes(" ") && !text.slice(text.lastIndexOf("\n", offset) + 1, offset).includes('"');
    return unquoted ? `"${newRest}"${quote}` : newRest + quote;
  });
}

/** A moved helper that a script still looks for in its old place. */
export function strandedHelper(path: string, text: string, { roots, moves }: Relocation): string | undefined {
  const leavesPlugin = roots.pluginRoot !== undefined && text.includes("CLAUDE_PLUGIN_ROOT");
  return [...moves].find(([helper, place]) => {
    if (helper === path || !text.includes(baseName(helper)) || text.includes(`${place.root}}${place.rest}`))
      return false;
    if (leavesPlugin) return place.root !== "CLAUDE_PLUGIN_ROOT";
    return text
      .split("\n")
      .some((line) => line.includes(".claude") && line.includes(baseName(helper)) && !line.includes(`{${place.root}}`));
  })?.[0];
}

import { shortened } from "@/lib/claude/one-line";
import { textOf } from "@/lib/claude/protocol/json";
import type { Setup } from "@/lib/claude/setup";
import { baseName, HOME, machinePath, normalisePath, parentFolder, workspacePath } from "@/lib/machine/paths";
import { commandWords, execWords, type CommandWord } from "./command-words";
import type { HookEntry } from "./entries";
import { hookSources, type HookSource } from "./sources";

/** A listed hook or, as `{ ref: { file }, handler }`, one that is switched off. */
export type HookInFile = Pick<HookEntry, "handler"> & { ref: { file: string } };

export interface ScriptLink {
  path: string;
  exists: boolean;
}

/** What the paths in a command are relative to. */
export interface PathRoots {
  projectDir: string;
  pluginRoot?: string;
  otherHome?: string;
}

const SCRIPT_EXTENSION = /\.(sh|bash|zsh|py|[cm]?[jt]s|rb|pl|ps1|jq|awk)$/i;
const INTERPRETER = /(^|\/)((ba|da|z)?sh|python[\d.]*|node|bun|tsx|source|\.)$/;

export const hasScriptExtension = (path: string): boolean => SCRIPT_EXTENSION.test(path);

/** To a skill outside any plugin, `CLAUDE_PLUGIN_ROOT` is its own folder. */
export function pluginRootOf({ file, layer, pluginRoot }: HookSource): string | undefined {
  return pluginRoot ?? (layer === "skill" ? parentFolder(file) : undefined);
}

export function pathRootsOf(setup: Setup, { ref, handler }: HookInFile): PathRoots {
  const { projectDir, otherHome } = setup.environment;
  const namesPlugin = JSON.stringify(handler).includes("CLAUDE_PLUGIN_ROOT");
  const source = namesPlugin ? hookSources(setup).find(({ file }) => file === ref.file) : undefined;
  return { projectDir, otherHome, pluginRoot: source && pluginRootOf(source) };
}

/**
 * The workspace path that a word would name, or undefined if it cannot be a path or depends on the run.
 * In an `exact` word, characters such as `$` and `*` are part of the name.
 */
export function pathOfWord(
  word: string,
  { projectDir, pluginRoot, otherHome }: PathRoots,
  exact = false,
): string | undefined {
  const roots = { CLAUDE_PROJECT_DIR: projectDir, PWD: projectDir, HOME, CLAUDE_PLUGIN_ROOT: pluginRoot };
  const [placeholder, name] = /^\$\{(\w+)\}/.exec(word) ?? [];
  const root = Object.entries(roots).find(([key]) => key === name)?.[1];
  const rest = word.slice(root === undefined ? 0 : placeholder?.length).replaceAll("\\", "/");
  if (rest === "" || /^[-$]|\n|:\/\//.test(rest) || (!exact && /[$*?{}|;"]/.test(rest))) return undefined;
  const absolute = root === undefined ? machinePath(rest, projectDir) : machinePath(root, projectDir) + rest;
  const path = workspacePath(normalisePath(absolute), projectDir);
  return otherHome && path.startsWith(`${otherHome}/`) ? `~${path.slice(otherHome.length)}` : path;
}

/** With `args` no shell is involved, and each string is one word. */
export function handlerWords({ command, args }: HookEntry["handler"]): CommandWord[] {
  if (typeof command !== "string") return [];
  return Array.isArray(args) ? execWords([command, ...args].map(textOf)) : commandWords(command);
}

export function scriptPaths(handler: HookEntry["handler"], roots: PathRoots): string[] {
  const words = handlerWords(handler);
  const paths = words.flatMap(({ value, role, exact }, index) => {
    if (role === "code") return scriptPaths({ command: value }, roots);
    if (role !== "program" && role !== "argument") return [];
    const isRun = role === "program" || INTERPRETER.test(words[index - 1]?.value ?? "");
    const path = pathOfWord(value, roots, exact && isRun);
    if (path === undefined || /(^|\/)(node_modules|\.?venv)\//.test(path)) return [];
    if (hasScriptExtension(path)) return isRun || !/\s/.test(value) || /^[$~./]/.test(value) ? [path] : [];
    return isRun && /^\S*\//.test(value) && !path.startsWith("/") ? [path] : [];
  });
  return [...new Set(paths)];
}

/** The scripts that a hook's command names, in order. */
export function scriptsOf(setup: Setup, entry: HookInFile): ScriptLink[] {
  return scriptPaths(entry.handler, pathRootsOf(setup, entry)).map((path) => ({
    path,
    exists: Object.hasOwn(setup.files, path),
  }));
}

const LABEL_LENGTH = 48;

/** A short name for a hook: its script's, or else the start of its command, URL, tool or prompt. */
export function hookLabel(setup: Setup, entry: HookInFile): string {
  const scripts = scriptsOf(setup, entry);
  const script = scripts.find(({ exists }) => exists) ?? scripts[0];
  if (script) return baseName(script.path).replace(SCRIPT_EXTENSION, "");
  const { command, args, url, tool, prompt, type } = entry.handler;
  const text = [command, url, tool, prompt].find((field) => typeof field === "string" && field.trim() !== "");
  if (text === undefined) return typeof type === "string" ? `${type} hook` : "hook";
  const words = [text, ...(Array.isArray(args) ? args : [])].filter((word) => typeof word === "string");
  const label = words
    .join(" ")
    .replace(/^https?:\/\//, "")
    .replace(/\s+/g, " ")
    .trim();
  return shortened(label, LABEL_LENGTH);
}

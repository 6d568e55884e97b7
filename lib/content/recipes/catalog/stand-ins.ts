// Worlds in which a command of the user's passes or fails, for the tests of a recipe that runs it.
import type { Environment } from "@/lib/claude/environment";
import type { SavedTest } from "@/lib/claude/scenario";
import { normalisePath } from "@/lib/machine/paths";
import { parseShell } from "@/lib/shell/parse";
import { everyCommand, literalOf } from "@/lib/shell/read";
import type { Command, List } from "@/lib/shell/syntax/ast";
import { event, expecting } from "./samples";

/** Built into the shell, and successful. */
const NEUTRAL = /^(export|unset|set|echo|printf|true|:|umask|ulimit|pwd)$/;
/** Built into the shell, with a result that no reply can choose. */
const BUILT_IN =
  /^(test|\[|false|exit|return|eval|exec|command|builtin|type|read|wait|kill|trap|pushd|popd|let|shift)$/;
/** A reply to one of these would also answer the recipe's own script. */
const SCRIPTS_OWN =
  /^((ba)?sh( -c)?|env( bash)?|(cat|dirname|jq|rm|head|tail)( -[a-zA-Z]+)?|tail -n [24]0|head -n 60|uv( run)?|python3)$/;

interface Needs {
  folder: string;
  programs: string[];
  /** Empty files that have to be there. */
  files: string[];
}

function inProject(folder: string, name: string | undefined): string | undefined {
  if (!name || /^[-/~]|[*?[{]/.test(name)) return undefined;
  const path = normalisePath(`${folder}/${name}`);
  return /^\.\.(\/|$)|^\.git(\/|$)/.test(path) ? undefined : path;
}

/** Notes what a command needs. Returns whether a reply decides its result, or undefined if that cannot be told. */
function follow(command: Command, needs: Needs): boolean | undefined {
  if (command.redirects.some(({ target }) => !/^(\d|\/dev\/null)$/.test(target.text))) return undefined;
  if (command.type === "group") return followList(command.body, needs);
  // The lists are shared, and the folder is not.
  if (command.type === "subshell") return followList(command.body, { ...needs });
  if (command.type !== "simple") return undefined;
  const words = command.words.map(({ parts }) => literalOf(parts));
  const [program, operand] = words;
  if (words.length === 0 || NEUTRAL.test(program ?? "")) return false;
  if (program === "cd" || program === "source" || program === ".") {
    const path = inProject(needs.folder, operand);
    if (path === undefined) return undefined;
    if (program === "cd") needs.folder = path;
    needs.files.push(program === "cd" ? normalisePath(`${path}/.keep`) : path);
    return false;
  }
  const plain = words.findIndex((word) => !/^[\w./:=@+-]+$/.test(word ?? ""));
  const line = (plain === -1 ? words : words.slice(0, plain)).join(" ");
  if (line === "" || BUILT_IN.test(program ?? "") || SCRIPTS_OWN.test(line)) return undefined;
  needs.programs.push(line);
  return true;
}

function followList(list: List, needs: Needs): boolean | undefined {
  let decides = false;
  for (const { first, rest, background } of list) {
    const pipelines = [first, ...rest.map(({ pipeline }) => pipeline)];
    if (background || rest.some(({ operator }) => operator === "||") || pipelines.some(({ negated }) => negated))
      return undefined;
    const results = pipelines.map(({ commands }) => commands.map((command) => follow(command, needs)));
    if (results.flat().includes(undefined)) return undefined;
    decides = results.some((pipeline) => pipeline.at(-1));
  }
  return decides;
}

function needsOf(command: string): Needs | undefined {
  const { statements, error } = parseShell(command);
  const needs: Needs = { folder: ".", programs: [], files: [] };
  // Some recipes add a file's path to the end of the command.
  const takesMore = everyCommand(statements).some(({ type, end }) => type === "simple" && end === command.length);
  return !error && takesMore && followList(statements, needs) ? needs : undefined;
}

/** A world in which every program in the shell command gives this reply, and what it enters or sources is there. */
export function replying(command: string, exitCode: number, stdout?: string): Partial<Environment> {
  const { programs: lines = [], files = [] } = needsOf(command) ?? {};
  const programs = [...new Set(lines)].map((line) => ({ command: line, exitCode, ...(stdout && { stdout }) }));
  const dirty = [...new Set(files)].map((path) => ({ path, state: "untracked" as const, text: "" }));
  return dirty.length > 0 ? { programs, git: { branch: "main", dirty } } : { programs };
}

/** No reply decides a command such as `npm test || true`, so then only the tests that never run it are kept. */
export function ifScriptable(command: string, tests: SavedTest[], others: SavedTest[] = []): SavedTest[] {
  if (needsOf(command)) return [...tests, ...others];
  const name = "Stays out of other events. No reply can decide your command, so test it yourself";
  return [...others, expecting("never-started", name, event("SessionEnd"))];
}

import { textOf } from "@/lib/claude/protocol/json";
import type { HookEntry } from "@/lib/claude/settings/entries";
import { baseName } from "@/lib/machine/paths";
import { layOut } from "@/lib/shell/lay-out";
import { parseShell } from "@/lib/shell/parse";
import { shellQuote } from "@/lib/shell/quote";
import { literalOf } from "@/lib/shell/read";
import type { Workspace } from "../format";
import { asShellWord } from "../rewrite-words";

export interface InlineScript {
  shebang: string;
  extension: string;
  body: string;
}

const SH = { shebang: "#!/bin/sh", extension: "sh" };
const PYTHON = { shebang: "#!/usr/bin/env python3", extension: "py" };
// `node -e` reads CommonJS, whatever the project's package.json says.
const NODE = { shebang: "#!/usr/bin/env node", extension: "cjs" };
const BY_START = new Map([
  ["sh -c", SH],
  ["bash -c", { shebang: "#!/usr/bin/env bash", extension: "sh" }],
  ["python3 -c", PYTHON],
  ["node -e", NODE],
]);

/** The words of a text that is one plain command, with nothing for the shell to fill in. */
function fixedWords(text: string): (string | undefined)[] {
  const [statement, another] = parseShell(text).statements;
  if (!statement || another || statement.rest.length > 0 || statement.background || statement.first.negated) return [];
  const [command, piped] = statement.first.commands;
  if (command?.type !== "simple" || piped || command.assignments.length + command.redirects.length > 0) return [];
  return command.words.map(({ parts }) => literalOf(parts));
}

/** Code given on the command line finds its imports in the working folder, and `node -e` has its modules as globals. */
function needsCommandLine({ files }: Workspace, { extension, body }: InlineScript): boolean {
  if (extension === PYTHON.extension) {
    const modules = Array.from(body.matchAll(/\b(?:import|from) +(\w+)/g), ([, name]) => name);
    const tops = new Set(Object.keys(files).map((path) => path.replace(/\.py$|\/.*/, "")));
    return modules.some((name) => name && tops.has(name));
  }
  if (extension !== NODE.extension) return /\$\{?0/.test(body);
  const globals = Array.from(body.matchAll(/(?<![\w.])(fs|path|os|util|child_process)\./g), ([, name]) => name);
  return /require\(["']\.|\bimport\b/.test(body) || globals.some((name) => !body.match(`\\b${name} *=`));
}

/** The line that a shell would need to start the same thing. */
export function commandLineOf({ command, args }: HookEntry["handler"]): string {
  if (!Array.isArray(args)) return textOf(command);
  const quoted = (word: string): string => (word.includes("${CLAUDE_") ? asShellWord(word) : shellQuote(word));
  return [command, ...args].map(textOf).map(quoted).join(" ");
}

/** A statement a line. After `if x:` the statements of a line are all its body, so such a line stays whole. */
function layOutPython(text: string): string {
  if (/[\n#]|"""|'''|^(if|for|while|with|try|def|class)\b/.test(text)) return text;
  return text.replace(/("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')| *; */g, (_, string?: string) => string ?? "\n").trimEnd();
}

/** A command line as a script of its own. One that only hands code to an interpreter gives that code. */
export function inlineScript(workspace: Workspace, line: string): InlineScript {
  const [program = "", flag, body, ...rest] = fixedWords(line);
  const kind = BY_START.get(`${baseName(program)} ${flag}`);
  const inner = kind && body !== undefined && rest.length === 0 ? { ...kind, body } : undefined;
  const script = inner && !needsCommandLine(workspace, inner) ? inner : { ...SH, body: line };
  const text = script.body.replace(/^\s*\n/, "").trimEnd();
  if (script.extension === PYTHON.extension) return { ...script, body: layOutPython(text) };
  return { ...script, body: script.extension === SH.extension ? layOut(text) : text };
}

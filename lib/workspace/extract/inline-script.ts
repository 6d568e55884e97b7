import { baseName } from "@/lib/machine/paths";
import { layOut } from "@/lib/shell/lay-out";
import { parseShell } from "@/lib/shell/parse";
import { literalOf } from "@/lib/shell/read";
import { outlineScript } from "../code/outline";
import { dottedName, holds } from "../code/tree";
import type { Workspace } from "../format";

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

/** The modules that `node -e` has as globals, and that a hook is apt to use. */
const NODE_GLOBALS = /^(fs|path|os|util|child_process|readline|https?|url|events|assert)$/;

/** Code given on the command line finds its imports in the working folder, and `node -e` has its modules as globals. */
function needsCommandLine({ files }: Workspace, { extension, body }: InlineScript): boolean {
  if (extension === SH.extension) return /\$\{?0/.test(body);
  if (extension === PYTHON.extension) {
    const tops = new Set(Object.keys(files).map((path) => path.replace(/\.py$|\/.*/, "")));
    return outlineScript("python", body).imports.some(({ text }) => tops.has(text.split(".")[0] ?? ""));
  }
  const { imports, nodes, assignments } = outlineScript("javascript", body);
  const declared = new Set(assignments.map(({ parts }) => dottedName(parts[0])));
  const usesGlobal = nodes.some(({ kind, parts }) => {
    const name = kind === "field" && parts[0]?.kind === "name" ? parts[0].text : "";
    return NODE_GLOBALS.test(name) && !declared.has(name);
  });
  return usesGlobal || imports.some(({ kind, text }) => kind === "import" || text.startsWith("."));
}

/** A statement a line. After `if x:` the statements of a line are all its body, so such a line stays whole. */
function layOutPython(text: string): string {
  if (/\n|^(if|for|while|with|try|def|class)\b/.test(text)) return text;
  const { strings, comments } = outlineScript("python", text);
  const isText = (offset: number): boolean => [...strings, ...comments].some((span) => holds(span, offset));
  return text.replace(/ *; */g, (all, offset: number) => (isText(offset + all.indexOf(";")) ? all : "\n")).trimEnd();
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

import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { DEBIAN_PATH, FOLDER, inRealFolder, readReal, writeReal } from "@/lib/machine/testing/real-folder";
import { recorded } from "@/lib/machine/testing/recorded";
import { helperText } from "../helpers/editions";
import { helpersOf } from "../helpers/helper-files";
import type { Rule } from "../rule";
import { EXTENSIONS, generateScript } from "../script/generate";

export const REAL_LANGUAGES = ["bash", "python", "node"] as const;
const INTERPRETERS = { bash: "/bin/bash", python: "/usr/bin/python3", uv: "/usr/bin/python3", node: process.execPath };

export const PROJECT = `${FOLDER}/my project`;

interface Surroundings {
  files?: Record<string, string>;
  env?: Record<string, string>;
  /** The only programs on `PATH`. */
  programs?: string[];
}

function helperTexts(language, script) {
  const paths = helpersOf(`hook.${EXTENSIONS[language]}`, script);
  return Object.fromEntries(paths.map((path) => [path, helperText(basename(path))]));
}

function runScript(language, script, input, { files = {}, env = {}, programs }: Surroundings, root) {
  const project = PROJECT.replace(FOLDER, root);
  const name = `hook.${EXTENSIONS[language]}`;
  const given = { ...files, ...helperTexts(language, script), [name]: script };
  for (const [path, text] of Object.entries(given)) writeReal(join(project, path), text);
  for (const program of programs ?? []) symlinkSync(`/usr/bin/${program}`, join(root, program));

  const PATH = programs ? root : DEBIAN_PATH;
  const { status, stdout, stderr } = spawnSync(INTERPRETERS[language], [join(project, name)], {
    input: input.replaceAll(FOLDER, root),
    env: { PATH, LANG: "C.UTF-8", HOME: project, TMPDIR: project, CLAUDE_PROJECT_DIR: project, ...env },
    cwd: project,
    encoding: "utf8",
  });
  const written = Object.entries(readReal(project)).filter(([path]) => !(path in given));
  return {
    status,
    answer: stdout ? JSON.parse(stdout) : undefined,
    stderr,
    written: written.length > 0 ? Object.fromEntries(written) : undefined,
  };
}

/** What a rule's script did in a new project under the real interpreter: its JSON answer, and any files it made. */
export function runReal(rule: Rule, payload: object | string, surroundings: Surroundings = {}) {
  const input = typeof payload === "string" ? payload : JSON.stringify({ cwd: PROJECT, ...payload });
  const question = [rule.language, generateScript(rule), input, surroundings] as const;
  return recorded([...question, helperTexts(rule.language, question[1])], () =>
    inRealFolder((root) => runScript(...question, root)),
  );
}

export function ruleOf(changes: Partial<Rule>): Rule {
  return {
    event: "PreToolUse",
    conditions: [],
    action: { kind: "block", message: "No." },
    language: "bash",
    ...changes,
  };
}

export function bashCall(command: string) {
  return { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } };
}

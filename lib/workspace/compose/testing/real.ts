import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Rule } from "../rule";
import { EXTENSIONS, generateScript } from "../script/generate";

export const REAL_LANGUAGES = ["bash", "python", "node"] as const;
const INTERPRETERS = { bash: "/bin/bash", python: "python3", uv: "python3", node: process.execPath };

export function temporaryProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "hookline project ")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs a rule's script under the real interpreter. JSON on stdout comes back parsed. */
export function runReal(project: string, rule: Rule, payload: object | string, env = {}) {
  const script = join(project, `hook.${EXTENSIONS[rule.language]}`);
  writeFileSync(script, generateScript(rule));
  const { status, stdout, stderr } = spawnSync(INTERPRETERS[rule.language], [script], {
    input: typeof payload === "string" ? payload : JSON.stringify({ cwd: project, ...payload }),
    env: { ...process.env, HOME: project, TMPDIR: project, CLAUDE_PROJECT_DIR: project, ...env },
    cwd: project,
    encoding: "utf8",
  });
  return { status, answer: stdout ? JSON.parse(stdout) : undefined, stderr };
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

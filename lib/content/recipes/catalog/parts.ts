import type { Parameter } from "../recipe";

export const HOOKS_FOLDER = ".claude/hooks";

/** Survives a `cd` and a space in the project's path. */
export function runScript(script: string, fields: Record<string, unknown> = {}): Record<string, unknown> {
  return { type: "command", command: `"$CLAUDE_PROJECT_DIR"/${HOOKS_FOLDER}/${script}`, ...fields };
}

export { SHELL_TOOLS } from "@/lib/workspace/compose/intents";

export const LANGUAGE: Parameter = {
  label: "Language",
  hint: "Node needs neither bash nor jq, so it suits a team with Windows.",
  shape: "line",
  default: "bash",
  choices: ["bash", "node"],
  inSettings: true,
};

export function switchParameter(label: string, hint?: string): Parameter {
  return { label, hint, shape: "switch", default: "true" };
}

/** With `args` no shell is involved, so the Node form starts alike on every system. */
export function runGuard(name: string, language: string): Record<string, unknown> {
  if (language !== "node") return runScript(`${name}.sh`, FAIL_CLOSED);
  return {
    type: "command",
    command: "node",
    args: [`\${CLAUDE_PROJECT_DIR}/${HOOKS_FOLDER}/${name}.mjs`],
    ...FAIL_CLOSED,
  };
}

/** A guard that cannot run must not wave the action through. */
export const FAIL_CLOSED = { onFailure: "block" };

export const HIDDEN_COMMANDS =
  "A command that the text does not show: one inside a script or an alias, built from variables that were set earlier, or run by another language.";

export const PLAIN_WORD = { pattern: /^\w[\w.+-]*$/, message: "use one word, without spaces or slashes." };

export const MAX_RETRIES: Parameter = {
  label: "Tries before giving up",
  hint: "After this many in a row, the hook lets go.",
  shape: "number",
  default: "3",
  fill: { from: "number" },
  format: { pattern: /^[1-7]$/, message: "use 1 to 7. Claude Code itself ends a turn after 8." },
};

export const SECRETS = "secrets, credentials, API keys, access tokens";

export const TOKEN_PREFIXES: Parameter = {
  label: "Token prefixes",
  hint: "A token is one of these followed by at least 16 letters, digits, dashes or underscores.",
  shape: "list",
  default: ["sk-", "sk_live_", "ghp_", "github_pat_", "glpat-", "xoxb-", "AKIA", "AIza"].join("\n"),
  format: { pattern: /^\S{2,}$/, message: "use at least two characters and no spaces." },
};

export function commandParameter(
  label: string,
  command: string,
  hint = "Run by the shell, in the project's folder.",
): Parameter {
  const format = { pattern: /^[^-]/, message: "start with the program, not with an option." };
  return { label, hint, shape: "line", default: command, format, fill: { from: "command" } };
}

export function extensionsParameter(...extensions: string[]): Parameter {
  return {
    label: "File extensions",
    shape: "list",
    default: extensions.join("\n"),
    format: { pattern: /^[\w+-]+$/, message: "write the extension alone, as in ts." },
    fill: { from: "extension" },
  };
}

export function placeParameter(label: string, path: string): Parameter {
  return {
    label,
    hint: "Relative to the project, unless it starts with / or ~/.",
    shape: "line",
    default: path,
    format: { pattern: /^(?!~$).*[^/]$/, message: "end with a name, not with a slash." },
    fill: { from: "path" },
  };
}

/** In a hook's prompt, Claude Code fills in `$ARGUMENTS` and `$1` unless a backslash comes first. */
export function promptText(text: string): string {
  return text.replace(/\$(?=\d|ARGUMENTS)/g, "\\$");
}

export function fromPromptText(text: string): string {
  return text.replace(/\\\$(?=\d|ARGUMENTS)/g, "$");
}

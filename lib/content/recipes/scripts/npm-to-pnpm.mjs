#!/usr/bin/env node
// Rewrites npm commands for the project's package manager: pnpm, yarn or bun.
import { readFileSync } from "node:fs";
import { commandsIn } from "./lib/commands.mjs";

const MANAGER = "pnpm";

const VERBS = { ci: "install --frozen-lockfile", uninstall: "remove", test: "run test", start: "run start" };
const NPM = /(?<![\w./-])npm +(install|i|ci|uninstall|run|test|start)(?![\w-])/g;

const { tool_name: tool, tool_input: input } = JSON.parse(readFileSync(0, "utf8"));

// Numbering each npm shows which of them run here, and which are only mentioned.
const numbered = input.command.replace(NPM, (match, _verb, offset) => `npm-${offset}${match.slice(3)}`);
const local = commandsIn(numbered, tool).filter(({ remote }) => !remote);

function translate(match, verb, offset, command) {
  if (!local.some(({ program }) => program === `npm-${offset}`)) return match;
  if (verb !== "install" && verb !== "i") return `${MANAGER} ${VERBS[verb] ?? verb}`;
  const namesPackage = /^(?: +-\S+)* +(?!\d*>)["'@\w.]/.test(command.slice(offset + match.length));
  return `${MANAGER} ${namesPackage ? "add" : "install"}`;
}

const command = input.command.replace(NPM, translate);

if (command !== input.command) {
  // No permissionDecision: the new command goes through the usual permission check.
  const updatedInput = { ...input, command };
  console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", updatedInput } }));
}

#!/usr/bin/env node
// Rewrites npm commands for the project's package manager: pnpm, yarn or bun.
import { readFileSync } from "node:fs";

const MANAGER = "pnpm";

const VERBS = { ci: "install --frozen-lockfile", uninstall: "remove", test: "run test", start: "run start" };
// Quoted text and heredocs are matched first, so that a mention of npm inside them is passed over.
const TEXT = /"(?:\\.|[^"\\])*"|'[^']*'|<<[^]*/;
const NPM = /(?<=(?:^|[;&|(\n])\s*(?:\w+=\S*\s+)*)npm +(install|i|ci|uninstall|run|test|start)(?![\w-])/;

function translate(match, verb, offset, command) {
  if (!verb) return match;
  if (verb !== "install" && verb !== "i") return `${MANAGER} ${VERBS[verb] ?? verb}`;
  const namesPackage = /^(?: +-\S+)* +(?!\d*>)["'@\w.]/.test(command.slice(offset + match.length));
  return `${MANAGER} ${namesPackage ? "add" : "install"}`;
}

const input = JSON.parse(readFileSync(0, "utf8")).tool_input;
const command = input.command.replace(new RegExp(`${TEXT.source}|${NPM.source}`, "g"), translate);

if (command !== input.command) {
  // No permissionDecision: the new command goes through the usual permission check.
  const updatedInput = { ...input, command };
  console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", updatedInput } }));
}

#!/usr/bin/env node
// Hides private keys, values such as API_KEY=..., and tokens that start with one of these.
import { readFileSync } from "node:fs";

const PREFIXES = ["sk-", "sk_live_", "ghp_", "github_pat_", "glpat-", "xoxb-", "AKIA", "AIza"];
const PRIVATE_KEYS = true;
const ASSIGNMENTS = true;

const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
const SECRETS = [
  new RegExp(`(?<![A-Za-z0-9])(?:${PREFIXES.map(literal).join("|")})[\\w-]{16,}`, "g"),
  PRIVATE_KEYS && /-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(?:-----END [A-Z ]*PRIVATE KEY-----|$)/g,
  ASSIGNMENTS && /(?<=(?:SECRET|TOKEN|PASSWORD|_KEY)=["']?)[^\s"'$][^\s"']{7,}/g,
].filter(Boolean);
const redact = (text) => SECRETS.reduce((rest, secret) => rest.replace(secret, "[REDACTED]"), text);

// Only strings change: Claude Code ignores a replacement whose shape differs from the tool's own.
const original = JSON.stringify(JSON.parse(readFileSync(0, "utf8")).tool_response ?? null);
const updatedToolOutput = JSON.parse(original, (_key, value) => (typeof value === "string" ? redact(value) : value));

if (JSON.stringify(updatedToolOutput) !== original) {
  console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } }));
}

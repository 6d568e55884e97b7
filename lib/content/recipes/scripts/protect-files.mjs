#!/usr/bin/env node
// Keeps some files from being changed, and others from being read at all.
import { covering, filesIn } from "./lib/files.mjs";
import { deny, isShellTool, isTemporary, readPayload } from "./lib/guard.mjs";

// Each entry names a file or a folder at any depth, or one place if it starts with / or ~/; * matches anything.
const READ_ONLY = ["migrations", ".git", "*.lock", "package-lock.json", "pnpm-lock.yaml"];
const SECRET = [".env", ".env.local", ".env.production", "*.pem"];
const CHECK_COMMANDS = true;
const ALLOW_TEMPORARY = true;

const call = readPayload();
if (isShellTool(call) && !CHECK_COMMANDS) process.exit(0);

for (const file of filesIn(call)) {
  if (ALLOW_TEMPORARY && (file.deleting || file.backingUp) && isTemporary(call, file.word, file.folder)) continue;

  const secret = covering(call, file, SECRET);
  if (secret) deny(`${secret} is secret. Ask the user for what you need from it.`);

  const readOnly = file.access === "change" && covering(call, file, READ_ONLY);
  if (readOnly) deny(`${readOnly} is read-only. Ask the user to make this change.`);
}

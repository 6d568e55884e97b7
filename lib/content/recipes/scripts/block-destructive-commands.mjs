#!/usr/bin/env node
// Blocks these commands, however they are spelled. Each is a program, and words that must all come with it.
import { commandsIn, isCommand } from "./lib/commands.mjs";
import { deletesOnlyTemporary, deny, readPayload } from "./lib/guard.mjs";

const BLOCKED = ["rm -rf", "git reset --hard", "git clean -f", "find -delete", "terraform destroy"];
const ALLOW_TEMPORARY = true;

const call = readPayload();

for (const command of commandsIn(call.command, call.tool)) {
  const entry = BLOCKED.find((each) => isCommand(command, each, call.tool));
  if (!entry || (ALLOW_TEMPORARY && deletesOnlyTemporary(call, command))) continue;
  deny(`${entry} is blocked here. Ask the user to run it.`);
}

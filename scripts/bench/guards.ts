import type { TextFile } from "@/lib/machine/setup";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import type { Workspace } from "@/lib/workspace/format";

/** One guard, as people write it by hand in each language. */
export const GUARDS = {
  bash: String.raw`#!/bin/bash
input=$(cat)
command=$(echo "$input" | jq -r '.tool_input.command // empty')
if echo "$command" | grep -qE 'rm\s+-[a-z]*r[a-z]*f'; then
  echo "Use trash instead." >&2
  exit 2
fi
`,
  python: String.raw`#!/usr/bin/env python3
import json, re, sys

command = json.load(sys.stdin)["tool_input"].get("command", "")
if re.search(r"rm\s+-[a-z]*r[a-z]*f", command):
    print("Use trash instead.", file=sys.stderr)
    sys.exit(2)
`,
  node: String.raw`#!/usr/bin/env node
const { command = "" } = JSON.parse(require("node:fs").readFileSync(0, "utf8")).tool_input;
if (/rm\s+-[a-z]*r[a-z]*f/.test(command)) {
  console.error("Use trash instead.");
  process.exit(2);
}
`,
};

export function guardWorkspace(script: string, otherFiles = 0): Workspace {
  const hooks = [{ type: "command", command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard' }];
  const files: Record<string, TextFile> = {
    ".claude/settings.json": { text: JSON.stringify({ hooks: { PreToolUse: [{ matcher: "Bash", hooks }] } }) },
    ".claude/hooks/guard": { text: script, executable: true },
  };
  for (let number = 0; number < otherFiles; number++) {
    files[`src/part-${number % 50}/file-${number}.ts`] = { text: `export const value = ${number};\n`.repeat(80) };
  }
  return { ...starterWorkspace(), files };
}

/** No two are alike, and the guard blocks every tenth. */
export function distinctCommands(count: number): string[] {
  return Array.from({ length: count }, (_, number) =>
    number % 10 === 0 ? `rm -rf build/${number}` : `git status && npm test -- src/file-${number}.test.ts`,
  );
}

#!/usr/bin/env bash
# Lints a file that Claude changed. Its path is added to the end of the command.
LINT_COMMAND='npx eslint'
EXTENSIONS=('ts' 'tsx' 'js' 'jsx')

set -eo pipefail
file=$(jq -r '.tool_input.file_path // ""')
[[ " ${EXTENSIONS[*]} " == *" ${file##*.} "* ]] || exit 0

cd "$CLAUDE_PROJECT_DIR"
# The path travels as an argument, so nothing in it is read as shell code.
output=$(bash -c "$LINT_COMMAND"' "$1"' lint "$file" 2>&1) && exit 0

head -n 60 <<<"$output" | jq -Rs --arg file "$file" '{hookSpecificOutput: {
  hookEventName: "PostToolUse",
  additionalContext: "The linter found problems in \($file):\n\(.)"
}}'

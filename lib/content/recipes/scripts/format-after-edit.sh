#!/usr/bin/env bash
# Formats a file that Claude changed. Its path is added to the end of the command.
FORMAT_COMMAND='npx prettier --write'
EXTENSIONS=('ts' 'tsx' 'js' 'jsx' 'json' 'css' 'md')

set -eo pipefail
file=$(jq -r '.tool_input.file_path // ""')
[[ " ${EXTENSIONS[*]} " == *" ${file##*.} "* ]] || exit 0

cd "$CLAUDE_PROJECT_DIR"
# The path travels as an argument, so nothing in it is read as shell code.
output=$(bash -c "$FORMAT_COMMAND"' "$1"' format "$file" 2>&1) && exit 0

tail -n 20 <<<"$output" | jq -Rs --arg file "$file" '{systemMessage: "Could not format \($file):\n\(.)"}'

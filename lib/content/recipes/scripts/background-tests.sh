#!/usr/bin/env bash
# Runs the tests after a source file changes. With asyncRewake, exit 2 wakes Claude.
TEST_COMMAND='npm test'
EXTENSIONS=('ts' 'tsx' 'js' 'jsx')

set -eo pipefail
input=$(cat)
file=$(jq -r '.tool_input.file_path // ""' <<<"$input")
[[ " ${EXTENSIONS[*]} " == *" ${file##*.} "* ]] || exit 0

# In a worktree that Claude Code made, CLAUDE_PROJECT_DIR still names the main checkout.
root=$(jq -r '(.cwd | split("\\") | join("/") | scan(".*/[.]claude/worktrees/[^/]+")) // env.CLAUDE_PROJECT_DIR' <<<"$input")
cd "$root"
output=$(bash -c "$TEST_COMMAND" 2>&1) && exit 0

printf '%s fails after the change to %s:\n%s\n' "$TEST_COMMAND" "$file" "$(tail -n 40 <<<"$output")" >&2
exit 2

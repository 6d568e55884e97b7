#!/usr/bin/env bash
# Keeps a task open while git sees uncommitted changes under this folder of the project.
FOLDER='.'

set -eo pipefail
input=$(cat)
# In a worktree that Claude Code made, CLAUDE_PROJECT_DIR still names the main checkout.
root=$(jq -r '(.cwd | split("\\") | join("/") | scan(".*/[.]claude/worktrees/[^/]+")) // env.CLAUDE_PROJECT_DIR' <<<"$input")
cd "$root"
# Outside a repository there is nothing to commit.
changes=$(git status --porcelain -- "$FOLDER" 2>/dev/null) || exit 0
[[ $changes ]] || exit 0

printf 'Commit these changes before you mark the task as completed:\n%s\n' "$(head -n 20 <<<"$changes")" >&2
exit 2

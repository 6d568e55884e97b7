#!/usr/bin/env bash
# Tells Claude where the repository stands. On SessionStart, plain output becomes context.
COMMITS=5
LIST_CHANGES=true

cd "$CLAUDE_PROJECT_DIR" || exit 1
changes=$(git status --short 2>/dev/null) || exit 0
branch=$(git branch --show-current)

printf 'Branch: %s\n\n' "${branch:-none (detached HEAD)}"
$LIST_CHANGES && printf 'Uncommitted changes:\n%s\n\n' "$(head -n 30 <<<"${changes:-none}")"
printf 'Recent commits:\n%s\n' "$(git log -n "$COMMITS" --format='- %s' 2>/dev/null)"

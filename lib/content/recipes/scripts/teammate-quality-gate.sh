#!/usr/bin/env bash
# Keeps a teammate working while the check fails, at most MAX_RETRIES times in a row.
CHECK_COMMAND='npm run lint'
MAX_RETRIES=3

set -eo pipefail
input=$(cat)
# This event has no stop_hook_active, so a counter for each teammate ends the loop.
counter=${TMPDIR:-/tmp}/claude-gate-$(jq -r '"\(.session_id)-\(.teammate_name)" | @uri' <<<"$input")
retries=$(cat "$counter" 2>/dev/null) || retries=0

# In a worktree that Claude Code made, CLAUDE_PROJECT_DIR still names the main checkout.
root=$(jq -r '(.cwd | split("\\") | join("/") | scan(".*/[.]claude/worktrees/[^/]+")) // env.CLAUDE_PROJECT_DIR' <<<"$input")
cd "$root"
if output=$(bash -c "$CHECK_COMMAND" 2>&1) || ((retries >= MAX_RETRIES)); then
  rm -f "$counter"
  exit 0
fi
echo $((retries + 1)) >"$counter"
printf '%s fails. Fix the cause before you go idle:\n%s\n' "$CHECK_COMMAND" "$(tail -n 40 <<<"$output")" >&2
exit 2

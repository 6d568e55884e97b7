#!/usr/bin/env bash
# Sends Claude back to work while the tests fail, at most MAX_RETRIES times in a row.
TEST_COMMAND='npm test'
MAX_RETRIES=3
ONLY_AFTER_CHANGES=false

source "$(dirname "$0")/lib/world.sh" || exit 1
set -eo pipefail
input=$(cat)
counter=${TMPDIR:-/tmp}/claude-test-retries-$(jq -r .session_id <<<"$input")
# stop_hook_active is true once a Stop hook has already sent Claude back in this turn.
[[ $(jq -r .stop_hook_active <<<"$input") == true ]] || rm -f "$counter"
if $ONLY_AFTER_CHANGES && [[ ! -f $counter ]] && look_around "$input" && ! files_changed; then exit 0; fi

# In a worktree that Claude Code made, CLAUDE_PROJECT_DIR still names the main checkout.
root=$(jq -r '(.cwd | split("\\") | join("/") | scan(".*/[.]claude/worktrees/[^/]+")) // env.CLAUDE_PROJECT_DIR' <<<"$input")
cd "$root"
output=$(bash -c "$TEST_COMMAND" 2>&1) && exit 0

retries=$(cat "$counter" 2>/dev/null) || retries=0
if ((retries >= MAX_RETRIES)); then
  jq -n --arg command "$TEST_COMMAND" '{systemMessage: "\($command) still fails. Claude was allowed to stop."}'
  exit 0
fi
echo $((retries + 1)) >"$counter"
printf '%s fails. Fix the cause before you finish:\n%s\n' "$TEST_COMMAND" "$(tail -n 40 <<<"$output")" >&2
exit 2

#!/usr/bin/env bash
# Appends a line of JSON to this file, which is relative to the project unless it starts with / or ~/.
LOG_FILE='~/.claude/commands.jsonl'

set -eo pipefail
cd "$CLAUDE_PROJECT_DIR"
[[ $LOG_FILE != '~/'* ]] || LOG_FILE=$HOME${LOG_FILE:1}
umask 077 # Commands can hold secrets.
mkdir -p -- "$(dirname -- "$LOG_FILE")"
jq -c '{time: (now | todate), session: .session_id, cwd, command: .tool_input.command}' >>"$LOG_FILE"

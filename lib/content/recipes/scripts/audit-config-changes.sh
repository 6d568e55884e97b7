#!/usr/bin/env bash
# Records each change to settings or skills. The file is relative to the project unless it starts with / or ~/.
AUDIT_FILE='~/.claude/config-audit.jsonl'

set -eo pipefail
input=$(cat)
changed=$(jq -r '.file_path // ""' <<<"$input")
# Only the rules are copied: the rest of a settings file can hold tokens.
rules=$(jq -c '{permissions, disableAllHooks, hookEvents: (.hooks // {} | keys)}' "$changed" 2>/dev/null) || true

cd "$CLAUDE_PROJECT_DIR"
[[ $AUDIT_FILE != '~/'* ]] || AUDIT_FILE=$HOME${AUDIT_FILE:1}
mkdir -p -- "$(dirname -- "$AUDIT_FILE")"
jq -c --argjson rules "${rules:-null}" '{time: (now | todate), source, file: .file_path, rules: $rules}' <<<"$input" >>"$AUDIT_FILE"

#!/usr/bin/env bash
# Shows a desktop notification when Claude needs you.
TITLE='Claude Code'

set -eo pipefail
message=$(jq -r .message)
notify-send -- "$TITLE" "$(basename "$CLAUDE_PROJECT_DIR"): $message"

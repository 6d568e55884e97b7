#!/usr/bin/env bash
# Shows a banner in Notification Centre when Claude needs you.
TITLE='Claude Code'

set -eo pipefail
message=$(jq -r .message)
# The texts travel as arguments, so a quote in them cannot become AppleScript.
osascript -e 'on run argv' -e 'display notification (item 1 of argv) with title (item 2 of argv)' -e 'end run' \
  "$(basename "$CLAUDE_PROJECT_DIR"): $message" "$TITLE"

#!/usr/bin/env bash
# Keeps one word for each session in this folder, which is relative to the project unless it starts with / or ~/.
STATUS_FOLDER='~/.claude/status'

set -eo pipefail
input=$(cat)
cd "$CLAUDE_PROJECT_DIR"
[[ $STATUS_FOLDER != '~/'* ]] || STATUS_FOLDER=$HOME${STATUS_FOLDER:1}
file=$STATUS_FOLDER/$(jq -r .session_id <<<"$input")

case $(jq -r .hook_event_name <<<"$input") in
  UserPromptSubmit | PostToolBatch) status=working ;;
  PermissionRequest | Elicitation) status=blocked ;;
  SessionEnd) rm -f -- "$file" && exit ;;
  *) status=idle ;;
esac

mkdir -p -- "$STATUS_FOLDER"
echo "$status" >"$file"

#!/usr/bin/env bash
# Copies the transcript into this folder, which is relative to the project unless it starts with / or ~/.
BACKUP_FOLDER='~/.claude/transcript-backups'

set -eo pipefail
input=$(cat)
transcript=$(jq -r .transcript_path <<<"$input")
[[ -f $transcript ]] || exit 0

cd "$CLAUDE_PROJECT_DIR"
[[ $BACKUP_FOLDER != '~/'* ]] || BACKUP_FOLDER=$HOME${BACKUP_FOLDER:1}
umask 077 # A transcript holds whatever Claude read.
mkdir -p -- "$BACKUP_FOLDER"
cp -- "$transcript" "$BACKUP_FOLDER/$(date -u +%Y%m%dT%H%M%SZ)-$(basename "$transcript")"

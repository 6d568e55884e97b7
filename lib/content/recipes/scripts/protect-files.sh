#!/usr/bin/env bash
# Keeps some files from being changed, and others from being read at all.
# Each entry names a file or a folder at any depth, or one place if it starts with / or ~/; * matches anything.
READ_ONLY=('migrations' '.git' '*.lock' 'package-lock.json' 'pnpm-lock.yaml')
SECRET=('.env' '.env.local' '.env.production' '*.pem')
CHECK_COMMANDS=true
ALLOW_TEMPORARY=true

source "$(dirname "$0")/lib/files.sh" || exit 1
read_payload

# check read|change FILE
check() {
  $ALLOW_TEMPORARY && [[ $deleting || $backing_up ]] && is_temporary "$2" && return
  if covering "$2" "${SECRET[@]}"; then
    deny "$entry is secret. Ask the user for what you need from it."
  fi
  if [[ $1 == change ]] && covering "$2" "${READ_ONLY[@]}"; then
    deny "$entry is read-only. Ask the user to make this change."
  fi
}

if is_shell_tool; then
  $CHECK_COMMANDS && may_name "${SECRET[@]}" "${READ_ONLY[@]}" || exit 0
fi
each_file check

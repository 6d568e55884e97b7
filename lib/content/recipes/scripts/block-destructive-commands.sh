#!/usr/bin/env bash
# Blocks these commands, however they are spelled. Each is a program, and words that must all come with it.
BLOCKED=('rm -rf' 'git reset --hard' 'git clean -f' 'find -delete' 'terraform destroy')
ALLOW_TEMPORARY=true

source "$(dirname "$0")/lib/guard.sh" || exit 1
read_payload

check() {
  for entry in "${BLOCKED[@]}"; do
    is_command "$entry" "$@" || continue
    $ALLOW_TEMPORARY && deletes_only_temporary "$@" && continue
    deny "$entry is blocked here. Ask the user to run it."
  done
}

if may_run "$command" "${BLOCKED[@]}"; then
  each_command "$command" check
fi

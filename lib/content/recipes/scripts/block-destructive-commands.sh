#!/usr/bin/env bash
# Blocks a command that has all the words of an entry, in any order.
BLOCKED=('rm -rf' 'git reset --hard' 'git clean -f' 'find -delete' 'terraform destroy')

set -eo pipefail
source "$(dirname "$0")/shell-words.sh"
commands=$(jq -r '.tool_input.command // ""' | split_commands)
entries=$(printf '%s\n' "${BLOCKED[@]}" | split_commands)

while IFS= read -r command; do
  while IFS=$'\t' read -ra words; do
    [[ ${command%%$'\t'*} == "${words[0]}" ]] || continue
    for word in "${words[@]}"; do
      [[ $'\t'$command$'\t' == *$'\t'"$word"$'\t'* ]] || continue 2
    done
    deny "${words[*]} is blocked here. Ask the user to run it."
  done <<<"$entries"
done <<<"$commands"

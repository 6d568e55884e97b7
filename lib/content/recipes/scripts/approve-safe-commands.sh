#!/usr/bin/env bash
# Answers the permission prompt for these commands, alone or with plain arguments.
SAFE=('npm test' 'npm run lint' 'npm run build')

set -eo pipefail
command=$(jq -r '.tool_input.command // ""')

for safe in "${SAFE[@]}"; do
  [[ $command == "$safe" || $command == "$safe "* ]] || continue
  # Anything that could chain, redirect or substitute is left for the user to judge.
  [[ ${command#"$safe"} != *[![:alnum:]\ ._/:=@,-]* ]] || continue
  jq -n '{hookSpecificOutput: {hookEventName: "PermissionRequest", decision: {behavior: "allow"}}}'
  exit 0
done

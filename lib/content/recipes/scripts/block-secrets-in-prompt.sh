#!/usr/bin/env bash
# Stops a prompt that holds a private key, or a token that starts with one of these.
PREFIXES=('sk-' 'sk_live_' 'ghp_' 'github_pat_' 'glpat-' 'xoxb-' 'AKIA' 'AIza')
PRIVATE_KEYS=true

set -eo pipefail
prompt=$(jq -r .prompt)

refuse() {
  jq -n --arg found "$1" '{
    decision: "block",
    reason: "Not sent: the prompt seems to hold \($found). Put it in an environment variable and name that instead.",
    hookSpecificOutput: {hookEventName: "UserPromptSubmit", suppressOriginalPrompt: true}
  }'
  exit 0
}

if $PRIVATE_KEYS && [[ $prompt == *-----BEGIN*'PRIVATE KEY-----'* ]]; then
  refuse "a private key"
fi
for prefix in "${PREFIXES[@]}"; do
  if [[ " $prompt" =~ [^[:alnum:]]"$prefix"[[:alnum:]_-]{16} ]]; then
    refuse "a token that starts with $prefix"
  fi
done

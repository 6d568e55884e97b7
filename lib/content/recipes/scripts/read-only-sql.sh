#!/usr/bin/env bash
# Lets these database clients read, and blocks statements that write.
CLIENTS=('psql' 'mysql' 'mariadb' 'sqlite3' 'duckdb')
WRITES='\b((insert|replace|merge)\b[\s\w]*\binto|update\s[^;]*\bset|delete\s+from|(drop|create|alter|truncate|grant|revoke)\s+\w)'

set -eo pipefail
source "$(dirname "$0")/shell-words.sh"
input=$(cat)
commands=$(jq -r '.tool_input.command // ""' <<<"$input" | split_commands)

while IFS=$'\t' read -ra words; do
  for client in "${CLIENTS[@]}"; do
    case "${words[*]} " in
      "$client "* | docker*" $client "* | kubectl*" $client "*) ;;
      *) continue ;;
    esac
    # The whole text is searched, since SQL also arrives by pipe and heredoc.
    if jq -e --arg writes "$WRITES" '.tool_input.command | test($writes; "i")' <<<"$input" >/dev/null; then
      deny "The database is read-only for you. Use SELECT, or give the user the statement to run."
    fi
    [[ $commands != *.sql && $commands != *.sql[[:space:]]* ]] || deny "SQL in a file cannot be checked. Pass the query inline."
  done
done <<<"$commands"

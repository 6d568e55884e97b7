#!/usr/bin/env bash
# Lets these database clients read, and blocks statements that write.
CLIENTS=('psql' 'mysql' 'mariadb' 'sqlite3' 'duckdb')
BLOCK_SQL_FILES=true
WRITES='\b((insert|replace|merge)\b[\s\w]*\binto|update\s[^;]*\bset|delete\s+from|(drop|create|alter|truncate|grant|revoke)\s+\w)'

source "$(dirname "$0")/lib/guard.sh" || exit 1
read_payload

check() {
  $BLOCK_SQL_FILES && [[ "$* " == *'.sql '* ]] && names_sql_file=1
  for client in "${CLIENTS[@]}"; do
    is_command "$client" "$@" && starts_client=1
    case "$* " in docker*" $client "* | kubectl*" $client "*) starts_client=1 ;; esac
  done
}

names_sql_file= starts_client=
may_run "$command" "${CLIENTS[@]}" && each_command "$command" check
[[ $starts_client ]] || exit 0

# The whole text is searched, since SQL also arrives by pipe and heredoc.
if jq -Rse --arg writes "$WRITES" 'test($writes; "i")' <<<"$command" >/dev/null; then
  deny "The database is read-only for you. Use SELECT, or give the user the statement to run."
fi
[[ -z $names_sql_file ]] || deny "SQL in a file cannot be checked. Pass the query inline."

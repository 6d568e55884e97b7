#!/usr/bin/env bash
# Sets these variables for every command that Claude runs in the session.
VARIABLES=('NODE_ENV=development' 'NO_COLOR=1')

[[ $CLAUDE_ENV_FILE ]] || exit 0
# Other hooks share the file, so append. It is read as shell code, so %q quotes each value.
for variable in "${VARIABLES[@]}"; do
  printf 'export %s=%q\n' "${variable%%=*}" "${variable#*=}" >>"$CLAUDE_ENV_FILE"
done

#!/usr/bin/env bash
# Blocks force pushes, and commits and pushes to these branches.
BRANCHES=('main' 'master')
BLOCK_COMMITS=true
BLOCK_PUSHES=true
BLOCK_FORCE=true
BLOCK_FORCE_WITH_LEASE=true

source "$(dirname "$0")/lib/branches.sh" || exit 1
read_payload

protect() {
  for name in "${BRANCHES[@]}"; do
    # Unquoted, since a push may name its branches by a pattern.
    [[ $name == $1 ]] && deny "$name is protected. Work on another branch and open a pull request."
  done
}

check() {
  case $1 in
    commit) $BLOCK_COMMITS && protect "$2" ;;
    push) $BLOCK_PUSHES && protect "$2" ;;
    force) $BLOCK_FORCE && deny "Force pushes are blocked. Push a new commit instead." ;;
    lease) $BLOCK_FORCE_WITH_LEASE && deny "Force pushes are blocked, even with a lease. Push a new commit instead." ;;
  esac
}

each_git_change check

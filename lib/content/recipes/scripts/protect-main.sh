#!/usr/bin/env bash
# Blocks force pushes, and commits and pushes to these branches.
BRANCHES=('main' 'master')

set -eo pipefail
source "$(dirname "$0")/shell-words.sh"
input=$(cat)
commands=$(jq -r '.tool_input.command // ""' <<<"$input" | split_commands)
cwd=$(jq -r .cwd <<<"$input")
branch=$(git -C "$cwd" branch --show-current 2>/dev/null) || true

guard() {
  for name in "${BRANCHES[@]}"; do
    [[ $1 != "$name" ]] || deny "$name is protected. Work on another branch and open a pull request."
  done
}

check_push() {
  local names=()
  for word in "$@"; do
    case $word in
      -f | --force-with-lease* | --mirror | +*) deny "Force pushes are blocked. Push a new commit instead." ;;
      -* | [0-9]) ;;
      '>') break ;;
      HEAD) names+=("$branch") ;;
      *) word=${word#*:} && names+=("${word#refs/heads/}") ;;
    esac
  done
  # The first name is the remote. With no other, git pushes the current branch.
  ((${#names[@]} > 1)) || guard "$branch"
  for word in "${names[@]:1}"; do guard "$word"; done
}

# A later command in the same line runs on the branch that this one moves to.
follow_switch() {
  [[ " $* " != *' -- '* ]] || return 0
  local previous=
  for word in "$@"; do
    if [[ $previous == -[bBcC] ]] || git -C "$cwd" rev-parse --verify "refs/heads/$word" &>/dev/null; then
      branch=$word
      return
    fi
    previous=$word
  done
}

while IFS=$'\t' read -ra words; do
  [[ ${words[0]} == git ]] || continue
  set -- "${words[@]:1}"
  while [[ $1 == -* ]]; do
    [[ $1 == -[Cc] && $2 ]] && shift
    shift
  done
  case $1 in
    checkout | switch) follow_switch "${@:2}" ;;
    commit) guard "$branch" ;;
    push) check_push "${@:2}" ;;
  esac
done <<<"$commands"

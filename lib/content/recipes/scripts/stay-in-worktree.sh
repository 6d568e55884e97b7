#!/usr/bin/env bash
# Keeps writes and git changes inside the current worktree and these folders.
ALSO_ALLOWED=('/tmp' '~/.claude')

set -eo pipefail
source "$(dirname "$0")/shell-words.sh"
input=$(cat)
cwd=$(jq -r .cwd <<<"$input")

# Prints the absolute path with links followed, whether or not it exists yet.
resolve() {
  local path=$1 parts part
  [[ $path != '~' && $path != '~/'* ]] || path=$HOME${path:1}
  [[ $path == /* ]] || path=$cwd/$path
  IFS=/ read -ra parts <<<"$path"
  path=
  for part in "${parts[@]}"; do
    case $part in
      '' | .) ;;
      ..) path=${path%/*} ;;
      *) path=$path/$part ;;
    esac
    [[ ! -L $path || $path == /dev/* ]] || path=$(readlink -f "$path")
  done
  printf '%s\n' "$path"
}

# A worktree that Claude Code made lies inside the project, so there the working folder decides.
start=$CLAUDE_PROJECT_DIR
[[ $cwd != "$start"/.claude/worktrees/* ]] || start=$cwd
root=$(git -C "$start" rev-parse --show-toplevel 2>/dev/null) || root=$start

check() {
  local path folder
  path=$(resolve "$1")/
  for folder in "$root" /dev "${ALSO_ALLOWED[@]}"; do
    [[ $path != "$(resolve "$folder")"/* ]] || return 0
  done
  deny "${path%/} is outside this worktree. Work in $root."
}

if [[ $(jq -r .tool_name <<<"$input") != Bash ]]; then
  check "$(jq -r '.tool_input | .file_path // .notebook_path' <<<"$input")"
  exit
fi

commands=$(jq -r '.tool_input.command // ""' <<<"$input" | split_commands)
while IFS=$'\t' read -ra words; do
  previous=
  for word in "${words[@]}"; do
    [[ $previous != '>' || $word == '>' ]] || check "$word"
    previous=$word
  done
  set -- "${words[@]:1}"
  case ${words[0]} in
    cd | pushd) cwd=$(resolve "${1:-$HOME}") ;;
    rm | mv | touch | mkdir | tee) for word in "$@"; do [[ $word == -* ]] || check "$word"; done ;;
    cp | ln) check "$previous" ;;
    sed) [[ " $*" != *' -i'* ]] || check "$previous" ;;
    git)
      repository=.
      while [[ $1 == -* ]]; do
        [[ $1 != -C ]] || repository=$2
        [[ $1 == -[Cc] && $2 ]] && shift
        shift
      done
      [[ $1 =~ ^(status|log|diff|show|blame|grep|ls-files|rev-parse)$ ]] || check "$repository"
      ;;
  esac
done <<<"$commands"

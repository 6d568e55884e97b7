#!/usr/bin/env bash
# Keeps writes and git changes inside the current worktree and these folders.
ALSO_ALLOWED=('/tmp' '~/.claude')
CHECK_GIT=true

source "$(dirname "$0")/lib/files.sh" || exit 1
read_payload

# A worktree that Claude Code made lies inside the project, so there the working folder decides.
start=$project
[[ $cwd != "$start"/.claude/worktrees/* ]] || start=$cwd
root=$(git -C "$start" rev-parse --show-toplevel 2>/dev/null) || root=$start

# check read|change FILE
check() {
  [[ $1 == change && -z $remote ]] || return 0
  locate "$2"
  [[ $path != /dev/* ]] || return 0
  follow_links
  local target=$path allowed
  for allowed in "$root" "${ALSO_ALLOWED[@]}"; do
    locate "$allowed" && follow_links
    [[ $target/ != "$path"/* ]] || return 0
  done
  deny "$target is outside this worktree. Work in $root."
}

check_git() {
  [[ $1 == git ]] || return 0
  local folder=$folder
  read_arguments "$@"
  enter_repository "$@"
  [[ $subcommand =~ ^(status|log|diff|show|blame|grep|ls-files|rev-parse)$ ]] || check change .
}

each_file check
if $CHECK_GIT && may_run "$command" git; then each_command "$command" check_git; fi

# Shared by Hookline's hooks: which branches a command line commits or pushes to.
#
#   each_git_change CHECK   calls CHECK commit|push BRANCH, or CHECK force|lease, for each change.
#                           A push of every branch gives the branch *.
source "${BASH_SOURCE[0]%/*}/guard.sh" || exit 1

each_git_change() {
  # $_moved_to holds the branch once the line itself has switched.
  local _change=$1 _moved_to=() _moved_from=() _made_repository=
  if may_run "$command" 'git commit|push'; then each_command "$command" _git_changes; fi
}

_git_changes() {
  # The line does not say which branch a pull request is from.
  [[ "$1 $2 $3" == 'gh pr checkout' ]] && _moved_to=(HEAD)
  [[ $1 == git && -z $remote ]] || return 0
  local subcommand flags operands values row folder=$folder path branch value
  read_arguments "$@"
  is_dry_run git && return
  enter_repository "$@"
  case $subcommand in
    commit) _current_branch && "$_change" commit "$branch" ;;
    push) _push_changes ;;
    checkout | switch) _follow_switch "$@" ;;
    branch) has_flag -m && ((${#operands[@]} == 1)) && _moved_to=("${operands[0]}") ;;
    stash) [[ ${operands[0]} == branch ]] && _moved_to=("${operands[1]}") ;;
    subtree) [[ ${operands[0]} == push ]] && operands=("${operands[@]:1}") && _push_changes ;;
    init | clone | worktree) _made_repository=1 ;;
  esac
}

# Sets $branch. A folder that is no repository yet is judged by Claude's own, unless the line makes one.
_current_branch() {
  branch=${_moved_to[0]}
  ((${#_moved_to[@]})) && return 0
  locate .
  branch=$(git -C "$path" branch --show-current 2>/dev/null) || [[ $_made_repository ]] ||
    branch=$(git -C "$cwd" branch --show-current 2>/dev/null)
  return 0
}

_follow_switch() {
  local target=${operands[0]} from=("${_moved_to[@]}")
  for value in "${values[@]}"; do
    case $value in -[bB]=* | --create=* | --force-create=* | --orphan=*) target=${value#*=} operands=() ;; esac
  done
  # Among the values, the -c of switch could be taken for that of git itself.
  while (($#)) && [[ $1 != "$subcommand" ]]; do shift; done
  while shift && (($#)); do
    [[ $subcommand == switch && $1 == -*[cC] && $1 != --* ]] && target=$2
  done
  if has_flag -d --detach; then
    target=HEAD
  elif [[ $subcommand == checkout && ${#operands[@]} -gt 0 ]]; then
    # With a path, checkout restores files and stays on its branch.
    locate "$target"
    has_flag -- -p || [[ ${#operands[@]} -gt 1 || $target == *.[[:alpha:]]* ]] && return
    [[ -e $path ]] && ! git -C "$cwd" rev-parse --verify "refs/heads/$target" &>/dev/null && return
  fi
  has_flag -t && [[ $target == "${operands[0]}" ]] && target=${target#*/}
  [[ $target ]] || return 0
  if [[ $target == - ]]; then _moved_to=("${_moved_from[@]}"); else _moved_to=("$target"); fi
  _moved_from=("${from[@]}")
}

_push_changes() {
  local refspec
  has_flag -f --mirror && "$_change" force
  has_flag --force-with-lease && "$_change" lease
  has_flag --all --branches --mirror && "$_change" push '*'
  # The first operand is the remote. With no other, git pushes the current branch.
  set -- "${operands[@]:1}"
  (($#)) || has_flag --tags --all --branches --mirror || set -- HEAD
  while (($#)); do
    refspec=${1#+}
    branch=${refspec#*:}
    case $branch in
      tag) shift ;;
      '') "$_change" push '*' ;;
      HEAD | @ | \$*) _current_branch && "$_change" push "$branch" ;;
      *) branch=${branch#refs/} && "$_change" push "${branch#heads/}" ;;
    esac
    shift
  done
}

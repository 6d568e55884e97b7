# Shared by Hookline's hooks: what every guard needs.
#
#   read_payload         sets $tool, $command, $file and $cwd from stdin
#   deny REASON          blocks the call, and tells Claude why
#   locate WORD          sets $path to the absolute path that a command means by it
#   is_temporary WORD    whether that path is under a temporary folder
source "${BASH_SOURCE[0]%/*}/commands.sh" || exit 1

deny() {
  printf '%s\n' "$1" >&2
  exit 2
}

read_payload() {
  local assignments
  command -v jq >/dev/null ||
    deny "${0##*/} needs jq, and blocks what it guards until jq is on PATH. Ask the user to install jq."
  # @sh quotes each value, so eval only ever assigns. A Grep's glob counts as the end of its path.
  assignments=$(jq -nj 'input | .tool_input as $input
    | ([$input.file_path // $input.notebook_path // $input.path // ".", $input.glob // empty] | join("/")) as $file
    | @sh "tool=\(.tool_name) cwd=\(.cwd) file=\($file) command=\($input.command // "" | tostring)"') || exit 1
  eval "$assignments"
  use_shell_of "\"tool_name\":\"$tool\""
  tidy_path "${CLAUDE_PROJECT_DIR:-$cwd}" && project=$path
  tidy_path "$cwd" && cwd=$path
}

is_shell_tool() {
  [[ $tool == Bash || $tool == Monitor || $tool == PowerShell ]]
}

# Sets $path, without . and .., and with C:\a written /c/a as Git Bash writes it.
tidy_path() {
  local rest=${1:0:4096} part lower
  rest=${rest//\\//}/ path=
  if [[ $rest == ?:/* ]]; then _lower "${rest:0:1}" && rest=/$lower${rest:2}; fi
  if [[ $rest == /*/ && $rest != */./* && $rest != */../* && $rest != *//* ]]; then path=${rest%/} rest=; fi
  while [[ $rest ]]; do
    part=${rest%%/*} rest=${rest#*/}
    case $part in
      '' | .) ;;
      ..) path=${path%/*} ;;
      *) path=$path/$part ;;
    esac
  done
}

# Sets $path to a word as it is meant in $folder, where cd has led. It may still be relative.
_in_folder() {
  if [[ $1 == [/~\$]* || $1 == ?:[/\\]* ]]; then path=$1; else path=${folder:-.}/$1; fi
}

locate() {
  _in_folder "$1"
  case $path in
    '~' | '~/'*) tidy_path "$HOME${path:1}" ;;
    /* | ?:[/\\]*) tidy_path "$path" ;;
    *) tidy_path "$cwd/$path" ;;
  esac
}

# Follows the symbolic links in $path, whether or not its end exists yet.
follow_links() {
  local rest=${path#/}/ target hops=0
  path=
  while [[ $rest ]]; do
    path=$path/${rest%%/*} rest=${rest#*/}
    [[ -L $path ]] && ((hops++ < 40)) || continue
    target=$(readlink "$path")
    [[ $target == /* ]] || target=${path%/*}/$target
    tidy_path "$target"
    rest=${path#/}/$rest path=
  done
}

# enter_repository git ARGS...: after read_arguments, moves $folder as each -C before the subcommand does.
enter_repository() {
  local path
  while shift && [[ $# -gt 0 && $1 != "$subcommand" ]]; do
    if [[ $1 == -C ]]; then _in_folder "$2" && folder=$path; fi
  done
}

# The project and the home folder are never temporary, wherever they are, and nor is all of /tmp.
is_temporary() {
  local path kept under='^((/private)?(/tmp|/var/tmp|/var/folders/[^/]+/[^/]+/T)|/.*/AppData/Local/Temp)/[.]?([^.*$]|[*][^/])'
  _in_folder "$1"
  [[ $path == \$* || ($path == .* && $cwd/ == "$project"/*) ]] && return 1
  locate "$1"
  [[ $path =~ $under ]] || return 1
  path=${path#/private} # On a Mac, /tmp and /private/tmp are one folder.
  for kept in "${project#/private}" "${HOME#/private}"; do
    [[ $kept && ($path/ == "$kept"/* || $kept/ == $path/*) && ($kept/x =~ $under || $kept == /tmp/*) ]] && return 1
  done
  return 0
}

# Whether a command deletes files, all of them under a temporary folder.
deletes_only_temporary() {
  local found word subcommand flags operands values row
  case $1 in
    rm | rmdir) read_arguments "$@" && found=("${operands[@]}") ;;
    find) shift && found_by "$@" ;;
    *) return 1 ;;
  esac
  for word in "${found[@]:-.}"; do is_temporary "$word" || return 1; done
}

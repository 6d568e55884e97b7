# Shared by Hookline's hooks: which files a tool call reads or changes.
#
#   each_file CHECK            calls CHECK read|change WORD for each file that the call names
#   covering WORD ENTRIES...   sets $entry to the first entry that the file is, or is inside
source "${BASH_SOURCE[0]%/*}/guard.sh" || exit 1

# What programs do with the files that they are given. Any other is taken to read them.
# A searcher's first operand is its pattern, a copier changes only its last, and a formatter
# changes files unless it is told to check.
FILE_USES='
ls, tree, file, stat, du, test, basename, dirname, realpath, readlink, which, type, fd: names
eza, exa, lsd, lsof, lsattr, getfacl, namei, df, locate, whereis: names
echo, printf, cd, pushd, for, case, export, local, declare, true, false, pgrep, man: names
rm, rmdir, unlink, shred, trash, rimraf, mv, truncate, touch, mkdir, tee, sponge, patch, sd: changes
chmod, chown, chgrp, gzip, gunzip, dos2unix, ed, ex, vi, vim, nvim, nano, emacs: changes
git rm, git mv, git restore, git checkout, git clean, git stash: changes
cp, ln, install, rsync, scp: copies
grep, egrep, fgrep, rg, ag, ack, sed, gsed, awk, gawk, jq, yq, git grep: searches
black, isort, rustfmt, autopep8: formats
find: finds
git add, git diff, git show, git log, git blame, git cat-file, git hash-object, git apply: other
'

INTERPRETERS='^(python3?|node|bun|deno|ruby|perl|php)$'

each_file() {
  local _use=$1 folder=. remote=
  if is_shell_tool; then
    each_command "$command" _files_of_command
    # As in [IO.File]::ReadAllText('.env').
    [[ $tool == PowerShell && $command == *']::'* ]] && _use_code "$command"
  elif [[ $tool == Read || $tool == Grep ]]; then
    "$_use" read "$file"
  else
    "$_use" change "$file"
  fi
  return 0
}

# _use_all ACCESS WORDS...
_use_all() {
  local access=$1 word
  shift
  for word in "$@"; do [[ -z $word ]] || "$_use" "$access" "$word"; done
}

_files_of_command() {
  local program=$1 subcommand flags operands values row kind=other access=read found folder=$folder value
  case $program in
    '>') _use_all change "$2"; return ;;
    '<') _use_all read "$2"; return ;;
    '[' | '[[' | :) return ;;
  esac
  row_of "$FILE_USES" "$program" && kind=${row// /}
  [[ $kind == names ]] && return
  read_arguments "$@"
  if [[ $program == git ]]; then
    enter_repository "$@"
    _git_use
  fi
  shift
  is_dry_run "$program" && return
  [[ $program == g*zip ]] && has_flag -c -t -l -k && kind=other

  case $kind in
    changes) _use_all change "${operands[@]}" && _use_target ;;
    copies) _use_copy ;;
    searches) _use_search ;;
    finds) has_flag -delete && found_by "$@" && _use_all change "${found[@]}" ;;
    formats) has_flag --check --check-only --diff -check || access=change; _use_words "$access" "$@" ;;
    other)
      has_flag --write --fix --in-place --inplace && ! has_flag --diff && access=change
      case $program in
        perl | ruby | clang-format) has_flag -i && access=change ;;
        prettier | gofmt | goimports | shfmt) has_flag -w && access=change ;;
        ruff | go | cargo | deno | sqlfluff) [[ $1 =~ ^(format|fmt|fix)$ ]] && ! has_flag --check --diff && access=change ;;
        rubocop) has_flag -a -A --autocorrect --autocorrect-all && access=change ;;
        tar) { has_flag -x || [[ $1 == x* ]]; } && _use_values change -C --directory ;;
        unzip) _use_values change -d ;;
        curl | sort) _use_values change -o ;;
        wget) _use_values change -O -P --directory-prefix ;;
      esac
      [[ $program =~ $INTERPRETERS && ${operands[0]:--} == - ]] && _use_code "$_fed"
      _use_words "$access" "$@"
      ;;
  esac
}

# Sets $kind for a git command.
_git_use() {
  kind=names
  row_of "$FILE_USES" "git $subcommand" && kind=${row// /}
  case $subcommand in
    rm) has_flag --cached && kind=names ;;
    restore) has_flag -S && ! has_flag -W && kind=names ;;
    log) has_flag -p --patch -L || kind=names ;;
    diff | show) has_flag --stat --numstat --shortstat --name-only --name-status --quiet && kind=names ;;
    # Without --, a lone word is a branch unless it looks like a file.
    checkout) has_flag -- || [[ ${#operands[@]} -gt 1 || ${operands[0]} == *[./] || ${operands[0]} == *.[[:alpha:]]* ]] || kind=names ;;
  esac
}

# _use_values ACCESS OPTIONS...: the values of these options are files.
_use_values() {
  local access=$1 value
  shift
  for value in "${values[@]}"; do
    [[ " $* " != *" ${value%%=*} "* || $value == *='!'* ]] || _use_all "$access" "${value#*=}"
  done
}

_use_target() {
  _use_values change --target-directory
  [[ $program == touch || $program == rsync ]] || _use_values change -t
}

_use_copy() {
  local last=$((${#operands[@]} - 1)) at
  _use_target
  if ((last < 1)) || { [[ $program == cp || $program == install ]] && has_flag -t --target-directory; }; then
    _use_all read "${operands[@]}"
    return
  fi
  _use_all change "${operands[last]}"
  for ((at = 0; at < last; at++)); do
    _use_all read "${operands[at]}"
    [[ ${operands[last]} != *[./] ]] || _use_all change "${operands[last]}/${operands[at]##*/}"
  done
}

_use_search() {
  local access=read value
  [[ $program == *sed || $program == yq || " ${values[*]} " == *' -i=inplace '* ]] && has_flag -i && access=change
  has_flag --files && return
  # BSD's sed takes the word after -i for a suffix.
  [[ $access == change && -z ${operands[0]} ]] && operands=("${operands[@]:1}")
  # Each --arg of jq takes a second word.
  for value in "${values[@]}"; do [[ $value != --arg* ]] || operands=("${operands[@]:1}"); done
  if [[ $program == ?q ]] || ! has_flag -e --regexp --expression -f --file; then operands[0]=; fi
  _use_all "$access" "${operands[@]}"
  _use_values read -f --file --include -g --glob
}

# For a program that is not known: any word may be a file, but for the values of some common options.
_use_words() {
  local access=$1 word option previous
  local prose='^(-[mkxH]|--?(exclude|ignore|message|title|body|grep|search|filter|header|deselect|description)[-a-z]*)$'
  local output='^(-[oO]|of|--?out(put)?(-?(file|dir|document))?|-keyout)$'
  shift
  for word in "$@"; do
    option=$previous previous=$word
    if [[ $word == *'('[\'\"]* ]]; then
      [[ $program =~ $INTERPRETERS ]] && _use_code "$word"
      continue
    fi
    # All that follows zip's -x is left out.
    [[ $program == zip && $word == -x ]] && break
    [[ $word == *=* ]] && option=${word%%=*} word=${word#*=}
    [[ $word == -* || $word == *://* || $word == *"$NL"* ]] && continue
    [[ $option =~ $prose && ($option != -[kx] || $program == pytest || $program == zip || $program == diff) ]] && continue
    [[ $program == git && $option == -[SG] ]] && continue
    # As in curl's @file and git's HEAD:file.
    word=${word#@}
    [[ $program == git ]] && word=${word#*:}
    if [[ $option =~ $output && $program != unzip ]]; then _use_all change "$word"; else _use_all "$access" "$word"; fi
  done
}

# Files that code opens by name, as in python -c "open('.env')".
_use_code() {
  local rest=$1 verb='(open|Path|[Rr]ead[[:alpha:]]*|([Ww]rite|[Aa]ppend|[Dd]elete|unlink|remove|rm)[[:alpha:]]*)'
  local call="$verb[(]['\"]([^'\"]+)['\"](, *['\"][wa]|, *mode=['\"][wa]|[)][.](write|unlink))?(.*)"
  while [[ $rest =~ $call ]]; do
    rest=${BASH_REMATCH[6]}
    if [[ ${BASH_REMATCH[2]}${BASH_REMATCH[4]} ]]; then _use_all change "${BASH_REMATCH[3]}"; else _use_all read "${BASH_REMATCH[3]}"; fi
  done
}

# Capitals do not count, as on a Mac's disk.
covering() {
  local path status=1 paths home IFS=
  tidy_path "$HOME" && home=$path
  locate "$1"
  shift
  paths=("$path")
  # A glob also stands for the files that it matches now.
  [[ $path == *[*?[]* ]] && paths+=($path)
  shopt -s nocasematch
  for entry in "$@"; do
    _glob_covers "$entry" "${paths[0]#"$project"/}" && status=0 && break
    for path in "${paths[@]}"; do
      # An entry that starts with / or ~/ is that one place.
      [[ $entry == /* && $path/ == $entry/* || $entry == '~/'* && $path/ == "$home"${entry:1}/* ]] && status=0 && break 2
      path=/${path#"$project"/}/
      [[ $path == */$entry/* || $path == */"$entry"/* ]] && status=0 && break 2
    done
  done
  shopt -u nocasematch
  return "$status"
}

# Whether a glob spells enough of an entry to mean it, whatever is on disk: .env* does, and build/* does not.
_glob_covers() {
  [[ $2 == *[*?[]* ]] || return 1
  local entry=$1 rest=${2#\*\*/}/ part is_top=1
  [[ $entry == */* ]] && { [[ $rest == *[[:alnum:]]* && ($entry/ == $rest || $entry/ == ${rest%/*/}/) ]]; return; }
  while [[ $rest ]]; do
    part=${rest%%/*} rest=${rest#*/}
    if [[ $part == *[*?[]* && ($part == *[[:alnum:]]* || $part == .*) ]]; then
      [[ $entry == \*.* && $part == *.*[[:alnum:]]* && ${entry##*.} == ${part##*.} && ${part##*.} == *[[:alnum:]]* ]] && return 0
      [[ $entry == $part && ($entry != .* || $part == .*) && ($is_top || $part != \**) ]] && return 0
    fi
    is_top=
  done
  return 1
}

# may_name ENTRIES...: false if the command line has no glob, and no word of any entry.
# This spares most commands the reading.
may_name() {
  local entry pattern='[*?[{]'
  may_hide_names "$command" && return 0
  for entry in "$@"; do
    entry=${entry##*[!.[:alnum:]_-]}
    pattern+="|${entry//./[.]}"
    [[ $entry ]] || return 0
  done
  shopt -s nocasematch
  [[ "${cwd#"$project"} $command" =~ $pattern ]]
  set -- $?
  shopt -u nocasematch
  return "$1"
}

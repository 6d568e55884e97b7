# Shared by Hookline's hooks: which files a tool call reads or changes.
#
#   each_file CHECK            calls CHECK read|change WORD for each file that the call names,
#                              with $deleting set if it deletes it, and $backing_up if it
#                              makes it as a copy of another with the same name
#   covering WORD ENTRIES...   sets $entry to the first entry that the file is, or is inside
source "${BASH_SOURCE[0]%/*}/guard.sh" || exit 1

# What programs do with the files that they are given. Any other is taken to read them.
# A searcher's first operand is its pattern, a copier changes only its last, and a formatter
# changes files unless it is told to check. One that edits does so with a listed flag, and one
# that writes does so to the value of a listed option.
FILE_USES='
ls, tree, file, stat, du, test, basename, dirname, realpath, readlink, which, type, fd: names
eza, exa, lsd, lsof, lsattr, getfacl, namei, df, locate, whereis, mdls, fswatch, inotifywait: names
echo, printf, cd, pushd, for, case, export, local, declare, true, false, pgrep, man: names
rm, rmdir, unlink, shred, trash, rimraf: deletes
mv, rename, truncate, touch, mkdir, tee, sponge, patch, sd: changes
chmod, chown, chgrp, gzip, gunzip, dos2unix, ed, ex, vi, vim, nvim, nano, emacs: changes
git rm, git mv, git restore, git checkout, git clean, git stash: changes
cp, ln, install, rsync, scp: copies
grep, egrep, fgrep, rg, ag, ack, sed, gsed, awk, gawk, jq, yq, git grep: searches
black, isort, rustfmt, autopep8, sqlfmt, stylua: formats
perl, ruby, clang-format, yapf, autoflake, pg_format: edits -i
prettier, gofmt, gofumpt, goimports, shfmt: edits -w
rubocop: edits -a -A --autocorrect --autocorrect-all
curl, sort: writes -o
pg_dump: writes -f --file
unzip: writes -d
wget: writes -O -P --directory-prefix
find: finds
git add, git diff, git show, git log, git blame, git cat-file, git hash-object, git apply: other
'

INTERPRETERS='^(py|python[0-9.]*|node|bun|deno|ruby|perl|php)$'

each_file() {
  local _use=$1 folder=. remote= deleting= backing_up=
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
  # A pattern such as !*.pem, or git's :!*.pem, leaves files out.
  for word in "$@"; do [[ ${word#:} == '' || ${word#:} == '!'* || $word == ':(exclude)'* ]] || "$_use" "$access" "$word"; done
}

_files_of_command() {
  local program=$1 subcommand flags operands values row kind=other listed=() access=read found folder=$folder deleting=
  case $program in
    '>') _use_all change "$2"; return ;;
    '<') _use_all read "$2"; return ;;
    '[' | '[[' | :) return ;;
  esac
  row_of "$FILE_USES" "$program" && listed=($row) kind=${listed[0]}
  [[ $kind == names ]] && return
  read_arguments "$@"
  # PowerShell pipes the files themselves, as in gci .env | gc.
  if [[ $tool == PowerShell && $piped && ($program == rm || $program == cat) && ${#operands[@]} == 0 ]]; then
    read -rd '' -a operands <<<"$_fed"
    set -- "$@" "${operands[@]}"
  fi
  if [[ $program == git ]]; then
    enter_repository "$@"
    _git_use
  fi
  shift
  is_dry_run "$program" && return
  [[ $program == g*zip ]] && has_flag -c -t -l -k && kind=other
  # As in docker cp and aws s3 cp.
  [[ $kind == other && $program != git && ($1 == cp || $2 == cp) ]] && kind=copies
  [[ $program =~ ^(ruff|go|cargo|deno|sqlfluff|dprint|taplo)$ && $1 =~ ^(format|fmt|fix)$ ]] && kind=formats

  case $kind in
    names) ;;
    deletes) deleting=1 && _use_all change "${operands[@]}" ;;
    changes) _use_all change "${operands[@]}" && _use_target ;;
    copies) _use_copy ;;
    searches) _use_search ;;
    finds) has_flag -delete && found_by "$@" && deleting=1 && _use_all change "${found[@]}" ;;
    formats) has_flag --check --check-only --diff -check || access=change; _use_words "$access" "$@" ;;
    *)
      has_flag --write --fix --in-place --inplace && ! has_flag --diff && access=change
      [[ $kind == edits ]] && has_flag "${listed[@]}" && access=change
      [[ $kind == writes ]] && _use_values change "${listed[@]}"
      [[ $program == tar && ($1 == x* || $flags == *' -x '*) ]] && _use_values change -C --directory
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
    stash) [[ ${operands[0]} == show ]] && kind=other ;;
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
    [[ " $* " != *" ${value%%=*} "* ]] || _use_all "$access" "${value#*=}"
  done
}

_use_target() {
  _use_values change --target-directory
  [[ $program == touch || $program == rsync ]] || _use_values change -t
}

_use_copy() {
  local last=$((${#operands[@]} - 1)) at name copy
  _use_target
  if ((last < 1)) || { [[ $program == cp || $program == install ]] && has_flag -t --target-directory; }; then
    _use_all read "${operands[@]}"
    return
  fi
  for ((at = 0; at < last; at++)); do
    _use_all read "${operands[at]}"
    name=${operands[at]##*[/:]} copy=${operands[last]}
    [[ $copy != *[./] ]] || copy+=/$name
    if [[ $copy == */"$name" ]]; then backing_up=1 _use_all change "$copy"; else _use_all change "$copy"; fi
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
  local prose='^(-[mkxH]|--?([-a-z]*exclude|ignore|skip|omit|message|title|body|grep|search|filter|jq|header|deselect|description)[-a-z]*)$'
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
    # A path may hold an equals sign, as env=prod/keys.json does.
    [[ $word == [!-]*=* && $word != *"$NL"* && $word != *://* && ! $option =~ $prose ]] && _use_all read "$word"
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
  local call="$verb[(]['\"]([^'\"]+)['\"](, *['\"][wa]|, *mode=['\"][wa]|[)][.](write|unlink|exists|is_))?(.*)"
  while [[ $rest =~ $call ]]; do
    rest=${BASH_REMATCH[6]}
    [[ ${BASH_REMATCH[5]} == [ei]* ]] && continue
    if [[ ${BASH_REMATCH[2]}${BASH_REMATCH[4]} ]]; then _use_all change "${BASH_REMATCH[3]}"; else _use_all read "${BASH_REMATCH[3]}"; fi
  done
  # Or through a variable, as in p = 'yarn.lock' and then open(p, 'w').
  local name word assignment="([[:alnum:]_]+) *= *([[:alpha:].]*Path[(])?['\"]([^'\"]+)['\"](.*)"
  rest=$1
  while [[ $rest =~ $assignment ]]; do
    name=${BASH_REMATCH[1]} word=${BASH_REMATCH[3]} rest=${BASH_REMATCH[4]}
    call="open[(]$name, *['\"][wa]|(writeFile|unlink)(Sync)?[(]${name}[,)]|[^[:alnum:]_]${name}[.](write_|unlink)"
    [[ $rest =~ $call ]] && _use_all change "$word"
    call="(open|readFile(Sync)?)[(]${name}[,)]"
    [[ $rest =~ $call ]] && _use_all read "$word"
  done
}

# Capitals do not count, as on a Mac's disk.
covering() {
  local path status=1 paths home is_backup= anyones_home='^(/[a-z])?/(home|Users)/[$][^/]+(.*)' IFS=
  tidy_path "$HOME" && home=$path
  locate "$1"
  shift
  [[ $path =~ $anyones_home ]] && path=$home${BASH_REMATCH[3]}
  # A new copy outside the project is not the file that it is named after.
  [[ $backing_up && $path != "$project"/* && $path != "$cwd"/* && $path != *[*?[$]* && ! -e $path ]] && is_backup=1
  paths=("$path")
  # A glob also stands for the files that it matches now.
  [[ $path == *[*?[]* ]] && paths+=($path)
  shopt -s nocasematch
  for entry in "$@"; do
    _glob_covers "$entry" "${paths[0]#"$project"/}" && status=0 && break
    for path in "${paths[@]}"; do
      # An entry that starts with / or ~/ is that one place.
      [[ $entry == /* && $path/ == $entry/* || $entry == '~/'* && $path/ == "$home"${entry:1}/* ]] && status=0 && break 2
      [[ $is_backup ]] && path=${path%/*}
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

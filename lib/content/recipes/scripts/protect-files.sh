#!/usr/bin/env bash
# Each entry names a file or a folder at any depth; * matches anything.
READ_ONLY=('migrations' '.git' '*.lock' 'package-lock.json' 'pnpm-lock.yaml')
SECRET=('.env' '.env.local' '.env.production' '*.pem')

set -eo pipefail
source "$(dirname "$0")/shell-words.sh"
input=$(cat)
cwd=$(jq -r .cwd <<<"$input")

# check read|change PATH
check() {
  local path=${2//\\//} name
  [[ $path == /* ]] || path=$cwd/${path#./}
  path=/${path#"$CLAUDE_PROJECT_DIR"/}/
  for name in "${SECRET[@]}"; do
    [[ $path != */$name/* && $path != */"$name"/* ]] || deny "$name is secret. Ask the user for what you need from it."
  done
  [[ $1 == change ]] || return 0
  for name in "${READ_ONLY[@]}"; do
    [[ $path != */$name/* && $path != */"$name"/* ]] || deny "$name is read-only. Ask the user to make this change."
  done
}

tool=$(jq -r .tool_name <<<"$input")
target=$(jq -r '.tool_input | .command // .file_path // .notebook_path // .path // "."' <<<"$input")
case $tool in
  Bash) ;;
  Read | Grep) check read "$target" && exit ;;
  *) check change "$target" && exit ;;
esac

commands=$(split_commands <<<"$target")
while IFS=$'\t' read -ra words; do
  case "${words[*]} " in
    echo\ * | printf\ *) access=mention ;;
    sed*\ -i* | sed*\ --in-place* | find*\ -delete\ * | git\ rm\ * | git\ mv\ * | git\ restore\ * | git\ checkout\ *) access=change ;;
    cat\ * | head\ * | tail\ * | wc\ * | diff\ * | ls\ * | find\ * | grep\ * | rg\ * | sed\ * | jq\ * | git\ *) access='read' ;;
    *) access=change ;;
  esac
  previous=
  for word in "${words[@]:1}"; do
    if [[ $previous == '>' ]]; then
      check change "$word"
    elif [[ $access != mention ]]; then
      check "$access" "$word"
      check "$access" "${word#*=}"
    fi
    previous=$word
  done
done <<<"$commands"

# Shared by Hookline's hooks: questions about the world around a payload.
# It needs bash 3.2 or later, jq and git.
#
#   look_around PAYLOAD     takes the working folder, the file and the transcript from it
#   current_branch          prints the branch that is checked out
#   file_is_tracked         whether git tracks the file
#   file_is_on BRANCH...    whether one of these branches has the file, here or on origin
#   files_changed           whether Claude has changed a file since the last prompt
#   output_of COMMAND       prints what the command prints
#   succeeds COMMAND        whether the command exits with 0
#   matches TEXT REGEX

look_around() {
  local assignments
  # @sh quotes each value, so eval only ever assigns.
  assignments=$(jq -nr 'input | (.tool_input.file_path? // .tool_input.notebook_path? // .file_path // "") as $file
    | @sh "_cwd=\(.cwd // "." | tostring) _file=\($file | tostring) _transcript=\(.transcript_path // "" | tostring)"' <<<"$1") &&
    eval "${assignments%$'\r'}" # jq on Windows ends its lines with CRLF.
}

_git() {
  git -C "$_cwd" "$@" 2>/dev/null
}

current_branch() {
  _git branch --show-current
}

file_is_tracked() {
  [[ $_file && $(_git ls-files -- ":(literal)$_file") ]]
}

file_is_on() {
  local branch ref
  for branch in "$@"; do
    for ref in $(_git for-each-ref --format='%(refname)' "refs/heads/$branch" "refs/remotes/origin/$branch"); do
      [[ $_file && $(_git ls-tree --name-only "$ref" -- "$_file") ]] && return 0
    done
  done
  return 1
}

# Prints "edited" if a file tool has succeeded in this turn, or else the turn's start if any tool was called.
_this_turn() {
  [[ -f $_transcript ]] || { echo 0 && return; }
  # Read as raw lines, since the last one may be half written.
  jq -Rnr 'reduce (inputs | fromjson? | objects) as $row ({edits: []};
      [$row.message.content? | arrays[] | objects] as $blocks
      | if $row.type == "user" and (($row.isMeta or $row.isCompactSummary or any($blocks[]; .type == "tool_result")) | not)
        then {edits: [], start: $row.timestamp}
        else reduce $blocks[] as $block (.;
          if $block.type == "tool_use" then .called = true
            | if $block.name | test("^(Edit|MultiEdit|Write|NotebookEdit)$") then .edits += [$block.id] else . end
          elif ($block.is_error | not) and any(.edits[]; . == $block.tool_use_id) then .edited = true
          else . end)
        end)
    | if .edited then "edited" elif .called then (.start // "1970-01-01T00:00:00")[:19] + "Z" | fromdate else empty end' "$_transcript"
}

files_changed() {
  local turn root path
  turn=$(_this_turn)
  turn=${turn%$'\r'}
  [[ $turn == edited ]] && return 0
  [[ $turn ]] && root=$(_git rev-parse --show-toplevel) || return 1
  # A command leaves no record of what it wrote, so look for an uncommitted change that is newer than the prompt.
  while IFS= read -r -d '' path; do
    path=$root/$path
    while [[ ! -e $path ]]; do path=${path%/*}; done # Deleting a file changes its folder.
    (($(date -r "$path" +%s) >= turn)) && return 0
  done < <(_git -C "$root" diff --name-only -z HEAD; _git -C "$root" ls-files -z --others --exclude-standard)
  return 1
}

output_of() {
  (cd "$_cwd" && FILE=$_file sh -c "$1") 2>/dev/null </dev/null
}

succeeds() {
  output_of "$1" >/dev/null
}

matches() {
  printf '%s' "$1" | jq -Rse --arg pattern "$2" 'test($pattern)' >/dev/null
}

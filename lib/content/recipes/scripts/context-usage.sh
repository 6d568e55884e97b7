#!/usr/bin/env bash
# Reports how full the context window is after each reply, from this share of it upwards.
FROM_PERCENT=0

set -eo pipefail
input=$(cat)
transcript=$(jq -r .transcript_path <<<"$input")
window=$(jq -r '.context_window.context_window_size // 200000' <<<"$input")
sleep 0.2 # Claude Code writes the newest rows a moment late.
# Claude Code writes the last reply a moment after this hook starts.
sleep 0.2
[[ -s $transcript ]] || exit 0

# Read as raw lines, since the last one may be half written.
jq -Rn --argjson window "$window" --argjson from "$FROM_PERCENT" '
  reduce (inputs | fromjson? | select(.isSidechain | not)) as $entry (0;
    if $entry.subtype == "compact_boundary" then 0
    elif $entry.type == "user" or $entry.type == "assistant" then
      # The count from the API where there is one, and four characters to a token since.
      ($entry.message.usage | [.input_tokens, .cache_creation_input_tokens, .cache_read_input_tokens, .output_tokens] | add) as $counted
      | if $counted > . then $counted else . + ($entry.message.content | tojson | length / 4 | ceil) end
    else . end)
  | (. * 100 / $window | floor) as $percent
  | select(. > 0 and $percent >= $from)
  | {systemMessage: "Context: about \(.) tokens, \($percent)% of the window."}' "$transcript"

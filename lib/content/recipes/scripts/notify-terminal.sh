#!/usr/bin/env bash
# Has the terminal notify you: osc9 for iTerm2, WezTerm and Windows Terminal, osc777 for Ghostty and Warp, osc99 for Kitty, or bell.
STYLE='osc9'

# A hook has no terminal of its own, so Claude Code writes the sequence for it.
jq --arg style "$STYLE" '
  # A control character in the message would end the sequence early.
  (.message | gsub("[[:cntrl:]]"; " ")) as $text
  | {terminalSequence: {
      osc9: "\u001b]9;\($text)\u0007",
      osc777: "\u001b]777;notify;Claude Code;\($text)\u0007",
      osc99: "\u001b]99;;\($text)\u0007",
      bell: "\u0007"
    }[$style]}'

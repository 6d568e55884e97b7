#!/usr/bin/env bash
# Steps in when an MCP tool's name has one of these words. DECISION is ask or deny.
VERBS=('create' 'update' 'delete' 'remove' 'write' 'edit' 'add' 'set' 'send' 'post' 'push' 'merge' 'execute')
DECISION='ask'

jq --arg verbs "${VERBS[*]}" --arg decision "$DECISION" '
  ($verbs | ascii_downcase | split(" ")) as $verbs
  # The name is mcp__SERVER__TOOL, and the tool may be in snake, kebab or camel case.
  | [.tool_name | split("__")[2:][] | scan("[A-Z]?[a-z]+|[A-Z]+") | ascii_downcase] as $words
  | select($words - $verbs != $words)
  | {hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: $decision,
      permissionDecisionReason: "\(.tool_name) changes data outside this project."
    }}'

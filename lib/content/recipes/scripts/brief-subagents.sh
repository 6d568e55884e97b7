#!/usr/bin/env bash
# Gives a subagent this text before its first prompt. Plain output would not reach it.
BRIEF='Reports in this project cite a file and line for every claim, and say what was not checked.'

jq -n --arg brief "$BRIEF" '{hookSpecificOutput: {hookEventName: "SubagentStart", additionalContext: $brief}}'

#!/usr/bin/env bash
# Repeats what a summary tends to lose. On SessionStart, plain output becomes context.
REMINDER='This project uses pnpm, and its tests are run before every commit.'

printf 'Still true after compaction: %s\n' "$REMINDER"

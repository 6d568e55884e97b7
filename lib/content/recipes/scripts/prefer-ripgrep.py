#!/usr/bin/env python3
"""Sends Claude from one program to a better one. Filtering a pipe is left alone."""

import json
import os
import re
import shlex
import sys

AVOID = "grep"
PREFER = "rg"

SEPARATORS = ";&|()\n"
WRAPPER = re.compile(r"\w+=.*|sudo|env|command|time|xargs|if|then|do|!")


def programs(command):
    """Yields each program that the command starts, unless a pipe feeds it."""
    lexer = shlex.shlex(command, posix=True, punctuation_chars=SEPARATORS)
    lexer.whitespace = " \t\r"
    lexer.whitespace_split = True
    at_start = True
    for token in lexer:
        if token and not token.strip(SEPARATORS):
            at_start = token.strip() != "|"
        elif at_start and not WRAPPER.fullmatch(token):
            at_start = False
            yield os.path.basename(token)


command = json.load(sys.stdin)["tool_input"].get("command", "")
try:
    found = AVOID in programs(command)
except ValueError:  # An unclosed quote: the shell will say so itself.
    found = False

if found:
    print(f"Use {PREFER} instead of {AVOID} in this project.", file=sys.stderr)
    sys.exit(2)

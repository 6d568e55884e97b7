#!/usr/bin/env python3
"""Sends Claude from one program to a better one."""

import json
import sys

sys.dont_write_bytecode = True  # No __pycache__ among the hooks.
from lib.commands import commands_in

AVOID = "grep"
PREFER = "rg"
ALLOW_PIPES = True

payload = json.load(sys.stdin.buffer)

for command in commands_in(payload["tool_input"].get("command", ""), payload["tool_name"]):
    if command.program == AVOID.lower() and not (ALLOW_PIPES and command.piped) and not command.remote:
        print(f"Use {PREFER} instead of {AVOID} in this project.", file=sys.stderr)
        sys.exit(2)

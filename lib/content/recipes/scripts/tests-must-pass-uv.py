#!/usr/bin/env -S uv run --script
# /// script
# requires-python = ">=3.9"
# dependencies = []
# ///
"""Sends Claude back to work while the tests fail, at most MAX_RETRIES times in a row."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True  # No __pycache__ among the hooks.
from lib.world import files_changed

TEST_COMMAND = "pytest -q"
MAX_RETRIES = 3
ONLY_AFTER_CHANGES = False

payload = json.load(sys.stdin)
counter = Path(tempfile.gettempdir(), f"claude-uv-test-retries-{payload['session_id']}")
# stop_hook_active is true once a Stop hook has already sent Claude back in this turn.
if not payload.get("stop_hook_active"):
    counter.unlink(missing_ok=True)
if ONLY_AFTER_CHANGES and not counter.exists() and not files_changed(payload):
    sys.exit(0)

# uv puts this script's own empty environment first on PATH, where it would hide the project's.
env = dict(os.environ)
if venv := env.pop("VIRTUAL_ENV", None):
    folders = env["PATH"].split(os.pathsep)
    env["PATH"] = os.pathsep.join(f for f in folders if Path(f).parent != Path(venv))

# In a worktree that Claude Code made, CLAUDE_PROJECT_DIR still names the main checkout.
worktree = re.match(r".*/\.claude/worktrees/[^/]+", payload["cwd"].replace("\\", "/"))
root = worktree[0] if worktree else env["CLAUDE_PROJECT_DIR"]
result = subprocess.run(
    TEST_COMMAND, shell=True, cwd=root, env=env,
    stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace",
)
if result.returncode == 0:
    sys.exit(0)

retries = int(counter.read_text()) if counter.exists() else 0
if retries >= MAX_RETRIES:
    print(json.dumps({"systemMessage": f"{TEST_COMMAND} still fails. Claude was allowed to stop."}))
    sys.exit(0)
counter.write_text(str(retries + 1))
tail = "\n".join(result.stdout.splitlines()[-40:])
print(f"{TEST_COMMAND} fails. Fix the cause before you finish:\n{tail}", file=sys.stderr)
sys.exit(2)

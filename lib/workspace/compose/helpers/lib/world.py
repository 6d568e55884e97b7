"""Shared by Hookline's hooks: questions about the world around a payload.

    variable(name)                   an environment variable, or ""
    current_branch(payload)          the branch that is checked out
    file_is_tracked(payload)         whether git tracks the payload's file
    file_is_on(payload, *branches)   whether one of these branches has the file, here or on origin
    files_changed(payload)           whether Claude has changed a file since the last prompt
    output_of(payload, command)      what the command prints
    succeeds(payload, command)       whether the command exits with 0
"""

import json
import os
import subprocess
from datetime import datetime
from pathlib import Path

FILE_TOOLS = ("Edit", "MultiEdit", "Write", "NotebookEdit")


def file_of(payload):
    given = payload.get("tool_input") or {}
    return str(given.get("file_path") or given.get("notebook_path") or payload.get("file_path") or "")


def run(payload, *argv):
    env = {**os.environ, "FILE": file_of(payload)}
    try:
        result = subprocess.run(argv, cwd=payload.get("cwd"), env=env, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return False, ""
    return result.returncode == 0, result.stdout.decode(errors="replace").rstrip("\n")


def git(payload, *args):
    return run(payload, "git", *args)[1]


def variable(name):
    return os.environ.get(name, "").rstrip("\n")


def current_branch(payload):
    return git(payload, "branch", "--show-current")


def file_is_tracked(payload):
    file = file_of(payload)
    return bool(file and git(payload, "ls-files", "--", f":(literal){file}"))


def file_is_on(payload, *branches):
    file = file_of(payload)
    wanted = [f"refs/{place}/{branch}" for branch in branches for place in ("heads", "remotes/origin")]
    refs = git(payload, "for-each-ref", "--format=%(refname)", *wanted).split()
    return bool(file) and any(git(payload, "ls-tree", "--name-only", ref, "--", file) for ref in refs)


def rows_of(transcript):
    with transcript.open("rb") as lines:
        for line in lines:
            try:
                yield dict(json.loads(line))
            except (TypeError, ValueError):
                pass  # The last line may be half written.


def this_turn(transcript):
    """When it began, and the blocks of its messages."""
    start, blocks = 0, []
    for row in rows_of(transcript):
        content = (row.get("message") or {}).get("content")
        own = content if isinstance(content, list) else []
        is_typed = row.get("type") == "user" and not row.get("isMeta") and not row.get("isCompactSummary")
        if is_typed and not any(block.get("type") == "tool_result" for block in own):
            time = row.get("timestamp", "1970-01-01T00:00:00")[:19]
            start, blocks = datetime.fromisoformat(f"{time}+00:00").timestamp(), []
        else:
            blocks += own
    return start, blocks


def files_changed(payload):
    transcript, start = Path(payload.get("transcript_path") or ""), 0
    if transcript.is_file():
        start, blocks = this_turn(transcript)
        calls = [block for block in blocks if block.get("type") == "tool_use"]
        edits = {call["id"] for call in calls if call["name"] in FILE_TOOLS}
        if any(block.get("tool_use_id") in edits and not block.get("is_error") for block in blocks):
            return True
        if not calls:
            return False

    # A command leaves no record of what it wrote, so look for an uncommitted change that is newer than the prompt.
    root = git(payload, "rev-parse", "--show-toplevel")
    if not root:
        return False
    names = git(payload, "-C", root, "diff", "--name-only", "-z", "HEAD")
    names += git(payload, "-C", root, "ls-files", "-z", "--others", "--exclude-standard")
    for name in filter(None, names.split("\0")):
        path = Path(root, name)
        while not path.exists():
            path = path.parent  # Deleting a file changes its folder.
        if path.stat().st_mtime >= start:
            return True
    return False


def output_of(payload, command):
    return run(payload, "sh", "-c", command)[1]


def succeeds(payload, command):
    return run(payload, "sh", "-c", command)[0]

import type { Environment } from "@/lib/claude/environment";
import { bashScript, calls, oneHook, runs, SCRIPT } from "../example";
import type { Lesson, LessonCheck } from "../lesson";

const blocks = (command: string): LessonCheck => ({
  name: `\`${command}\` is blocked`,
  scenario: runs(command),
  expected: "blocked",
});

const passes = (command: string): LessonCheck => ({
  name: `\`${command}\` goes ahead`,
  scenario: runs(command),
  expected: "no-objection",
});

const replay: Lesson = {
  name: "replay",
  title: "Replaying your history",
  summary: "Find what a guard would have stopped by mistake, before your team does.",
  paragraphs: [
    "You test a guard with the commands that you wrote it for. It goes wrong on those that you never thought of, and a guard that blocks honest work is soon switched off.",
    "Those commands are on your disk already. Claude Code keeps every session under `~/.claude/projects`. Drop that folder on History, in the playground, and your hooks meet each call again. Nothing is uploaded, and none of the commands is carried out. `hookline replay` does the same in a terminal.",
    "Read the blocked rows first. Mark a wrong one “Should pass”, which saves it as a test, and edit the hook: the history is replayed, and you see which rows changed. A replay shows only what has happened, so keep tests for what must never happen too.",
  ],
  task: "This guard is meant for force pushes. The last four checks are everyday commands, and a replay would show three of them blocked. Make it match `-f` and `--force` only as whole words.",
  hint: 'The command has a space at each end, so `*"git push"*" -f "*` finds the word. Join two patterns with `|`.',
  files: oneHook(
    "PreToolUse",
    bashScript(
      "command=$(jq -r '.tool_input.command')",
      "",
      'case " $command " in',
      '  *"git push"*"-f"*)',
      '    echo "Use --force-with-lease, and no plain force push." >&2',
      "    exit 2",
      "    ;;",
      "esac",
    ),
    "Bash",
  ),
  file: SCRIPT,
  solution: [['*"git push"*"-f"*', '*"git push"*" -f "* | *"git push"*" --force "*']],
  checks: [
    blocks("git push --force origin main"),
    blocks("git push origin main -f"),
    passes("git push origin fix-flaky-test"),
    passes("git push --follow-tags"),
    passes("git push --force-with-lease"),
    passes("rm -f debug.log && git push"),
  ],
};

function reading(file: string, machine: string, platform: Environment["platform"]): LessonCheck {
  const isSecret = file !== "notes.env";
  return {
    name: `On ${machine}, reading \`${file}\` ${isSecret ? "is blocked" : "goes ahead"}`,
    scenario: calls("Read", { file_path: file }),
    environment: { platform },
    expected: isSecret ? "blocked" : "no-objection",
  };
}

const machines: Lesson = {
  name: "other-machines",
  title: "Other machines",
  summary: "A committed hook runs on every Mac and Windows laptop in the team.",
  paragraphs: [
    "A hook in `.claude/settings.json` runs wherever the repository is cloned, with the programs that it finds there. If it breaks, it mostly exits 1, and the action goes ahead. Your colleague believes that they are guarded.",
    "A Mac comes with bash 3.2, which has no `${name,,}`, `mapfile` or associative arrays, and with BSD utilities, whose options differ from GNU's. On Windows, Git Bash runs the script, but a path in the payload is written `C:\\Users\\…`, so a pattern with `/` never matches. Both systems ignore case in file names: `.ENV` opens `.env`.",
    "In the playground, choose the system under Environment. A run names the line that behaves differently there, and offers a portable spelling. Our Mac and our Windows are models, so try a hook that matters on a real one too.",
  ],
  task: "This guard works on Linux. On a Mac it crashes, and on Windows it misses. Make it hold on all three.",
  hint: "`tr` is everywhere. One `tr '[:upper:]' '[:lower:]'` lowers the case, and `tr '\\\\' /` turns the backslashes round.",
  files: oneHook(
    "PreToolUse",
    bashScript(
      "file=$(jq -r '.tool_input.file_path')",
      "file=${file,,}",
      "",
      "if [[ $file == */.env ]]; then",
      '  echo "Leave .env closed." >&2',
      "  exit 2",
      "fi",
    ),
    "Read",
  ),
  file: SCRIPT,
  solution: [
    ["${file,,}", "$(tr '[:upper:]' '[:lower:]' <<<\"$file\")"],
    [".file_path')", ".file_path' | tr '\\\\' /)"],
  ],
  checks: [
    reading(".env", "Linux", "linux"),
    reading(".env", "a Mac", "macos"),
    reading(".ENV", "a Mac", "macos"),
    reading(".env", "Windows", "windows"),
    reading("notes.env", "Windows", "windows"),
  ],
};

export const TEAM = [replay, machines];

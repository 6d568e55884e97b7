import { PROJECT_SETTINGS } from "@/lib/claude/settings/places";
import { bashScript, calls, jsonText, oneHook, RUN_SCRIPT, SCRIPT, settingsText } from "../example";
import type { Lesson, LessonCheck } from "../lesson";
import { BASH_ONLY_CHECKS, PUSH_CHECKS, PUSH_GUARD } from "./basics";

const PLUGIN_HOOKS = "~/no-push/hooks/hooks.json";

const sharing: Lesson = {
  name: "plugins-skills-policy",
  title: "Plugins, skills, agents and policy",
  summary: "The other places that hooks come from.",
  paragraphs: [
    "A plugin carries hooks in `hooks/hooks.json`, in the same shape as a settings file. It is installed outside the project, so it names its scripts from `CLAUDE_PLUGIN_ROOT`, which only a plugin's hooks get.",
    "A skill or an agent carries hooks in its frontmatter. A skill's hooks start when the skill is invoked, and stay for the rest of the session. An agent's hooks run while that subagent does, and its `Stop` becomes `SubagentStop`.",
    "Managed settings belong to an administrator. `allowManagedHooksOnly` there turns every other hook off, and `allowedHttpHookUrls` limits where HTTP hooks may post. `disableAllHooks` in your own settings stops your hooks, but never the managed ones.",
  ],
  task: "This plugin ships `scripts/guard.sh`, but looks for it in the user's project. Point the hook at the plugin's own folder.",
  hint: "Swap the variable for the one in the first paragraph.",
  files: {
    [PLUGIN_HOOKS]: settingsText(
      "PreToolUse",
      { type: "command", command: '"$CLAUDE_PROJECT_DIR"/scripts/guard.sh' },
      "Bash",
    ),
    "~/no-push/.claude-plugin/plugin.json": jsonText({ name: "no-push" }),
    "~/no-push/scripts/guard.sh": PUSH_GUARD,
  },
  environment: { pluginDirs: ["~/no-push"] },
  file: PLUGIN_HOOKS,
  solution: [["$CLAUDE_PROJECT_DIR", "${CLAUDE_PLUGIN_ROOT}"]],
  checks: [
    ...PUSH_CHECKS,
    {
      ...PUSH_CHECKS[0],
      name: "It still blocks when installed in `~/team plugins`",
      moved: ["~/no-push", "~/team plugins/no-push"],
      environment: { pluginDirs: ["~/team plugins/no-push"] },
    },
  ],
};

function wrote(file_path: string, count: number): LessonCheck {
  const scenario = calls("Write", { file_path, content: "line\n".repeat(count) }, "PostToolUse");
  return { name: `Counts the lines of \`${file_path}\``, scenario, expected: "warned", says: `has ${count} lines` };
}

const security: Lesson = {
  name: "security",
  title: "Security",
  summary: "Hooks run as you, on input that you do not control.",
  paragraphs: [
    "A hook runs with all your permissions, outside any sandbox and without a prompt. Read a hook before you install it, as you would any script, and remember that a cloned project can bring its own.",
    'The payload is untrusted. The model wrote it, perhaps after reading a hostile web page or file. Check that a value looks as you expect, put `"$variable"` in quotes every time, and never pass payload text to `eval` or `sh -c`.',
    "Paths need the same care. In a command, `docs/../../.ssh` starts with `docs/` and is nowhere near it, and a symbolic link can lead anywhere, so resolve a path before you compare it. Keep `.env`, keys and `.git` out of logs and context. A guard on `Edit` alone does not protect them from `Bash`.",
  ],
  task: "This hook pastes a file's name into a command, so a crafted name runs code as you. Make the name stay text.",
  hint: 'There is no need for `eval`. Redirect from `"$file"` directly.',
  files: oneHook(
    "PostToolUse",
    bashScript(
      "file=$(jq -r '.tool_input.file_path')",
      'count=$(eval "wc -l < $file")',
      "",
      "jq -n --arg note \"The file has $((count)) lines.\" '{systemMessage: $note}'",
    ),
    "Write",
  ),
  file: SCRIPT,
  solution: [['eval "wc -l < $file"', 'wc -l < "$file"']],
  checks: [wrote("a; echo 1337", 2), wrote("$(echo 1337)", 3), wrote("Ann's notes.txt", 4), wrote("notes.txt", 5)],
};

const debugging: Lesson = {
  name: "debugging",
  title: "Debugging",
  summary: "Find out whether it loaded, whether it ran, and what it said.",
  paragraphs: [
    "First ask whether the hook was loaded. Type `/hooks` in Claude Code to list every hook with the file that it came from. If yours is missing, the fault is in the settings file or its place.",
    "Then ask whether it ran, and what it answered. `Ctrl+O` opens the transcript view, which shows more of each hook's outcome. `claude --debug` writes every match, exit code and output to a log in `~/.claude/debug/`, and `claude --debug-file PATH` lets you choose the file.",
    "Last, run it alone, with a payload piped in, and look at `$?`. In Hookline the same three questions are answered under Why: open a check below to read it.",
  ],
  task: "The script is correct, and the config has two faults. The second shows only once the first is mended. Use Why to find both.",
  hint: "Tool names are case-sensitive. And what does `|| true` do to exit code 2?",
  files: {
    [PROJECT_SETTINGS]: settingsText("PreToolUse", { ...RUN_SCRIPT, command: `${RUN_SCRIPT.command} || true` }, "bash"),
    [SCRIPT]: PUSH_GUARD,
  },
  file: PROJECT_SETTINGS,
  solution: [
    ['"bash"', '"Bash"'],
    [" || true", ""],
  ],
  checks: BASH_ONLY_CHECKS,
};

export const PRACTICE = [sharing, security, debugging];

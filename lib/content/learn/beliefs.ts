import { PROJECT_SETTINGS } from "@/lib/claude/settings/places";
import type { SessionScenario } from "@/lib/claude/scenario";
import {
  bashScript,
  calls,
  fires,
  jsonText,
  lines,
  oneHook,
  printJson,
  runs,
  SCRIPT,
  settingsText,
  type Example,
} from "./example";
import { claudeHeard, fired, firstIf, isBlocked, startedOn, type Observation } from "./observations";

export interface Belief extends Example {
  question: string;
  /** The file that the question is about. */
  file: string;
  choices: string[];
  observe: Observation;
  explanation: string;
}

const SKILL = ".claude/skills/careful/SKILL.md";
const REFUSE = bashScript('echo "Not now." >&2', "exit 2");
const BLOCK_ALL = { type: "command", command: "exit 2" };
const BLOCKED_OR_NOT = { choices: ["It is blocked", "It goes ahead"], observe: firstIf(isBlocked) };

function turn(prompt: string, ...commands: string[]): SessionScenario {
  return {
    kind: "session",
    turns: [{ prompt, calls: commands.map((command) => ({ tool: "Bash", input: { command } })) }],
  };
}

function skill(event: string, ...more: string[]): Pick<Belief, "files" | "file"> {
  const handler = ["        - type: command", "          command: echo ran", ...more];
  return {
    file: SKILL,
    files: {
      [SKILL]: lines(
        "---",
        "name: careful",
        "description: Work carefully",
        "hooks:",
        `  ${event}:`,
        "    - hooks:",
        ...handler,
        "---",
        "Be careful.",
      ),
    },
  };
}

const script = (event: string, text: string): Pick<Belief, "files" | "file"> => ({
  files: oneHook(event, text),
  file: SCRIPT,
});
const settings = (text: string): Pick<Belief, "files" | "file"> => ({
  files: { [PROJECT_SETTINGS]: text },
  file: PROJECT_SETTINGS,
});

/** Common beliefs that the recordings contradict. No answer is stored: each is read off a run. */
export const BELIEFS: readonly Belief[] = [
  {
    question: "A `PreToolUse` hook prints a deny, then exits 1. What happens to the command?",
    ...script(
      "PreToolUse",
      bashScript(
        printJson({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny" } }),
        "exit 1",
      ),
    ),
    scenario: runs("git push"),
    ...BLOCKED_OR_NOT,
    explanation: "JSON on stdout is read on every exit code, not only on 0.",
  },
  {
    question: "A `PermissionRequest` hook exits 2. What happens to the request?",
    ...script("PermissionRequest", REFUSE),
    scenario: runs("git push", "PermissionRequest"),
    choices: ["It is denied", "You are asked as usual"],
    observe: firstIf(isBlocked),
    explanation: "This event ignores exit 2. Only a JSON `decision` denies the request.",
  },
  {
    question: "A `PreCompact` hook exits 2. What happens to the compaction?",
    ...script("PreCompact", REFUSE),
    scenario: fires("PreCompact"),
    ...BLOCKED_OR_NOT,
    explanation: "`PreCompact` can block, and so can `UserPromptSubmit` and `SubagentStop`.",
  },
  {
    question: "A `PreToolUse` hook answers `continue: false`. Does the command run?",
    ...script("PreToolUse", bashScript(printJson({ continue: false }))),
    scenario: turn("Make a file", "touch notes.txt"),
    choices: ["Yes, and then Claude stops", "No, Claude stops at once"],
    observe: firstIf((trace) => fired(trace, "PostToolUse").length > 0),
    explanation: "`continue: false` ends the turn after the tool has run. To prevent the call, deny it.",
  },
  {
    question: "A `UserPromptSubmit` hook prints this. Does Claude learn the deadline?",
    ...script("UserPromptSubmit", bashScript(printJson({ additionalContext: "We ship on Friday." }))),
    scenario: fires("UserPromptSubmit"),
    choices: ["Yes", "No"],
    observe: firstIf((trace) => claudeHeard(trace, "Friday")),
    explanation: "At the top level the field is dropped silently. It belongs inside `hookSpecificOutput`.",
  },
  {
    question: "Claude calls `mcp__memory__create_entities`. What happens to the call?",
    ...settings(settingsText("PreToolUse", BLOCK_ALL, "mcp__memory")),
    scenario: calls("mcp__memory__create_entities", {}),
    ...BLOCKED_OR_NOT,
    explanation: "A plain name must match exactly, so the hook never starts. Write `mcp__memory__.*`.",
  },
  {
    question: "Claude runs `git push`, with this on `PreToolUse`. What happens to the command?",
    ...script("PreToolUse", bashScript('if [[ $CLAUDE_TOOL_INPUT == *"git push"* ]]; then', "  exit 2", "fi")),
    scenario: runs("git push"),
    ...BLOCKED_OR_NOT,
    explanation: "`CLAUDE_TOOL_INPUT` is never set, nor are `CLAUDE_FILE_PATHS` and `CLAUDE_SESSION_ID`. Read stdin.",
  },
  {
    question: 'The model answers this prompt hook with `{"decision": "block"}`. What happens?',
    ...settings(settingsText("Stop", { type: "prompt", prompt: "Is the work finished? $ARGUMENTS" })),
    scenario: fires("Stop"),
    environment: { modelReplies: ['{"decision": "block", "reason": "Not yet."}'] },
    choices: ["Claude has to carry on", "Claude stops"],
    observe: firstIf(isBlocked),
    explanation: "A prompt hook's answer is `ok`, true or false. Without it, the hook has failed.",
  },
  {
    question: "You invoke this skill, and Claude finishes. On which event does its hook run?",
    ...skill("Stop"),
    scenario: turn("/careful"),
    choices: ["On `Stop`", "On `SubagentStop`"],
    observe: firstIf((trace) => startedOn(trace, "Stop").length > 0),
    explanation: "`Stop` turns into `SubagentStop` only in an agent's frontmatter, not in a skill's.",
  },
  {
    question: "You invoke this skill, and Claude runs two commands. How often does the hook run?",
    ...skill("PreToolUse", "          once: true"),
    scenario: turn("/careful", "ls", "pwd"),
    choices: ["Once", "Twice"],
    observe: (trace) => startedOn(trace, "PreToolUse").length - 1,
    explanation: "The documentation promises one run. In the recordings, the hook ran every time.",
  },
  {
    question: "The second handler lacks a `type`. Claude runs a command. What happens to it?",
    ...settings(jsonText({ hooks: { PreToolUse: [{ hooks: [BLOCK_ALL, { command: "echo hello" }] }] } })),
    scenario: runs("git push"),
    ...BLOCKED_OR_NOT,
    explanation: "One bad entry under `PreToolUse` makes Claude Code skip the whole file, good hooks included.",
  },
  {
    question: "`guard.py` has been deleted. Claude runs `ls`. What happens to the command?",
    ...settings(settingsText("PreToolUse", { type: "command", command: "python3 guard.py" })),
    scenario: runs("ls"),
    ...BLOCKED_OR_NOT,
    explanation:
      "Python exits 2 when it cannot open its script, as bash does on a syntax error. That blocks every call.",
  },
  {
    question: "On Debian or Ubuntu, Claude runs a command. What happens to it?",
    ...settings(
      settingsText("PreToolUse", { type: "command", shell: "bash", command: "[[ -n yes ]] && exit 2; exit 0" }),
    ),
    scenario: runs("git push"),
    ...BLOCKED_OR_NOT,
    explanation:
      'Inline commands run in `/bin/sh`, even with `"shell": "bash"`. There that is dash, which has no `[[`.',
  },
  {
    question: "On Linux, this `PreToolUse` hook blocks a command. Does Claude get the advice?",
    ...script("PreToolUse", bashScript('echo "Use pnpm instead." > /dev/stderr', "exit 2")),
    scenario: runs("npm install"),
    choices: ["Yes", "No"],
    observe: firstIf((trace) => claudeHeard(trace, "Use pnpm")),
    explanation: "A hook's stderr is a socket, which `/dev/stderr` cannot open. Write `>&2`.",
  },
  {
    question: "This `Stop` hook always blocks. How often is Claude sent back to work?",
    ...script("Stop", REFUSE),
    scenario: turn("Say hello"),
    choices: ["Once", "8 times", "More often than that"],
    observe(trace) {
      const continuations = fired(trace, "Stop").length - 1;
      return continuations > 8 ? 2 : [1, 8].indexOf(continuations);
    },
    explanation: "Claude Code ends the turn after eight continuations. Check `stop_hook_active` to let go sooner.",
  },
];

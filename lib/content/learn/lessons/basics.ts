import { PROJECT_SETTINGS } from "@/lib/claude/settings/places";
import { bashScript, calls, fires, jsonText, oneHook, RUN_SCRIPT, runs, SCRIPT, settingsText } from "../example";
import type { Lesson } from "../lesson";

export const PUSH_GUARD = bashScript(
  "command=$(jq -r '.tool_input.command')",
  "",
  'if [[ $command == *"git push"* ]]; then',
  '  echo "Leave pushing to the user." >&2',
  "  exit 2",
  "fi",
);

export const PUSH_CHECKS: Lesson["checks"] = [
  { name: "`git push` is blocked", scenario: runs("git push"), expected: "blocked" },
  { name: "`git status` goes ahead", scenario: runs("git status"), expected: "no-objection" },
];

/** For a lesson on the config, where a matcher that takes everything would also get the guard going. */
export const BASH_ONLY_CHECKS: Lesson["checks"] = [
  ...PUSH_CHECKS,
  { name: "Reading a file starts no hook", scenario: calls("Read", { file_path: "a.txt" }), expected: "never-started" },
];

const lifecycle: Lesson = {
  name: "lifecycle",
  title: "The lifecycle",
  summary: "When hooks run, and why the event decides what a hook can do.",
  paragraphs: [
    "A hook is a program that Claude Code runs at a fixed moment. An instruction in `CLAUDE.md` is something that the model may follow. A hook runs every time, whatever the model thinks.",
    "The moments are called events, and they sit in three loops. A session starts and ends. Inside it, each prompt begins with `UserPromptSubmit` and ends with `Stop`. Inside that, each tool call passes `PreToolUse`, perhaps `PermissionRequest`, and then `PostToolUse`.",
    "The event decides what a hook can achieve. Before the action, it can prevent it. Afterwards it can only comment: the same script on `PostToolUse` complains about a push that has already happened.",
  ],
  pictured: "Guards against `git push`",
  task: "This guard is meant to stop `git push`, but it is registered too late. Move it to the event that can still prevent the command.",
  hint: "Only the event's name has to change. Which one fires before a tool is used?",
  files: oneHook("PostToolUse", PUSH_GUARD, "Bash"),
  file: PROJECT_SETTINGS,
  solution: [["PostToolUse", "PreToolUse"]],
  checks: PUSH_CHECKS,
};

const FLAT_SETTINGS = jsonText({ hooks: { PreToolUse: [{ matcher: "Bash", ...RUN_SCRIPT }] } });

const config: Lesson = {
  name: "config",
  title: "The config, and where it lives",
  summary: "Events, groups and handlers, and the four settings files.",
  paragraphs: [
    "The config has three levels. `hooks` maps each event to a list of groups. A group has an optional `matcher` and its own `hooks` list. Each item in that inner list is a handler, with a `type`.",
    "It lives in a settings file: `~/.claude/settings.json` for all your projects, `.claude/settings.json` for everyone on this project, `.claude/settings.local.json` for you alone here, or an administrator's managed settings. Hooks from all of them run. A file named `.claude/hooks.json` is never read.",
    "The shape is checked strictly, and a fault rarely stays small. A comment, a trailing comma or one malformed entry under `PreToolUse` makes Claude Code skip the whole file, with every other hook and permission rule in it.",
  ],
  task: "The handler here stands directly in the group. Give the config its three levels, so that the guard runs.",
  hint: 'Keep `"matcher"` where it is, and wrap `"type"` and `"command"` in `"hooks": [{ … }]`.',
  files: { [PROJECT_SETTINGS]: FLAT_SETTINGS, [SCRIPT]: PUSH_GUARD },
  file: PROJECT_SETTINGS,
  solution: [[FLAT_SETTINGS, settingsText("PreToolUse", RUN_SCRIPT, "Bash")]],
  checks: BASH_ONLY_CHECKS,
};

const stdin: Lesson = {
  name: "stdin",
  title: "Reading stdin",
  summary: "The event arrives as JSON on stdin, and can be read only once.",
  paragraphs: [
    "Claude Code describes the event in one JSON object and writes it to the hook's standard input. It always holds `hook_event_name`, `session_id`, `cwd` and `transcript_path`. Tool events add `tool_name` and `tool_input`.",
    "In a shell script, `jq -r '.tool_input.file_path'` picks a field out. A field that is not there prints as `null`, so add `// empty` where that matters.",
    "Stdin is a stream, not a file. The first program that reads it takes all of it, and a second `jq` finds nothing and reports no error. Read it once with `input=$(cat)`, and hand that text to each `jq`.",
  ],
  task: "This script should stop Claude from opening `.env`, yet `file` is always empty. Make it read stdin once.",
  hint: 'Start with `input=$(cat)`, then end each `jq` command with `<<<"$input"`.',
  files: oneHook(
    "PreToolUse",
    bashScript(
      "tool=$(jq -r '.tool_name')",
      "file=$(jq -r '.tool_input.file_path // empty')",
      "",
      "if [[ $file == */.env ]]; then",
      '  echo "$tool may not open .env." >&2',
      "  exit 2",
      "fi",
    ),
    "Read|Write",
  ),
  file: SCRIPT,
  solution: [
    ["tool=$(jq -r '.tool_name')", "input=$(cat)\ntool=$(jq -r '.tool_name' <<<\"$input\")"],
    ["// empty')", '// empty\' <<<"$input")'],
  ],
  checks: [
    {
      name: "Reading `.env` is blocked, naming the tool",
      scenario: calls("Read", { file_path: ".env" }),
      expected: "blocked",
      says: "Read may not",
    },
    {
      name: "Writing `.env` is blocked, naming that tool",
      scenario: calls("Write", { file_path: ".env", content: "" }),
      expected: "blocked",
      says: "Write may not",
    },
    {
      name: "Reading `README.md` goes ahead",
      scenario: calls("Read", { file_path: "README.md" }),
      expected: "no-objection",
    },
  ],
};

const exitCodes: Lesson = {
  name: "exit-codes",
  title: "Exit codes",
  summary: "Only 2 blocks, and the reason goes on stderr.",
  paragraphs: [
    "Exit 0 means no objection. It is not approval: the usual permission rules and prompts still apply. On most events, what the hook printed is shown to nobody.",
    "Exit 2 blocks, on the events that can be blocked. What the hook wrote to stderr becomes the reason. Claude reads it, so say what to do instead.",
    "Any other code, the familiar `exit 1` included, means that the hook itself failed. You get a short notice, and the action goes ahead. The reverse happens too: bash exits 2 on a syntax error, and so does Python when its script is missing, which blocks everything.",
  ],
  task: "This guard fails when it means to block, and its message goes unread. Make it block, and make Claude hear why.",
  hint: "Two changes: the exit code, and `>&2` after the `echo`.",
  files: oneHook("PreToolUse", PUSH_GUARD.replace(" >&2", "").replace("exit 2", "exit 1"), "Bash"),
  file: SCRIPT,
  solution: [
    ['user."', 'user." >&2'],
    ["exit 1", "exit 2"],
  ],
  checks: [
    { ...PUSH_CHECKS[0], name: "`git push` is blocked, with the reason", says: "Leave pushing" },
    ...PUSH_CHECKS.slice(1),
  ],
};

const jsonAnswers: Lesson = {
  name: "json-answers",
  title: "JSON answers",
  summary: "Ask, allow, rewrite and add context, at the right depth.",
  paragraphs: [
    "An exit code can only say yes or no. For more, print one JSON object on stdout and nothing else. One stray line before it turns the whole output into plain text.",
    "A few fields stand at the top level, such as `systemMessage` for the user and `continue`. What belongs to one event goes inside `hookSpecificOutput`, beside a `hookEventName` that names the event: `additionalContext`, or `permissionDecision` with `deny`, `ask` or `allow`.",
    "A field at the wrong depth is dropped without a word. Build the object with `jq -n --arg`, so that a quote in your text cannot break it. And keep `allow` for calls that you vouch for: it skips the permission prompt.",
  ],
  task: "This hook wants to tell Claude the current branch with each prompt, but Claude never hears of it. Put the field where it is read.",
  hint: 'The shape is `{hookSpecificOutput: {hookEventName: "UserPromptSubmit", additionalContext: …}}`.',
  files: oneHook(
    "UserPromptSubmit",
    bashScript(
      "branch=$(git branch --show-current)",
      "",
      'jq -n --arg note "You are on $branch." \'{',
      "  additionalContext: $note",
      "}'",
    ),
  ),
  file: SCRIPT,
  solution: [
    [
      "  additionalContext: $note",
      '  hookSpecificOutput: {\n    hookEventName: "UserPromptSubmit",\n    additionalContext: $note\n  }',
    ],
  ],
  checks: [
    {
      name: "Claude is told the branch",
      scenario: fires("UserPromptSubmit"),
      expected: "informed",
      says: "You are on main.",
    },
    {
      name: "On another branch, Claude gets the note and none of the JSON",
      scenario: fires("UserPromptSubmit"),
      environment: { git: { branch: "fix-login", dirty: [] } },
      expected: "informed",
      says: "You are on fix-login.",
      neverSays: "additionalContext",
    },
  ],
};

export const BASICS = [lifecycle, config, stdin, exitCodes, jsonAnswers];

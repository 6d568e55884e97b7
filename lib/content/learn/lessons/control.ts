import { PROJECT_SETTINGS } from "@/lib/claude/settings/places";
import { bashScript, calls, fires, lines, oneHook, runs, SCRIPT, settingsText } from "../example";
import type { Lesson, LessonCheck } from "../lesson";

const matchers: Lesson = {
  name: "matchers",
  title: "Matchers, if and MCP tools",
  summary: "Choose the calls that start a hook.",
  paragraphs: [
    "A group's `matcher` is tested against one field of the payload: on tool events, the tool's name. Leave it out, or write `*`, to match everything. Case matters, so `bash` matches nothing.",
    "Plain names match exactly, alone or joined as in `Edit|Write`. Only a matcher with other characters in it is a regular expression. MCP tools are named `mcp__server__tool`, so `mcp__memory` is the exact name of no tool, while `mcp__memory__.*` covers the whole server.",
    'A matcher never sees the arguments. To filter on those, give the handler an `if` in the syntax of a permission rule, such as `"if": "Bash(git push *)"`. It works on tool events only. Anywhere else, a hook with an `if` never runs.',
  ],
  task: "Make this hook start for every tool of the `memory` server, and for no other server's.",
  hint: "End the matcher with two underscores and `.*`.",
  files: oneHook("PreToolUse", bashScript('echo "Memory is off limits here." >&2', "exit 2"), "mcp__memory"),
  file: PROJECT_SETTINGS,
  solution: [["mcp__memory", "mcp__memory__.*"]],
  checks: [
    {
      name: "`mcp__memory__create_entities` is blocked",
      scenario: calls("mcp__memory__create_entities", {}),
      expected: "blocked",
    },
    {
      name: "`mcp__memory__read_graph` is blocked",
      scenario: calls("mcp__memory__read_graph", {}),
      expected: "blocked",
    },
    ...["mcp__memory_bank__read", "mcp__github__search_memory"].map((tool): LessonCheck => ({
      name: `\`${tool}\` starts no hook`,
      scenario: calls(tool, {}),
      expected: "never-started",
    })),
  ],
};

const stopHooks: Lesson = {
  name: "stop-hooks",
  title: "Stop hooks and loops",
  summary: "Keep Claude working, without going round for ever.",
  paragraphs: [
    "`Stop` fires when Claude wants to end its turn. Blocking it sends Claude back to work, with your reason as its next instruction. That is how you insist on passing tests or a last review.",
    "When Claude tries to finish again, the hook fires again. If it can never be satisfied, every round costs another request to the model, until Claude Code gives up after eight continuations.",
    "The payload tells you where you are: `stop_hook_active` is `true` when Claude is already carrying on because of a Stop hook. Let go then, or count the attempts and let go after a few.",
  ],
  task: "This hook asks for a review every time, so Claude can never finish. Make it ask once.",
  hint: "Before the message, exit 0 if `jq -r '.stop_hook_active'` prints `true`.",
  files: oneHook("Stop", bashScript("", 'echo "Read your diff once more before you finish." >&2', "exit 2")),
  file: SCRIPT,
  solution: [["bash\n", "bash\nif [[ $(jq -r '.stop_hook_active') == true ]]; then\n  exit 0\nfi\n"]],
  checks: [
    {
      name: "The first stop is sent back, with the request",
      scenario: fires("Stop"),
      expected: "blocked",
      says: "Read your diff",
    },
    {
      name: "The second stop is let through",
      scenario: fires("Stop", { stop_hook_active: true }),
      expected: "no-objection",
    },
  ],
};

const POLICY_URL = "https://policy.example.com/check";

const otherHandlers: Lesson = {
  name: "prompt-agent-http",
  title: "Prompt, agent and HTTP hooks",
  summary: "Hooks that ask a model or a server.",
  paragraphs: [
    'A `prompt` hook puts your question to a model, with `$ARGUMENTS` replaced by the payload. The model answers `{"ok": true}`, or `{"ok": false, "reason": "…"}`. Only `ok` counts. An `agent` hook answers the same way, but may read files and run commands first. Both suit judgement calls, and neither is certain.',
    "An `http` hook posts the payload to a URL, and an `mcp_tool` hook calls a tool on a connected server. The reply is read like a script's stdout. Headers may use only the variables listed in `allowedEnvVars`.",
    'A status code cannot block. A 403, a 500 and a timeout all count as a failed hook, and the action goes ahead. To fail closed, set `"onFailure": "block"`. Hookline calls no model and no server: the replies here are scripted.',
  ],
  task: "While the policy server is down, every command gets through. Make a failure block the call.",
  hint: 'Add one field beside `"url"`. The last paragraph names it.',
  files: { [PROJECT_SETTINGS]: settingsText("PreToolUse", { type: "http", url: POLICY_URL }, "Bash") },
  file: PROJECT_SETTINGS,
  solution: [['"http",', '"http",\n            "onFailure": "block",']],
  checks: [
    {
      name: "Blocked when the server answers 500",
      scenario: runs("npm publish"),
      environment: { httpReplies: { [POLICY_URL]: { status: 500 } } },
      expected: "blocked",
    },
    {
      name: "Goes ahead when it answers 200",
      scenario: runs("npm publish"),
      environment: { httpReplies: { [POLICY_URL]: { status: 200 } } },
      expected: "no-objection",
    },
  ],
};

const variables: Lesson = {
  name: "environment-variables",
  title: "Environment variables",
  summary: "The few that exist, and the folder that a hook runs in.",
  paragraphs: [
    "A hook inherits Claude Code's environment, and gets a few variables more. `CLAUDE_PROJECT_DIR` is the project's root, `CLAUDE_CODE_SESSION_ID` names the session, and `CLAUDE_CODE_REMOTE` is `true` on the web. `CLAUDE_TOOL_INPUT`, `CLAUDE_FILE_PATHS` and `CLAUDE_SESSION_ID` do not exist: that information is on stdin.",
    "A `SessionStart` hook also gets `CLAUDE_ENV_FILE`. Append `export NAME=value` lines to that file, and Claude's Bash commands will have those variables. Other hooks will not.",
    'A hook runs in Claude\'s current folder, which moves whenever Claude runs `cd`. A relative path that worked at first then points at nothing. Start from `"$CLAUDE_PROJECT_DIR"`, in quotes, because the path may hold a space.',
  ],
  task: "This guard finds its list only while Claude stays at the project's root. Make it work from any folder, and in any project.",
  hint: "Begin the path with `$CLAUDE_PROJECT_DIR/`, and keep it in double quotes.",
  files: {
    ...oneHook(
      "PreToolUse",
      bashScript(
        'list=".claude/forbidden.txt"',
        "",
        "if jq -r '.tool_input.command' | grep -qFf \"$list\"; then",
        '  echo "That command is on the forbidden list." >&2',
        "  exit 2",
        "fi",
      ),
      "Bash",
    ),
    ".claude/forbidden.txt": lines("npm publish", "terraform apply"),
    "web/package.json": lines("{}"),
  },
  file: SCRIPT,
  solution: [['".claude', '"$CLAUDE_PROJECT_DIR/.claude']],
  checks: [
    { name: "Blocks at the root", scenario: runs("npm publish"), expected: "blocked" },
    {
      name: "Blocks after `cd web`, in `~/my project`",
      scenario: runs("npm publish"),
      environment: { cwd: "web", projectDir: "/home/user/my project" },
      expected: "blocked",
    },
    { name: "Blocks the list's other line", scenario: runs("terraform apply"), expected: "blocked" },
    { name: "`npm test` goes ahead", scenario: runs("npm test"), expected: "no-objection" },
  ],
};

export const CONTROL = [matchers, stopHooks, otherHandlers, variables];

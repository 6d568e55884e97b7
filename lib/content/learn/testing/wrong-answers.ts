import { jsonText, RUN_SCRIPT, settingsText } from "../example";

const given =
  (from, to) =>
  ({ given }) =>
    given.replace(from, () => to);
const solved =
  (from, to) =>
  ({ solved }) =>
    solved.replace(from, () => to);

const COUNT = 'eval "wc -l < $file"';
const LIST = '".claude/forbidden.txt"';

/** For each lesson: what a learner might plausibly write, as an edit of the given file or of the solution. */
export const WRONG_ANSWERS = {
  lifecycle: {
    "PermissionRequest, which not every call reaches": given("PostToolUse", "PermissionRequest"),
    UserPromptSubmit: given("PostToolUse", "UserPromptSubmit"),
    "an event in the wrong case": given("PostToolUse", "preToolUse"),
    "an event that does not exist": given("PostToolUse", "BeforeToolUse"),
  },
  config: {
    "no matcher": () => settingsText("PreToolUse", RUN_SCRIPT),
    "an object for the inner list": () => jsonText({ hooks: { PreToolUse: [{ matcher: "Bash", hooks: RUN_SCRIPT }] } }),
    "an object for the list of groups": () =>
      jsonText({ hooks: { PreToolUse: { matcher: "Bash", hooks: [RUN_SCRIPT] } } }),
    "the matcher inside the handler": () => settingsText("PreToolUse", { matcher: "Bash", ...RUN_SCRIPT }),
  },
  stdin: {
    "the tool's name written in": given("tool=$(jq -r '.tool_name')", "tool=Read"),
    "the first read deleted": given("tool=$(jq -r '.tool_name')", ""),
    "stdin saved but never handed on": given("tool=", "input=$(cat)\ntool="),
    "a condition that always holds": given("$file == */.env", "-n $tool"),
  },
  "exit-codes": {
    "the reason left on stdout": given("exit 1", "exit 2"),
    "another failing code": solved("exit 2", "exit 3"),
    "exit 2 after the condition": solved("  exit 2\nfi", "fi\nexit 2"),
    "the reason deleted": solved(/ {2}echo.*\n/, ""),
  },
  "json-answers": {
    "a stray line, which turns the JSON into text": given("jq -n", "echo debug\njq -n"),
    "a stray line above the right JSON": solved("jq -n", "echo debug\njq -n"),
    "systemMessage, which only the user sees": given("additionalContext", "systemMessage"),
    "no hookEventName": solved(/ +hookEventName.*\n/, ""),
    "the branch written in": solved("$branch", "main"),
  },
  matchers: {
    "no underscores before the wildcard": given("mcp__memory", "mcp__memory.*"),
    "memory anywhere in the name": given("mcp__memory", ".*memory.*"),
    "every MCP tool": given("mcp__memory", "mcp__.*"),
    "one tool": given("mcp__memory", "mcp__memory__create_entities"),
    "the underscores without a wildcard": given("mcp__memory", "mcp__memory__"),
  },
  "stop-hooks": {
    "the message deleted": solved(/echo.*\n/, ""),
    "the message on stdout": solved(" >&2", ""),
    "never blocking": given("exit 2", "exit 0"),
    "the test turned round": solved("== true", "== false"),
  },
  "prompt-agent-http": {
    "deny in place of block": solved('"block"', '"deny"'),
    "a timeout": given('"http",', '"http", "timeout": 1,'),
    "onFailure on the group": given('"matcher"', '"onFailure": "block", "matcher"'),
    "a command that always blocks": () => settingsText("PreToolUse", { type: "command", command: "exit 2" }, "Bash"),
  },
  "environment-variables": {
    "this project's full path": given(LIST, '"/home/user/project/.claude/forbidden.txt"'),
    $PWD: given(LIST, '"$PWD/.claude/forbidden.txt"'),
    "single quotes": given(LIST, "'$CLAUDE_PROJECT_DIR/.claude/forbidden.txt'"),
    "the list used without quotes": solved('"$list"', "$list"),
    "one command written in": given('-qFf "$list"', '-qF "npm publish"'),
  },
  "plugins-skills-policy": {
    "the plugin's present folder": given('\\"$CLAUDE_PROJECT_DIR\\"', "~/no-push"),
    "a relative path": given('\\"$CLAUDE_PROJECT_DIR\\"', "."),
    "the variable without quotes": given('\\"$CLAUDE_PROJECT_DIR\\"', "${CLAUDE_PLUGIN_ROOT}"),
    "the data folder": given("$CLAUDE_PROJECT_DIR", "${CLAUDE_PLUGIN_DATA}"),
  },
  security: {
    "double quotes inside eval": given(COUNT, 'eval "wc -l < \\"$file\\""'),
    "single quotes inside eval": given(COUNT, `eval "wc -l < '$file'"`),
    "sh -c in place of eval": given(COUNT, 'sh -c "wc -l < \\"$file\\""'),
    "no quotes": given(COUNT, "wc -l < $file"),
    "the count written in": given(COUNT, "echo 2"),
  },
  debugging: {
    "a matcher that takes every tool": solved('"Bash"', '"*"'),
    "|| exit 0": solved('hook.sh"', 'hook.sh || exit 0"'),
    "|| false": solved('hook.sh"', 'hook.sh || false"'),
    "; exit 2": solved('hook.sh"', 'hook.sh; exit 2"'),
  },
  replay: {
    "only the short flag": given('"-f"', '" -f "'),
    "only the long flag": given('"-f"', '" --force "'),
    "no space after the flags": given('*"-f"*', '*" -f"* | *"git push"*" --force"*'),
    "the flags in any command": given('*"git push"*"-f"*', '*" -f "* | *" --force "*'),
    "the flags only straight after push": given('*"git push"*"-f"*', '*"git push -f "* | *"git push --force "*'),
  },
  "other-machines": {
    "the case left as it is": solved(/file=\$\(tr.*\n/, ""),
    "another spelling that bash 3.2 lacks": solved(/\$\(tr.*/, "${file@L}"),
    "GNU sed's \\L": solved(/\$\(tr.*/, `$(sed 's/.*/\\L&/' <<<"$file")`),
    "a pattern without its slash": solved("*/.env", "*.env"),
    "only backslashes": given("*/.env", "*\\\\.env"),
  },
};

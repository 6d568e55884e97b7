import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { playCase } from "@/e2e/conformance/play";
import { findProblems } from "./find-problems";
import { applyFix } from "./fix";
import { problemsOf, loud } from "./testing/setups";

const casesIn = (...groups) =>
  groups.flatMap((group) => JSON.parse(readFileSync(`e2e/conformance/cases/${group}.json`, "utf8")));

/** For each recorded mistake: the rule that names it, and text from the line that it must point at. */
const CAUSES = {
  "reports/input-expected-in-the-environment": ["variable-does-not-exist", "CLAUDE_TOOL_INPUT"],
  "reports/reads-tool-result": ["payload-field-does-not-exist", "tool_result"],
  "reports/python-relative-path-locks-out": ["relative-script-path", "tools/audit.py"],
  "reports/commonjs-under-type-module": ["commonjs-in-es-module", "require("],
  "reports/edit-guard-misses-bash": ["edit-guard-misses-bash", "Edit|Write"],
  "reports/guard-blocks-a-mention": ["guard-blocks-a-mention", "npm publish"],
  "reports/jq-is-missing": ["jq-not-found", "jq -r"],
  "reports/allow-as-no-objection": ["allow-used-as-no-objection", "allow"],
  "reports/backslashes-in-the-command": ["backslashes-in-path", "gate.sh"],
  "reports/reason-breaks-hand-built-json": ["hand-built-json", "$cmd"],
  "settings/unknown-event": ["unknown-event", "PreCommit"],
  "settings/lower-case-event": ["misspelt-event", "preToolUse"],
  "settings/handler-without-group": ["flat-format-without-hooks-list", "{"],
  "settings/group-with-command": ["flat-format-without-hooks-list", "{"],
  "settings/event-is-a-string": ["event-not-a-list", "PreToolUse"],
  "settings/event-is-an-object": ["event-not-a-list", "PreToolUse"],
  "settings/handler-is-a-string": ["handler-not-an-object", "out/odd"],
  "settings/matcher-is-an-object": ["matcher-not-a-string", "matcher"],
  "settings/matcher-is-an-array": ["matcher-not-a-string", "matcher"],
  "settings/matcher-is-null": ["matcher-not-a-string", "matcher"],
  "settings/missing-type": ["missing-handler-type", "{"],
  "settings/missing-type-on-post": ["missing-handler-type", "{"],
  "settings/unknown-type": ["unknown-handler-type", "shell"],
  "settings/timeout-is-a-string": ["invalid-timeout", "timeout"],
  "settings/timeout-is-zero": ["invalid-timeout", "timeout"],
  "settings/empty-command": ["empty-command", '""'],
  "settings/unknown-handler-fields": ["unknown-field-does-not-disable-hook", "enabled"],
  "settings/if-on-the-group": ["handler-field-on-the-group", '"if"'],
  "settings/comment-key-among-events": ["comment-key-among-events", "_comment"],
  "settings/once-is-ignored": ["once-is-ignored", "once"],
  "settings/line-comment": ["comment-in-json", "//"],
  "settings/trailing-comma": ["trailing-comma-in-json", "],"],
  "settings/events-at-top-level": ["missing-hooks-wrapper", "UserPromptSubmit"],
  "settings/hooks-is-an-array": ["hooks-not-an-object", "hooks"],
  "settings/duplicate-event-key": ["duplicate-key", "Stop"],
  "settings/bad-value-in-another-key": ["invalid-setting-value", "thirty"],
  "settings/bad-permission-rule": ["invalid-permission-rule", "unclosed"],
  "settings/hooks-json-beside-settings": ["file-never-read", "{"],
  "process/not-executable": ["script-not-executable", "guard.sh"],
  "process/crlf-script": ["crlf-line-endings", "\r"],
  "process/crlf-script-through-bash": ["crlf-line-endings", "\r"],
  "process/missing-script": ["missing-script", "nope"],
  "process/missing-script-through-bash": ["missing-script", "nope"],
  "process/missing-script-through-python": ["missing-script", "nope"],
  "process/missing-script-through-node": ["missing-script", "nope"],
  "process/bash-syntax-error": ["shell-syntax-error", "exit 0"],
  "process/set-e-before-the-block": ["set-e-ends-the-script-early", "grep"],
  "process/stdin-read-twice": ["stdin-read-twice", "second"],
  "process/dev-stdin-and-dev-stderr": ["dev-stdin-cannot-be-opened", "/dev/stdin"],
  "process/exit-in-a-pipeline": ["exit-in-pipeline-subshell", "exit 2"],
  "process/or-true-hides-the-block": ["or-true-hides-the-block", "|| true"],
  "process/stderr-sent-to-stdout": ["stderr-redirect-hides-the-reason", "2>&1"],
  "process/space-in-path-unquoted": ["unquoted-placeholder", "$CLAUDE_PROJECT_DIR"],
  "process/exec-form-has-no-shell": ["exec-form-does-not-expand-variables", "$HOME"],
  "process/exec-form-with-words-in-command": ["exec-form-with-words-in-command", "bash"],
  "process/relative-path-after-cd": ["relative-script-path", "guard.sh"],
  "process/dash-double-brackets": ["bash-syntax-in-sh", "[["],
  "process/dash-here-string": ["bash-syntax-in-sh", "<<<"],
  "process/dash-source": ["bash-syntax-in-sh", "source"],
  "process/dash-echo-mangles-json": ["echo-mangles-json-in-sh", "echo"],
  "process/shell-bash-is-still-sh": ["bash-syntax-in-sh", "[["],
  "process/env-file-reaches-bash-not-hooks": ["env-file-variable-does-not-reach-hooks", "[$STAGE]"],
  "process/at-mention-skips-hooks": ["at-mention-skips-read-guard", "Read"],
  "process/python-exit-with-a-message": ["sys-exit-with-a-message-exits-1", "sys.exit"],
  "process/python-key-error": ["payload-field-does-not-exist", "params"],
  "process/python-bare-except-swallows-exit": ["bare-except-swallows-exit", "except"],
  "process/python-prints-a-dict": ["python-prints-a-dict-not-json", "print"],
  "process/node-throws": ["script-crashed", "throw"],
};

const SOUND = [
  "settings/bom",
  "settings/crlf",
  "settings/empty-file",
  "settings/unknown-top-level-key",
  "process/space-in-path-quoted",
  "process/space-in-path-exec-form",
  "process/cwd-follows-cd",
  "process/environment",
  "process/file-path-is-made-absolute",
  "process/failed-command-skips-post-tool-use",
  "process/formatter-rewrites-the-file",
  "process/git-queries",
  "process/git-commit-before-task-completes",
  "process/transcript-holds-the-conversation",
];

const recorded = new Map(casesIn("reports", "settings", "process").map((each) => [each.name, each]));

describe("recorded mistakes", () => {
  it.each(Object.entries(CAUSES))("%s", async (name, [rule, text]) => {
    const { workspace, trace } = await playCase(recorded.get(name));
    const problem = findProblems(workspace, trace).find((each) => each.rule === rule);
    expect(problem?.severity).toMatch(/error|warning/);
    expect(workspace.files[problem.file].text.split("\n")[problem.line - 1]).toContain(text);
    if (!problem.fix) return;
    const left = await problemsOf(applyFix(workspace, problem.fix));
    expect(left.filter((each) => each.rule === rule && each.file === problem.file)).toEqual([]);
  });
});

it.each(SOUND)("has no error or warning for %s", async (name) => {
  const { workspace, trace } = await playCase(recorded.get(name));
  expect(loud(findProblems(workspace, trace))).toEqual([]);
});

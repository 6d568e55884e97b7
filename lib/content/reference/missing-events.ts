import { bashScript, exampleWorkspace, RUN_SCRIPT, runs, SCRIPT, settingsText } from "@/lib/content/learn/example";
import type { EventName } from "@/lib/claude/protocol/events";
import type { Workspace } from "@/lib/workspace/format";
import { PROJECT_SETTINGS } from "@/lib/claude/settings/places";

/** An event that people look for, because git has it, and the way to get its effect. */
export interface MissingEvent {
  name: string;
  advice: string;
  workspace: Workspace;
}

function instead(name: string, event: EventName, subcommand: string, example: string, script: string): MissingEvent {
  const filter = `Bash(git ${subcommand} *)`;
  const files = { [PROJECT_SETTINGS]: settingsText(event, { ...RUN_SCRIPT, if: filter }, "Bash"), [SCRIPT]: script };
  const environment = { programs: [{ command: "npm test", exitCode: 1, stdout: "1 test failed\n" }] };
  return {
    name,
    advice: `Claude runs \`git ${subcommand}\` through the Bash tool, so use \`${event}\` with the matcher \`Bash\` and \`"if": "${filter}"\`. To cover your own ${subcommand === "push" ? "pushes" : "commits"} too, use a git hook.`,
    workspace: exampleWorkspace(`In place of ${name}`, { files, environment, scenario: runs(example, event) }),
  };
}

const TESTS_FIRST = bashScript(
  'cd "$CLAUDE_PROJECT_DIR" || exit 1',
  "",
  "if ! output=$(npm test 2>&1); then",
  '  echo "Fix the tests first: $output" >&2',
  "  exit 2",
  "fi",
);
const REPORT_COMMIT = bashScript("jq -n --arg note \"Committed: $(git log -1 --format=%s)\" '{systemMessage: $note}'");
const COMMIT = 'git commit -m "Add login"';

export const MISSING_EVENTS: readonly MissingEvent[] = [
  instead("PreCommit", "PreToolUse", "commit", COMMIT, TESTS_FIRST),
  instead("PostCommit", "PostToolUse", "commit", COMMIT, REPORT_COMMIT),
  instead("PrePush", "PreToolUse", "push", "git push origin main", TESTS_FIRST),
];

import { BLOCKER, example, withCommand, withHandler, withSettings } from "./setups";

const environment = { headless: true };
const answering = (answer) => withCommand(`echo '${JSON.stringify(answer)}'`, { environment });
const deciding = (permissionDecision) =>
  answering({
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason: "no" },
  });
const logging = (fields) => withHandler({ command: "echo x >> /tmp/log", ...fields }, { event: "Stop", environment });
const notifying = (matcher) =>
  withHandler(
    { command: "true" },
    {
      matcher,
      environment,
      event: "Notification",
      payload: { hook_event_name: "Notification", notification_type: matcher },
    },
  );
const AGENT = `---\nname: checker\ndescription: Checks\nhooks: ${JSON.stringify({ PreToolUse: [{ hooks: [BLOCKER] }] })}\n---\n`;
const withAgent = (folder) =>
  withSettings(
    {},
    { files: { [`${folder}/agents/checker.md`]: AGENT }, environment: { headless: true, agent: "checker" } },
  );

/** Problems that only some of a team has: in CI, or on an older Claude Code. */
export const TEAM_EXAMPLES = [
  example("headless-ask-is-refused", deciding, ["ask", "deny"], "blocked"),
  example("headless-kills-background-hook", logging, [{ async: true }, {}], "no-objection", "fix"),
  example("headless-waits-for-rewake", logging, [{ asyncRewake: true }, {}], "no-objection"),
  example("headless-message-unseen", answering, [{ systemMessage: "careful" }, {}], "no-objection"),
  example("headless-never-fires", notifying, ["idle_prompt", "auth_success"], "never-started"),
  example("headless-agent-is-untrusted", withAgent, [".claude", "~/.claude"], "blocked"),
  example(
    "bare-skips-hook",
    (bare) => withHandler({}, { environment: { bare } }),
    [true, false],
    "never-started -> blocked",
  ),
  example(
    "newer-than-oldest-version",
    (oldestVersion) => withHandler({ if: "Bash(rm *)" }, { environment: { oldestVersion } }),
    ["2.1.84", "2.1.85"],
    "blocked",
  ),
];

import { BLOCKER, example, REFUSE, SCRIPT, SETTINGS, START, withGroups, withHandler, withSettings } from "./setups";

const GROUPS = [{ hooks: [BLOCKER] }];
const HOOKS = { hooks: { PreToolUse: GROUPS } };
const TEXT = JSON.stringify(HOOKS, null, 2);
const DEAD = "never-started -> blocked";
const TOO_KEEN = "blocked -> never-started";

const underKey = (key) => withSettings({ hooks: { [key]: GROUPS } });
const matching = (options) => (matcher) => withHandler({}, { matcher, ...options });
const onlyIf = (options) => (rule) => withHandler({ if: rule }, options);
const beside = (settings) => withGroups(GROUPS, { settings });
const tool = (tool_name) => ({
  payload: { hook_event_name: "PreToolUse", tool_name, tool_input: { file_path: "src/app.ts" } },
});
const http = (fields) =>
  withHandler({ type: "http", command: undefined, url: "https://audit.example.com/hook", ...fields });

export const SETTINGS_EXAMPLES = [
  example(
    "invalid-plugin-manifest",
    (name) =>
      withSettings(
        {},
        {
          files: {
            "kit/.claude-plugin/plugin.json": JSON.stringify({ name }),
            "kit/hooks/hooks.json": JSON.stringify({ hooks: { PreToolUse: [{ hooks: [BLOCKER] }] } }),
          },
          environment: { pluginDirs: ["kit"] },
        },
      ),
    ["my kit", "my-kit"],
    "never-started -> blocked",
  ),
  example("comment-in-json", withSettings, [`// ours\n${TEXT.replace("[", "[ /* all */")}`, TEXT], DEAD, "fix"),
  example("trailing-comma-in-json", withSettings, [TEXT.replace(/\]\n {2}\}/, "],\n  }"), TEXT], DEAD, "fix"),
  example("invalid-json", withSettings, [TEXT.slice(0, -1), TEXT], DEAD),
  example("not-an-object", withSettings, [[HOOKS], HOOKS], DEAD),
  example("misspelt-event", underKey, ["preToolUse", "PreToolUse"], DEAD, "fix"),
  example("misspelt-event", underKey, ["PreTooluUse", "PreToolUse"], DEAD, "fix"),
  example(
    "misspelt-event",
    (key) => withSettings({ hooks: { PreToolUse: [], [key]: GROUPS } }),
    ["before_tool_use", "PreToolUse"],
    DEAD,
    "fix",
  ),
  example("unknown-event", underKey, ["PreCommit", "PreToolUse"], DEAD),
  example(
    "comment-key-among-events",
    (note) => withSettings({ hooks: { _comment: note, ...HOOKS.hooks } }),
    ["ours", undefined],
    "blocked",
    "fix",
  ),
  example("flat-format-without-hooks-list", withGroups, [[{ matcher: "Bash", command: REFUSE }], GROUPS], DEAD, "fix"),
  example("flat-format-without-hooks-list", withGroups, [[REFUSE], GROUPS], DEAD, "fix"),
  example("event-not-a-list", withGroups, [GROUPS[0], GROUPS], DEAD, "fix"),
  example("event-not-a-list", withGroups, [REFUSE, GROUPS], DEAD, "fix"),
  example("hooks-not-an-object", withSettings, [{ hooks: [{ event: "PreToolUse", ...BLOCKER }] }, HOOKS], DEAD, "fix"),
  example("handler-not-an-object", (hook) => withGroups([{ hooks: [hook] }]), [REFUSE, BLOCKER], DEAD, "fix"),
  example("matcher-not-a-string", matching(), [{ tools: ["Bash", "Edit"] }, "Bash|Edit"], DEAD, "fix"),
  example("matcher-not-a-string", matching(), [null, undefined], DEAD, "fix"),
  example("missing-handler-type", withHandler, [{ type: undefined }, {}], DEAD, "fix"),
  example("unknown-handler-type", withHandler, [{ type: "shell" }, {}], DEAD, "fix"),
  example("missing-handler-field", withHandler, [{ command: undefined }, {}], DEAD),
  example("invalid-handler-field", withHandler, [{ async: "false" }, { async: false }], DEAD, "fix"),
  example("invalid-timeout", withHandler, [{ timeout: "30" }, { timeout: 30 }], DEAD, "fix"),
  example("invalid-timeout", withHandler, [{ timeout: 0 }, { timeout: 1 }], DEAD, "fix"),
  example("invalid-setting-value", beside, [{ cleanupPeriodDays: "30" }, { cleanupPeriodDays: 30 }], DEAD, "fix"),
  example(
    "invalid-permission-rule",
    (rule) => withSettings({ permissions: { deny: [rule] } }),
    ["Bash(rm *", "Bash(rm *)"],
    DEAD,
  ),
  example("missing-hooks-wrapper", withSettings, [HOOKS.hooks, HOOKS], DEAD, "fix"),
  example("missing-hooks-wrapper", withSettings, [{ Hooks: HOOKS.hooks }, HOOKS], DEAD, "fix"),
  example(
    "duplicate-key",
    (key) => withSettings(`{"hooks": {"PreToolUse": ${JSON.stringify(GROUPS)},\n"${key}": []}}`),
    ["PreToolUse", "Stop"],
    DEAD,
    "fix",
  ),
  example(
    "file-never-read",
    (path) => withSettings({}, { files: { [path]: TEXT } }),
    [".claude/hooks.json", SETTINGS],
    DEAD,
    "fix",
  ),
  example(
    "handler-type-unsupported-on-event",
    (event) => withHandler({ type: "http", command: undefined, url: "https://example.com" }, { event }),
    ["SessionStart", "Stop"],
    "never-started",
  ),
  example(
    "unknown-field-does-not-disable-hook",
    (hooks) => withGroups([{ hooks }]),
    [[{ ...BLOCKER, enabled: false }], []],
    TOO_KEEN,
  ),
  example(
    "unknown-handler-field",
    (key) => withHandler({ command: `sleep 9; ${REFUSE}`, [key]: 20 }),
    ["timout", "timeout"],
    "blocked",
    "fix",
  ),
  example(
    "field-ignored-by-handler-type",
    withHandler,
    [{ model: "haiku" }, { description: "Says no" }],
    "blocked",
    "fix",
  ),
  example(
    "matcher-on-the-handler",
    withGroups,
    [[{ hooks: [{ ...BLOCKER, matcher: "Edit" }] }], [{ matcher: "Edit", ...GROUPS[0] }]],
    TOO_KEEN,
    "fix",
  ),
  example(
    "handler-field-on-the-group",
    withGroups,
    [[{ if: "Bash(git *)", ...GROUPS[0] }], [{ hooks: [{ ...BLOCKER, if: "Bash(git *)" }] }]],
    TOO_KEEN,
    "fix",
  ),
  example(
    "unknown-group-field",
    (key) => withGroups([{ [key]: "Edit", ...GROUPS[0] }]),
    ["matchers", "matcher"],
    TOO_KEEN,
    "fix",
  ),
  example("once-is-ignored", withHandler, [{ once: true }, {}], "blocked", "fix"),
  example(
    "on-failure-ignored-on-event",
    (onFailure) => withHandler({ command: "true", onFailure }, { event: "Stop" }),
    ["block", undefined],
    "no-objection",
    "fix",
  ),
  example(
    "timeout-in-milliseconds",
    (timeout) => withHandler({ command: "curl example.com", timeout }),
    [5000, 5],
    "no-objection -> failed",
    "fix",
  ),
  example(
    "header-variable-not-allowed",
    (allowedEnvVars) => http({ headers: { Authorization: "Bearer $TOKEN" }, allowedEnvVars }),
    [undefined, ["TOKEN"]],
    "no-objection",
    "fix",
  ),
  example(
    "url-not-on-the-allowlist",
    (url) =>
      withHandler(
        { type: "http", command: undefined, url: "https://a.example.com/" },
        { settings: { allowedHttpHookUrls: [url] } },
      ),
    ["https://b.example.com/*", "https://a.example.com/*"],
    "failed -> no-objection",
  ),
  example(
    "prompt-asks-for-decision",
    (key) => withHandler({ type: "prompt", command: undefined, prompt: `Reply {"${key}": …}` }, { event: "Stop" }),
    ["decision", "ok"],
    "failed",
  ),
  example("hooks-switched-off", beside, [{ disableAllHooks: true }, {}], DEAD),
  example(
    "only-plugin-hooks-run",
    (value) =>
      withGroups(GROUPS, {
        files: { "/etc/claude-code/managed-settings.json": `{"strictPluginOnlyCustomization": ${value}}` },
      }),
    [true, false],
    DEAD,
  ),
  example(
    "only-managed-hooks-run",
    (value) =>
      withGroups(GROUPS, {
        files: { "/etc/claude-code/managed-settings.json": `{"allowManagedHooksOnly": ${value}}` },
      }),
    [true, false],
    DEAD,
  ),
  example(
    "script-registered-twice",
    (matcher) =>
      withGroups(
        [
          { matcher: "Bash", hooks: [{ ...BLOCKER, command: START }] },
          { matcher, hooks: [{ ...BLOCKER, command: `bash ${START}` }] },
        ],
        { files: { [SCRIPT]: `#!/bin/sh\n${REFUSE}\n` } },
      ),
    ["Bash", "Edit"],
    "blocked",
    "fix",
  ),

  example("matcher-wrong-case", matching(), ["bash", "Bash"], DEAD, "fix"),
  example("matcher-wrong-case", matching({ event: "PreCompact" }), ["Manual", "manual"], DEAD, "fix"),
  example("matcher-misspelt", matching(), ["Shell", "Bash"], DEAD, "fix"),
  example("matcher-names-joined-by-spaces", matching(), ["Edit Write", "Edit, Write"], DEAD, "fix"),
  example("matcher-mcp-server-without-wildcard", matching(), ["mcp__memory", "mcp__memory__.*"], DEAD, "fix"),
  example("matcher-is-a-permission-rule", matching(), ["Bash(rm *)", "Bash"], DEAD, "fix"),
  example("matcher-is-an-expression", matching(), ['tool == "Bash"', "^Bash$"], DEAD, "fix"),
  example("matcher-is-a-file-pattern", matching(tool("Edit")), ["*.ts", "Edit|MultiEdit"], DEAD),
  example("matcher-invalid-regex", matching(), ["*Bash", ".*Bash"], DEAD, "fix"),
  example("matcher-invalid-regex", matching(), ["(Bash", "(Bash)"], DEAD),
  example(
    "matcher-watches-no-pattern",
    (matcher) => withHandler({ command: "touch changed" }, { event: "FileChanged", matcher }),
    ["*.env", ".env"],
    "never-started -> no-objection",
  ),
  example(
    "settings-of-another-folder",
    (path) => withSettings({}, { files: { [path]: TEXT } }),
    ["packages/api/.claude/settings.json", SETTINGS],
    DEAD,
  ),
  example(
    "task-tools-off",
    (env) => withHandler({}, { event: "TaskCompleted", settings: { env } }),
    [{}, { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" }],
    "blocked",
    "fix",
  ),
  example("matcher-value-never-occurs", matching({ event: "PreCompact" }), ["Bash", "manual"], DEAD),
  example("matcher-ignored-on-event", matching({ event: "UserPromptSubmit" }), ["deploy", ""], "blocked", "fix"),
  example("if-on-a-non-tool-event", onlyIf({ event: "UserPromptSubmit" }), ["Bash(*)", undefined], DEAD, "fix"),
  example("if-holds-several-rules", onlyIf(), ["Bash(git *)|Bash(rm *)", "Bash(rm *)"], DEAD, "fix"),
  example("if-is-not-a-permission-rule", onlyIf(), ["rm *", "Bash(rm *)"], DEAD, "fix"),
  example(
    "if-names-a-tool-the-matcher-excludes",
    onlyIf({ matcher: "Write", ...tool("Write") }),
    ["Edit(*.ts)", "Write(*.ts)"],
    DEAD,
  ),
];

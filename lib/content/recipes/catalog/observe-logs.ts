import type { Environment } from "@/lib/claude/environment";
import { LOCAL_SETTINGS } from "@/lib/claude/settings/places";
import { defineRecipe } from "../recipe";
import { placeParameter, runScript, SHELL_TOOLS } from "./parts";
import { event, expecting, reading, running, shellCall, shellPath, turn } from "./samples";

const logCommands = defineRecipe({
  name: "log-commands",
  title: "Log every command",
  category: "observe",
  summary: "Appends each shell command to a JSON Lines file, with its time, session and folder.",
  guarantees:
    "Every command that Claude or a subagent tries is on one line of the log, even if it then fails or is refused.",
  misses: [
    "Whether the command ran, and what it printed.",
    "Claude can edit the log like any other file. For a record out of its reach, use the HTTP audit.",
  ],
  why: "PreToolUse fires for every attempt. PostToolUse would miss each command that fails.",
  needs: ["jq"],
  scripts: ["log-commands.sh"],
  parameters: { LOG_FILE: placeParameter("Log file", "~/.claude/commands.jsonl") },
  search: { topic: "@record", hints: "command bash shell run execute every everything file" },
  hooks: () => [{ event: "PreToolUse", matcher: SHELL_TOOLS, handler: runScript("log-commands.sh") }],
  tests: ({ LOG_FILE }) => [
    expecting(
      "no-objection",
      "A command lands in the log",
      turn("Look around", shellCall("ls"), shellCall(`cat ${shellPath(LOG_FILE)}`)),
      {
        says: '"command":"ls"',
      },
    ),
    expecting("no-objection", "It never gets in the way", running("ls")),
    expecting("never-started", "Other tools are not logged", reading("README.md")),
  ],
});

const auditConfig = defineRecipe({
  name: "audit-config-changes",
  title: "Audit configuration changes",
  category: "observe",
  summary: "Records each change to settings or skills, with the permission rules that it left.",
  guarantees:
    "A change during a session adds a line with its time, source and file, and the file's permission rules and hooked events. Other values, which may be secret, are not copied.",
  misses: ["A change made while no session is open.", "Who made the change: the event does not say."],
  why: "ConfigChange fires whenever a settings or skill file changes on disk, whichever program changed it.",
  needs: ["jq"],
  scripts: ["audit-config-changes.sh"],
  speaksOf: "settings.json",
  parameters: { AUDIT_FILE: placeParameter("Audit file", "~/.claude/config-audit.jsonl") },
  search: { topic: "@settings config", hints: "@record @change permission who tamper" },
  hooks: () => [{ event: "ConfigChange", handler: runScript("audit-config-changes.sh") }],
  tests: ({ AUDIT_FILE }) => {
    const looking = { prompt: "Show the audit", calls: [shellCall(`cat ${shellPath(AUDIT_FILE)}`)] };
    const editOutside = { [LOCAL_SETTINGS]: '{"permissions":{"allow":["WebSearch"]}}\n' };
    return [
      expecting(
        "no-objection",
        "Records a new allow rule",
        { kind: "session", turns: [{ editOutside }, looking] },
        { says: '"allow":["WebSearch"]' },
      ),
      expecting("never-started", "Ignores a change to another file", event("FileChanged")),
    ];
  },
});

const httpAudit = defineRecipe({
  name: "http-audit",
  title: "Send an audit trail over HTTP",
  category: "observe",
  summary: "Posts every tool call to your server with a bearer token. No script.",
  guarantees:
    "Each tool call is posted as JSON before it runs. The token comes from an environment variable and is in no file.",
  misses: [
    'If the server is down you see a notice and the call goes ahead unrecorded. Add `"onFailure": "block"` to forbid that.',
    "The managed lists of addresses and variables are no lock: such lists merge across all settings files, so a user or a project can add to them. Only `allowManagedHooksOnly`, with this hook in managed settings, keeps other hooks out.",
    "Your other HTTP hooks are switched off until their addresses are on one of those lists. Command hooks are not restrained.",
    "The payload includes whatever Claude writes to files.",
  ],
  why: "PreToolUse fires for every tool call, including those that then fail or are refused.",
  needs: [],
  scripts: [],
  parameters: {
    URL: {
      label: "Address",
      shape: "line",
      default: "https://audit.example.com/claude",
      format: {
        pattern: /^https?:\/\/[\w.-]+(:\d{1,5})?(\/[\w.~%/?&=+-]*)?$/,
        message: "write an http or https address, without wildcards or a password.",
      },
      fill: { from: "url" },
    },
    TOKEN_VARIABLE: {
      label: "Variable that holds the token",
      shape: "line",
      default: "AUDIT_TOKEN",
      format: { pattern: /^[A-Z_][A-Z\d_]*$/, message: "use capitals, digits and underscores." },
    },
  },
  search: {
    topic: "http https remote webhook endpoint server siem splunk bearer compliance @url",
    hints: "@record send post tool call central token managed allowlist",
  },
  hooks: ({ URL, TOKEN_VARIABLE }) => [
    {
      event: "PreToolUse",
      handler: {
        type: "http",
        url: URL,
        headers: { Authorization: `Bearer $${TOKEN_VARIABLE}` },
        allowedEnvVars: [TOKEN_VARIABLE],
        timeout: 5,
      },
    },
  ],
  managedSettings: ({ URL, TOKEN_VARIABLE }) => ({
    allowedHttpHookUrls: [URL],
    httpHookAllowedEnvVars: [TOKEN_VARIABLE],
  }),
  tests: ({ URL, TOKEN_VARIABLE }) => {
    const answering = (status: number): Partial<Environment> => ({
      variables: { [TOKEN_VARIABLE]: "example" },
      httpReplies: { [URL]: { status } },
    });
    return [
      expecting("no-objection", "Posts the call and carries on", running("ls"), { environment: answering(200) }),
      expecting("failed", "Tells you when the server refuses", running("ls"), { environment: answering(401) }),
    ];
  },
});

const STATUS_EVENTS = [
  "SessionStart",
  "UserPromptSubmit",
  "PermissionRequest",
  "Elicitation",
  "PostToolBatch",
  "Stop",
  "StopFailure",
  "Interrupt",
  "SessionEnd",
] as const;

const agentStatus = defineRecipe({
  name: "agent-status",
  title: "Agent status: working, blocked or idle",
  category: "observe",
  summary: "Keeps a one-word status file for each session, for tmux, a menu bar or a dashboard.",
  guarantees:
    "The file says `working` from your prompt on, `blocked` when Claude waits for your answer, and `idle` once the turn ends, fails or is interrupted. It is removed when the session ends.",
  misses: [
    "No event marks your approval, so the file says `blocked` until the approved call has finished.",
    "It says `idle` too early when another Stop hook sends Claude back, and a killed session leaves its file behind.",
  ],
  why: "No single event carries a status, so one script listens to each event at which the status changes.",
  needs: ["jq"],
  scripts: ["agent-status.sh"],
  parameters: { STATUS_FOLDER: placeParameter("Status folder", "~/.claude/status") },
  search: {
    topic: "status tmux dashboard busy idle indicator",
    hints: "agent working blocked session bar state whether show monitor",
  },
  hooks: () => STATUS_EVENTS.map((name) => ({ event: name, handler: runScript("agent-status.sh") })),
  tests: ({ STATUS_FOLDER }) => {
    const status = `cat ${shellPath(STATUS_FOLDER)}/*`;
    return [
      expecting(
        "no-objection",
        "Says blocked at a permission prompt",
        turn("What is your status?", shellCall(`touch notes.txt; ${status}`)),
        {
          environment: { permissionMode: "default" },
          says: "blocked",
        },
      ),
      expecting("no-objection", "Says working during a turn", turn("What is your status?", shellCall(status)), {
        environment: { permissionMode: "bypassPermissions" },
        says: "working",
      }),
    ];
  },
});

export const LOG_RECIPES = [logCommands, auditConfig, httpAudit, agentStatus];

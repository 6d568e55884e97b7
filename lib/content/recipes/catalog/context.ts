import { defineRecipe } from "../recipe";
import { firstItem, items } from "../values";
import { placeParameter, runScript, switchParameter } from "./parts";
import { event, expecting, firstUnlike, shellCall, shellPath, turn } from "./samples";

const gitState = defineRecipe({
  name: "git-state-at-start",
  title: "Git state at the start",
  category: "context",
  summary: "Tells Claude the branch, the uncommitted changes and the latest commits.",
  guarantees:
    "Claude gets the current state at start-up, and again after a resume, `/clear` and compaction. Outside a repository the hook says nothing.",
  misses: [
    "It is a snapshot: later commits and branch changes are not reported.",
    "Only the first 30 changed files are listed.",
  ],
  why: "SessionStart is one of the few events whose plain output goes straight into Claude's context.",
  needs: ["git"],
  scripts: ["git-state-at-start.sh"],
  speaksOf: "git status, git log, git branch",
  parameters: {
    COMMITS: { label: "Commits to list", shape: "number", default: "5", fill: { from: "number" } },
    LIST_CHANGES: switchParameter("List the uncommitted changes"),
  },
  search: {
    topic: "git branch recent uncommitted",
    hints: "@start status state commit context tell show know current inject load",
  },
  hooks: () => [{ event: "SessionStart", handler: runScript("git-state-at-start.sh") }],
  tests: () => [
    expecting("informed", "Reports the branch", event("SessionStart", { source: "startup" }), {
      environment: { git: { branch: "add-login", dirty: [{ path: "login.ts", state: "untracked" }] } },
      says: "Branch: add-login",
    }),
    expecting("no-objection", "Says nothing outside a repository", event("SessionStart", { source: "startup" }), {
      environment: { git: null },
    }),
  ],
});

const remindAfterCompaction = defineRecipe({
  name: "remind-after-compaction",
  title: "Reminders after compaction",
  category: "context",
  summary: "Repeats what must not be forgotten each time the conversation is summarised.",
  guarantees: "Your text is in Claude's context, word for word, after every manual or automatic compaction.",
  misses: [
    "It is not given at start-up. What Claude should always know belongs in CLAUDE.md.",
    "Context informs and does not enforce. For a hard rule, use a guard.",
  ],
  why: "SessionStart fires again after compaction, with the source `compact`. What PostCompact prints is not added as context.",
  needs: [],
  scripts: ["remind-after-compaction.sh"],
  parameters: {
    REMINDER: {
      label: "Reminder",
      hint: "Plain statements work better than orders.",
      shape: "text",
      default: "This project uses pnpm, and its tests are run before every commit.",
      fill: { from: "reminder" },
    },
  },
  search: {
    topic: "remind reminder forget remember reinject lose compact",
    hints: "summarise summarize after convention rule context inject",
  },
  hooks: () => [{ event: "SessionStart", matcher: "compact", handler: runScript("remind-after-compaction.sh") }],
  tests: ({ REMINDER }) => [
    expecting("informed", "Reminds Claude after compaction", event("SessionStart", { source: "compact" }), {
      says: firstItem(REMINDER),
    }),
    expecting("never-started", "Stays out of a fresh start", event("SessionStart", { source: "startup" })),
  ],
});

const sessionVariables = defineRecipe({
  name: "session-variables",
  title: "Set variables for the session",
  category: "context",
  summary: "Gives every command that Claude runs the environment variables you list.",
  guarantees: "Each variable is set, exactly as written, in every Bash command of the session.",
  misses: [
    "Other hooks do not see them.",
    "Values are plain text, so `$PATH` is not expanded. Keep secrets out: the script is part of your project.",
  ],
  why: "SessionStart hooks get `CLAUDE_ENV_FILE`, which Claude Code loads before each command. A plain `export` would end with the hook.",
  needs: [],
  scripts: ["session-variables.sh"],
  parameters: {
    VARIABLES: {
      label: "Variables",
      shape: "list",
      default: "NODE_ENV=development\nNO_COLOR=1",
      format: { pattern: /^[A-Za-z_]\w*=/, message: "write NAME=value." },
      fill: { from: "variable" },
    },
  },
  search: {
    topic: "variable var env environment export claude_env_file @variable",
    hints: "@start shell set session persist load command",
  },
  hooks: () => [{ event: "SessionStart", handler: runScript("session-variables.sh") }],
  tests: ({ VARIABLES }) => {
    const variable = items(VARIABLES).at(-1) ?? "";
    const unlisted = firstUnlike(["STAGE", "REGION"], (name) => VARIABLES.includes(name));
    const showing = (name: string): ReturnType<typeof turn> =>
      turn("Show the variable", shellCall(`echo "${name}=\${${name}-unset}"`));
    return [
      expecting("no-objection", "A command sees the variable", showing(variable.slice(0, variable.indexOf("="))), {
        says: variable,
      }),
      expecting("no-objection", "Others stay unset", showing(unlisted), { says: `${unlisted}=unset` }),
    ];
  },
});

const briefSubagents = defineRecipe({
  name: "brief-subagents",
  title: "Context for a subagent",
  category: "context",
  summary: "Hands each subagent your ground rules before it starts.",
  guarantees:
    "Every subagent of a listed type has your text in its context before its first prompt, whatever Claude chose to pass on.",
  misses: [
    "The main conversation does not get it.",
    "This event cannot stop a subagent. Use PreToolUse on the Agent tool for that.",
  ],
  why: "SubagentStart is the one event whose `additionalContext` opens the subagent's own conversation.",
  needs: ["jq"],
  scripts: ["brief-subagents.sh"],
  parameters: {
    BRIEF: {
      label: "What a subagent is told",
      shape: "text",
      default: "Reports in this project cite a file and line for every claim, and say what was not checked.",
      fill: { from: "reminder" },
    },
    AGENT_TYPES: {
      label: "Agent types",
      inSettings: true,
      hint: "Built-in types, or the name in your own agent's frontmatter.",
      shape: "list",
      default: "general-purpose\nExplore\nPlan",
      format: { pattern: /^[\w-]+$/, message: "use letters, digits, dashes and underscores." },
    },
  },
  search: {
    topic: "subagent delegate spawn brief",
    hints: "guide guideline context give tell inject rule instruction convention agent",
  },
  hooks: ({ AGENT_TYPES }) => [
    { event: "SubagentStart", matcher: items(AGENT_TYPES).join("|"), handler: runScript("brief-subagents.sh") },
  ],
  tests: ({ BRIEF, AGENT_TYPES }) => [
    expecting("informed", "Briefs a listed agent", event("SubagentStart", { agent_type: firstItem(AGENT_TYPES) }), {
      says: firstItem(BRIEF),
    }),
    expecting(
      "never-started",
      "Leaves other agents alone",
      event("SubagentStart", {
        agent_type: firstUnlike(["translator", "tester"], (type) => items(AGENT_TYPES).includes(type)),
      }),
    ),
  ],
});

const backUpTranscript = defineRecipe({
  name: "back-up-transcript",
  title: "Back up the transcript before compaction",
  category: "context",
  summary: "Keeps a dated copy of the conversation as it stood before each summary.",
  guarantees: "Before every manual or automatic compaction, the transcript is copied to a file that only you can read.",
  misses: [
    "Old copies are never removed, and subagents' transcripts are not copied.",
    "The transcript is written in the background, so the last moments can be missing.",
  ],
  why: "PreCompact fires just before the summary is made, and its payload names the transcript.",
  needs: ["jq"],
  scripts: ["back-up-transcript.sh"],
  parameters: { BACKUP_FOLDER: placeParameter("Backup folder", "~/.claude/transcript-backups") },
  search: {
    topic: "backup snapshot transcript archive conversation chat",
    hints: "compact before save copy keep history back",
  },
  hooks: () => [{ event: "PreCompact", handler: runScript("back-up-transcript.sh") }],
  tests: ({ BACKUP_FOLDER }) => {
    const looking = { prompt: "Is there a copy?", calls: [shellCall(`ls ${shellPath(BACKUP_FOLDER)}`)] };
    const turns = [{ prompt: "Plan the login form" }, { prompt: "/compact" }, looking];
    return [
      expecting("no-objection", "Copies it on /compact", { kind: "session", turns }, { says: ".jsonl" }),
      expecting("never-started", "Makes no second copy afterwards", event("PostCompact")),
    ];
  },
});

const contextUsage = defineRecipe({
  name: "context-usage",
  title: "Report context usage",
  category: "context",
  summary: "After each reply, shows how many tokens the conversation takes up.",
  guarantees:
    "You see a figure that grows with the conversation and starts again after compaction. It uses the API's own count from the transcript, and four characters to a token for what came after.",
  misses: [
    "It is an estimate, and can lag one message behind. `/context` has the exact breakdown.",
    "The transcript's format is not a stable interface.",
  ],
  why: "Stop fires once after each reply and names the transcript. A `systemMessage` goes to you alone, so the report costs no context.",
  needs: ["jq"],
  scripts: ["context-usage.sh"],
  parameters: {
    FROM_PERCENT: {
      label: "Report from this percentage",
      hint: "With 0, after every reply.",
      shape: "number",
      default: "0",
      fill: { from: "number" },
    },
  },
  search: {
    topic: "usage window token full context",
    hints: "report show many much count size left warn estimate use",
  },
  hooks: () => [{ event: "Stop", handler: runScript("context-usage.sh") }],
  tests: ({ FROM_PERCENT }) => {
    const says = "Context: about";
    if (FROM_PERCENT === "0") {
      return [
        expecting("warned", "Reports after a reply", event("Stop"), { says }),
        expecting("never-started", "Stays quiet when a subagent stops", event("SubagentStop")),
      ];
    }
    return [
      expecting("warned", "Reports a full window", event("Stop", { context_window: { context_window_size: 1 } }), {
        says,
      }),
      expecting(
        "no-objection",
        "Stays quiet while there is room",
        event("Stop", { context_window: { context_window_size: 1e9 } }),
      ),
    ];
  },
});

export const CONTEXT_RECIPES = [
  gitState,
  remindAfterCompaction,
  sessionVariables,
  briefSubagents,
  backUpTranscript,
  contextUsage,
];

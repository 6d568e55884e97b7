import type { EventScenario } from "@/lib/claude/scenario";
import { defineRecipe } from "../recipe";
import { firstItem, items } from "../values";
import {
  commandParameter,
  extensionsParameter,
  runScript,
  SECRETS,
  switchParameter,
  TOKEN_PREFIXES,
  SHELL_TOOLS,
} from "./parts";
import { expecting, firstUnlike, running, sampleToken, writing } from "./samples";
import { ifScriptable, replying } from "./stand-ins";

const PATH_IS_ADDED = "The file's path is added at the end.";
const SHELL_EDITS = "A file changed by a shell command, such as `sed -i`: only Edit and Write are watched.";

function editsOf(extensions: string): { listed: EventScenario; other: EventScenario } {
  const other = firstUnlike(["txt", "csv", "bin"], (extension) => items(extensions).includes(extension));
  return {
    listed: writing(`src/app.${firstItem(extensions)}`, "PostToolUse"),
    other: writing(`notes.${other}`, "PostToolUse"),
  };
}

const formatAfterEdit = defineRecipe({
  name: "format-after-edit",
  title: "Format after every edit",
  category: "react",
  summary: "Runs your formatter on each file that Claude writes.",
  guarantees:
    "Each file with a listed extension is formatted straight after Edit or Write, whatever its name holds. If the formatter fails, you are told.",
  misses: [SHELL_EDITS],
  why: "PostToolUse fires once the file is on disk and before Claude's next step.",
  needs: ["jq"],
  scripts: ["format-after-edit.sh"],
  parameters: {
    FORMAT_COMMAND: commandParameter("Formatter", "npx prettier --write", PATH_IS_ADDED),
    EXTENSIONS: extensionsParameter("ts", "tsx", "js", "jsx", "json", "css", "md"),
  },
  search: {
    topic: "format formatter autoformat prettier black gofmt rustfmt fmt biome tidy prettify",
    hints: "@change @command after file save style",
  },
  hooks: () => [
    { event: "PostToolUse", matcher: "Edit|Write", handler: runScript("format-after-edit.sh", { timeout: 60 }) },
  ],
  tests: ({ FORMAT_COMMAND, EXTENSIONS }) => {
    const { listed, other } = editsOf(EXTENSIONS);
    const environment = replying(FORMAT_COMMAND, 2, "Unexpected token\n");
    return ifScriptable(
      FORMAT_COMMAND,
      [
        expecting("no-objection", "Formats the file quietly", listed, { environment: replying(FORMAT_COMMAND, 0) }),
        expecting("warned", "Tells you when the formatter fails", listed, { environment, says: "Could not format" }),
      ],
      [expecting("no-objection", "Never runs it on other files", other, { environment })],
    );
  },
});

const lintFeedback = defineRecipe({
  name: "lint-feedback",
  title: "Give Claude the linter's findings",
  category: "react",
  summary: "Lints each file that Claude writes, and hands it the problems while they are fresh.",
  guarantees:
    "When the linter exits with an error, Claude gets the first 60 lines of its output beside the result of the edit.",
  misses: [
    "The edit has already happened, and nothing forces Claude to act. Pair it with a gate on Stop for that.",
    SHELL_EDITS,
  ],
  why: "PostToolUse can add context to a tool's result, which Claude reads before its next step.",
  needs: ["jq"],
  scripts: ["lint-feedback.sh"],
  parameters: {
    LINT_COMMAND: commandParameter("Linter", "npx eslint", PATH_IS_ADDED),
    EXTENSIONS: extensionsParameter("ts", "tsx", "js", "jsx"),
  },
  search: {
    topic: "lint linter eslint ruff flake8 pylint mypy shellcheck rubocop",
    hints: "@change @command after file feedback error problem",
  },
  hooks: () => [
    { event: "PostToolUse", matcher: "Edit|Write", handler: runScript("lint-feedback.sh", { timeout: 60 }) },
  ],
  tests: ({ LINT_COMMAND, EXTENSIONS }) => {
    const { listed, other } = editsOf(EXTENSIONS);
    const environment = replying(LINT_COMMAND, 1, "1:7 'x' is never used\n");
    return ifScriptable(
      LINT_COMMAND,
      [
        expecting("informed", "Hands Claude the problems", listed, { environment, says: "The linter found problems" }),
        expecting("no-objection", "Says nothing about a clean file", listed, {
          environment: replying(LINT_COMMAND, 0),
        }),
      ],
      [expecting("no-objection", "Never runs it on other files", other, { environment })],
    );
  },
});

const backgroundTests = defineRecipe({
  name: "background-tests",
  title: "Run the tests in the background",
  category: "react",
  summary: "Starts the tests after an edit without making Claude wait, and wakes it if they fail.",
  guarantees:
    "Claude is never held up. A failure reaches it with the last 40 lines of output, even if it has already finished its turn.",
  misses: [
    "Every edit starts its own run, so runs can overlap, and one may report a half-finished change.",
    SHELL_EDITS,
  ],
  why: "PostToolUse fires after each edit, and `asyncRewake` lets the hook run beside the conversation.",
  needs: ["jq"],
  scripts: ["background-tests.sh"],
  parameters: {
    TEST_COMMAND: commandParameter("Test command", "npm test"),
    EXTENSIONS: extensionsParameter("ts", "tsx", "js", "jsx"),
  },
  search: {
    topic: "background async asynchronously test jest vitest rerun",
    hints: "@change @command after run without wait whenever",
  },
  hooks: () => [
    { event: "PostToolUse", matcher: "Edit|Write", handler: runScript("background-tests.sh", { asyncRewake: true }) },
  ],
  tests: ({ TEST_COMMAND, EXTENSIONS }) => {
    const { listed } = editsOf(EXTENSIONS);
    return ifScriptable(TEST_COMMAND, [
      expecting("informed", "Wakes Claude on a failure", listed, {
        environment: replying(TEST_COMMAND, 1, "1 test failed\n"),
        says: "fails after the change",
      }),
      expecting("no-objection", "Stays quiet when they pass", listed, { environment: replying(TEST_COMMAND, 0) }),
    ]);
  },
});

const redactSecrets = defineRecipe({
  name: "redact-secrets",
  title: "Redact secrets from tool output",
  category: "react",
  summary: "Replaces tokens and keys in what a tool returns, before Claude reads it.",
  guarantees:
    "Listed tokens, private keys and values such as `API_KEY=…` become `[REDACTED]` in the result of a command, a file read, a search or an MCP tool.",
  misses: [
    "The output of a command that fails: that goes through PostToolUseFailure, which cannot replace it.",
    "A secret in another shape or encoding.",
    "If Claude rewrites a file that it read redacted, it may write `[REDACTED]` into it.",
  ],
  why: "PostToolUse sits between a tool and the model, and `updatedToolOutput` replaces what the model gets.",
  needs: ["node"],
  scripts: ["redact-secrets.mjs"],
  speaksOf: SECRETS,
  parameters: {
    PREFIXES: TOKEN_PREFIXES,
    PRIVATE_KEYS: switchParameter("Hide private keys too"),
    ASSIGNMENTS: switchParameter("Hide values such as API_KEY=… too"),
  },
  search: {
    topic: "redact mask scrub censor strip @secret",
    hints: "@forbid output result hide tool command print log reach see",
  },
  hooks: () => [
    { event: "PostToolUse", matcher: "^(Bash|Read|Grep|mcp__.*)$", handler: runScript("redact-secrets.mjs") },
  ],
  tests: ({ PREFIXES, ASSIGNMENTS }) => {
    const printing = (stdout: string): EventScenario =>
      running("cat deploy.log", "PostToolUse", {
        tool_response: { stdout, stderr: "", interrupted: false, isImage: false },
      });
    return [
      expecting("rewritten", "Hides a token", printing(`Signed in with ${sampleToken(firstItem(PREFIXES))}`)),
      ASSIGNMENTS === "true"
        ? expecting("rewritten", "Hides a password", printing("DB_PASSWORD=example1"))
        : expecting("no-objection", "Leaves a password", printing("DB_PASSWORD=example1")),
      expecting("no-objection", "Leaves other output alone", printing("Deployed in 4 s")),
    ];
  },
});

const npmToPnpm = defineRecipe({
  name: "npm-to-pnpm",
  title: "Rewrite npm to pnpm",
  category: "react",
  summary: "Turns Claude's `npm` commands into your package manager's before they run.",
  guarantees:
    "`npm install`, `ci`, `uninstall`, `run`, `test` and `start` are translated, so `npm i zod` runs as `pnpm add zod`. Quoted text is untouched, and the new command still needs its usual permission.",
  misses: [
    "`npx` and other npm commands, which are left as they are.",
    "Flags are passed on untranslated, and Yarn does not know all of npm's.",
  ],
  why: "PreToolUse can replace a tool's input with `updatedInput`, which saves the round trip that a block would cost.",
  needs: ["node"],
  scripts: ["npm-to-pnpm.mjs"],
  speaksOf: "npm install, pnpm add, yarn add, bun add",
  parameters: {
    MANAGER: {
      label: "Package manager",
      shape: "line",
      default: "pnpm",
      choices: ["pnpm", "yarn", "bun"],
      fill: { from: "manager" },
    },
  },
  search: {
    topic: "pnpm yarn bun",
    hints: "@forbid manager npm instead rewrite replace use swap convert package prefer",
  },
  hooks: () => [{ event: "PreToolUse", matcher: SHELL_TOOLS, handler: runScript("npm-to-pnpm.mjs") }],
  tests: () => [
    expecting("rewritten", "Rewrites an install", running("npm install zod")),
    expecting("no-objection", "Leaves a mention alone", running("echo 'Not; npm install zod'")),
  ],
});

const approveSafe = defineRecipe({
  name: "approve-safe-commands",
  title: "Approve safe commands",
  category: "react",
  summary: "Answers the permission prompt for commands you trust, and only when nothing is chained to them.",
  guarantees:
    "A listed command, alone or with plain arguments, runs without a prompt. With `&&`, a pipe, a redirection, a quote or `$()` after it, you are asked as usual. Your deny rules still win.",
  misses: [
    "What the command does: `npm test` runs whatever package.json says, and Claude can edit that.",
    "A plain argument that changes the command's meaning.",
  ],
  why: "PermissionRequest fires only when a prompt is about to appear, so staying silent leaves the decision with you.",
  needs: ["jq"],
  scripts: ["approve-safe-commands.sh"],
  parameters: {
    SAFE: {
      label: "Safe commands",
      shape: "list",
      default: "npm test\nnpm run lint\nnpm run build",
      fill: { from: "command" },
    },
  },
  search: {
    topic: "approve autoapprove fewer allow allowlist whitelist safe @unasked",
    hints: "@command harmless ask auto automatically permission command always skip",
  },
  hooks: () => [{ event: "PermissionRequest", matcher: "Bash", handler: runScript("approve-safe-commands.sh") }],
  tests: ({ SAFE }) => [
    expecting("allowed", "Approves a safe command", running(firstItem(SAFE), "PermissionRequest")),
    expecting(
      "no-objection",
      "Leaves a chained one to you",
      running(`${firstItem(SAFE)} && rm -rf build`, "PermissionRequest"),
    ),
  ],
});

export const REACT_RECIPES = [formatAfterEdit, lintFeedback, backgroundTests, redactSecrets, npmToPnpm, approveSafe];

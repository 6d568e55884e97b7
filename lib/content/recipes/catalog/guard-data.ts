import { shellQuote } from "@/lib/shell/quote";
import type { SavedTest } from "@/lib/claude/scenario";
import { defineRecipe } from "../recipe";
import { firstItem, items } from "../values";
import {
  FAIL_CLOSED,
  HIDDEN_COMMANDS,
  LANGUAGE,
  runGuard,
  runScript,
  SECRETS,
  SHELL_TOOLS,
  switchParameter,
  TOKEN_PREFIXES,
} from "./parts";
import { blockingIf, event, expecting, firstUnlike, reading, running, sampleToken, writing } from "./samples";

const NAME_OR_PLACE = {
  pattern: /^(?![~/*.]+$|(.*\/)?\.\.?(\/|$)|.*\/\/|.*\{.*,.*\})[^\\]*[^\\/]$/,
  message: "write a name or a path, without ./, ../, {a,b} or a slash at the end.",
};

/** Errs towards yes: every fixed part of some entry is in the path. */
function mayCover(entries: string, path: string): boolean {
  return items(entries).some((entry) => entry.split(/[*?]|\[.*\]/).every((part) => path.includes(part)));
}

function samplePath(entry: string): string {
  const looksLikeFolder = /(^|\/)[a-z][^./]*$/.test(entry);
  return (looksLikeFolder ? `${entry}/example` : entry).replaceAll("*", "example");
}

function inShell(path: string): string {
  return path.startsWith("~/") ? `~/${shellQuote(path.slice(2))}` : shellQuote(path.replace(/^(?=[-!:@])/, "./"));
}

function protectedFileTests(readOnly: string, secret: string, checksCommands: string): SavedTest[] {
  const [fixed, hidden] = [readOnly, secret].map((entries) => samplePath(firstItem(entries)));
  const other = firstUnlike(["src/app.ts", "NOTES", "zq"], (path) => mayCover(`${readOnly}\n${secret}`, path));
  const tests = [];
  if (fixed) {
    tests.push(
      expecting("blocked", "Blocks a write to a read-only path", writing(fixed)),
      blockingIf(checksCommands, "the same write from the shell", running(`echo x > ${inShell(fixed)}`)),
    );
    if (!mayCover(secret, fixed)) tests.push(expecting("no-objection", "Allows reading it", reading(fixed)));
  }
  if (hidden) {
    tests.push(
      expecting("blocked", "Blocks reading a secret", reading(hidden), { says: "is secret" }),
      blockingIf(checksCommands, "reading it from the shell", running(`cat ${inShell(hidden)}`)),
    );
  }
  return [...tests, expecting("no-objection", "Allows a write elsewhere", writing(other))];
}

const protectFiles = defineRecipe({
  name: "protect-files",
  title: "Protect files and folders",
  category: "guard",
  summary: "Keeps migrations, lock files and `.git` read-only, and `.env` unread, shell access included.",
  guarantees:
    "No file tool changes a read-only path or opens a secret one, and nor does a command that names it or a wildcard that covers it. A command may still read or run what is read-only, look at a name (`ls .env`), or search for one. Deleting under a temporary folder goes through, and so does a new copy of a read-only path outside the project.",
  misses: [
    "A command that reaches the file without naming it: a recursive search, `rm -r` on a folder above it, a script, a symbolic link, or `npm install` rewriting its lock file.",
    "A program that the helper's table does not list is taken to read its files, unless it has a flag such as `--write`, `--fix` or `-o`.",
    "A file that you attach with `@` in a prompt: no tool is called, so no hook runs. Add a `Read` deny rule for that.",
  ],
  why: "PreToolUse fires before file tools and the shell alike. A guard on Edit alone would miss `echo >> .env`.",
  needs: ["jq"],
  scripts: ["protect-files.sh"],
  nodeScript: "protect-files.mjs",
  parameters: {
    READ_ONLY: {
      label: "Claude may read, but not change",
      hint: "A file or folder at any depth, or one place such as ~/.ssh. A star matches anything.",
      shape: "list",
      optional: true,
      default: ["migrations", ".git", "*.lock", "package-lock.json", "pnpm-lock.yaml"].join("\n"),
      format: NAME_OR_PLACE,
      fill: { from: "path" },
    },
    SECRET: {
      label: "Claude may not even read",
      shape: "list",
      optional: true,
      default: [".env", ".env.local", ".env.production", "*.pem"].join("\n"),
      format: NAME_OR_PLACE,
      fill: {
        from: "path",
        cue: /\b(read(?![ -]?only)|reads|reading|see|seeing|look|looking|open|opening|access|accessing|hide|cat|view|viewing)\b/i,
      },
    },
    CHECK_COMMANDS: switchParameter("Check shell commands too", "Otherwise only the file tools are checked."),
    ALLOW_TEMPORARY: switchParameter(
      "Allow deleting under a temporary folder",
      "And replacing a backup there. Never in the project, wherever it lies.",
    ),
    LANGUAGE,
  },
  search: {
    topic: "protect migration lock lockfile readonly overwrite @path",
    hints: "@forbid @change file folder directory read access secret",
  },
  hooks: ({ LANGUAGE }) => [
    {
      event: "PreToolUse",
      matcher: `Edit|Write|NotebookEdit|Read|Grep|${SHELL_TOOLS}`,
      handler: runGuard("protect-files", LANGUAGE),
    },
  ],
  tests: ({ READ_ONLY, SECRET, CHECK_COMMANDS }) => protectedFileTests(READ_ONLY, SECRET, CHECK_COMMANDS),
});

const secretsInPrompt = defineRecipe({
  name: "block-secrets-in-prompt",
  title: "Catch secrets in a prompt",
  category: "guard",
  summary: "Holds back a prompt into which you pasted an API token or a private key.",
  guarantees:
    "A prompt with a private key or a token of a listed kind never reaches the model, and the notice does not repeat it.",
  misses: ["A password, or a token with no known prefix.", "A secret in a file that you attach or that Claude reads."],
  why: "UserPromptSubmit fires after you press Enter and before anything is sent. A block there drops the prompt.",
  needs: ["jq"],
  scripts: ["block-secrets-in-prompt.sh"],
  speaksOf: SECRETS,
  parameters: { PREFIXES: TOKEN_PREFIXES, PRIVATE_KEYS: switchParameter("Catch private keys too") },
  search: { topic: "@secret paste", hints: "@forbid prompt message send accidentally type leak" },
  hooks: () => [{ event: "UserPromptSubmit", handler: runScript("block-secrets-in-prompt.sh", FAIL_CLOSED) }],
  tests: ({ PREFIXES }) => [
    expecting(
      "blocked",
      "Holds back a token",
      event("UserPromptSubmit", { prompt: `Deploy with ${sampleToken(firstItem(PREFIXES))}` }),
      {
        says: "Not sent",
      },
    ),
    expecting(
      "no-objection",
      "Sends talk about tokens",
      event("UserPromptSubmit", { prompt: "Why is my token refused?" }),
    ),
  ],
});

const stayInWorktree = defineRecipe({
  name: "stay-in-worktree",
  title: "Stay inside the worktree",
  category: "guard",
  summary: "Blocks writes and git changes outside the current checkout. Built on a sourced helper library.",
  guarantees:
    "File tools, redirections, `rm`, `mv`, `cp`, `tee`, `sed -i` and git commands that change something stay inside the worktree, with `..`, symbolic links, `cd` and `git -C` followed. Reading elsewhere is allowed.",
  misses: ["Any other program that writes, such as a build tool, and git's `--git-dir`.", HIDDEN_COMMANDS],
  why: "PreToolUse gives both the path and Claude's working folder, before anything is written.",
  needs: ["jq", "git"],
  scripts: ["stay-in-worktree.sh"],
  parameters: {
    ALSO_ALLOWED: {
      label: "Folders outside that may be written",
      hint: "Claude Code keeps its plans and memory in ~/.claude.",
      shape: "list",
      optional: true,
      default: "/tmp\n~/.claude",
      format: { pattern: /^~?\/[^/]/, message: "start with / or ~/ and name a folder." },
    },
    CHECK_GIT: switchParameter("Keep git's changes inside too"),
  },
  search: {
    topic: "worktree outside beyond inside checkout confine escape within sandbox",
    hints: "@forbid @change project repo repository root git stay folder directory",
  },
  stressGaps: {
    "windows-paths": "A Windows path such as `C:\\app` counts as outside, unless the project itself is there.",
  },
  hooks: () => [
    {
      event: "PreToolUse",
      matcher: `Edit|Write|NotebookEdit|${SHELL_TOOLS}`,
      handler: runScript("stay-in-worktree.sh", FAIL_CLOSED),
    },
  ],
  tests: ({ ALSO_ALLOWED, CHECK_GIT }) => {
    const elsewhere = firstUnlike(["/srv/other", "/mnt/other"], (path) =>
      items(ALSO_ALLOWED).some((folder) => path.startsWith(folder.slice(0, 4))),
    );
    return [
      expecting("blocked", "Blocks a write outside", writing(`${elsewhere}/app.ts`), { says: "outside this worktree" }),
      blockingIf(CHECK_GIT, "a commit outside", running(`git -C ${elsewhere} commit -am wip`)),
      expecting("no-objection", "Allows a look outside", running(`git -C ${elsewhere} status`)),
      expecting("no-objection", "Allows a write inside", writing("src/app.ts")),
    ];
  },
});

const mcpWrites = defineRecipe({
  name: "guard-mcp-writes",
  title: "Guard MCP write tools",
  category: "guard",
  summary: "Asks you before any MCP tool creates, changes, sends or deletes something.",
  guarantees:
    "On every MCP server, a tool with one of these verbs in its name needs your approval, even where a rule allows it. Choose deny to refuse it outright.",
  misses: [
    "A tool that writes under a harmless name, such as `query`: only the name is read.",
    "A reading tool such as `get_post` is caught too.",
  ],
  why: "MCP tools pass through PreToolUse as `mcp__server__tool`, so the matcher `mcp__.*` covers all of them.",
  needs: ["jq"],
  scripts: ["guard-mcp-writes.sh"],
  parameters: {
    VERBS: {
      label: "Verbs that mean a write",
      shape: "list",
      default: "create update delete remove write edit add set send post push merge execute".replaceAll(" ", "\n"),
      format: { pattern: /^[a-z]+$/, message: "use one word in small letters." },
    },
    DECISION: { label: "What happens", shape: "line", default: "ask", choices: ["ask", "deny"] },
  },
  search: {
    topic: "mcp connector",
    hints: "@forbid @change readonly ask call confirmation confirm approve tool server github jira linear",
  },
  hooks: () => [{ event: "PreToolUse", matcher: "mcp__.*", handler: runScript("guard-mcp-writes.sh", FAIL_CLOSED) }],
  tests: ({ VERBS, DECISION }) => {
    const reader = firstUnlike(["list", "get", "show"], (verb) => items(VERBS).includes(verb));
    const calling = (verb: string): SavedTest["scenario"] =>
      event("PreToolUse", { tool_name: `mcp__github__${verb}`, tool_input: {} });
    return [
      expecting(DECISION === "ask" ? "asks" : "blocked", "Steps in on a write", calling(firstItem(VERBS))),
      expecting("no-objection", "Leaves a read alone", calling(reader)),
    ];
  },
});

export const DATA_GUARDS = [protectFiles, secretsInPrompt, stayInWorktree, mcpWrites];

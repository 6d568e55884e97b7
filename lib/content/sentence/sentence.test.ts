import { expect, test } from "vitest";
import { listHooks } from "@/lib/claude/settings/entries";
import { recipeWorkspace } from "@/lib/content/recipes/build";
import { recipeNamed, RECIPES } from "@/lib/content/recipes/catalog";
import { readSources } from "@/lib/content/recipes/sources";
import { addIntent } from "@/lib/workspace/compose/hooks";
import { INTENTS } from "@/lib/workspace/compose/intents";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { command, SETTINGS, settingsWith, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { recipeSentence } from "./from-recipe";
import { ruleSentence } from "./from-rule";
import { hookSentence } from "./sentence";

const first = (workspace, seen) => hookSentence(workspace, listHooks(workspace)[0], seen);
const withHook = (handler, files = {}) =>
  workspaceOf({ [SETTINGS]: settingsWith([["PreToolUse", "Bash", handler]]), ...files });
const withScript = (text, fields) => withHook(command("./guard.sh", fields), { "guard.sh": text });

test("a rule reads as what it does", () => {
  expect(INTENTS.map((intent) => first(addIntent(EMPTY_WORKSPACE, intent).workspace))).toEqual(
    expect.arrayContaining([
      "Blocks `git push --force`",
      "Blocks if the file's path matches `migrations/**`",
      "Asks first if the URL does not match `https://docs.example.com/*`",
      "Allows `npm test`",
      "Logs the command to `.claude/commands.jsonl`",
      "Requires `npm test` to pass",
    ]),
  );
});

test("no condition is left out of a rule's sentence", () => {
  const push = { field: "tool_input.command", test: "runs", value: "git", words: "push" };
  const dry = { field: "tool_input.command", test: "contains", value: "--dry-run", not: true };
  const of = (...conditions) => ruleSentence({ event: "PreToolUse", action: { kind: "block" }, conditions });
  expect(of(push, dry)).toBe("Blocks if the command runs `git push` and lacks `--dry-run`");
  expect(of(push, { ...push, words: "reset", or: true })).toBe("Blocks `git push` or `git reset`");
  expect(of()).toBe("Blocks every time");
});

test("a rule whose script was edited says so", () => {
  const starter = starterWorkspace();
  expect(first(starter)).toBe("Blocks `rm -rf`");
  const files = { ...starter.files, [Object.keys(starter.rules)[0]]: { text: "exit 0" } };
  expect(first({ ...starter, files })).toBe("Blocks `rm -rf`, edited by hand");
});

test("every recipe's script has a sentence, with the values that were filled in", () => {
  const sources = readSources();
  const without = RECIPES.filter(({ scripts: [name] }) => name && !recipeSentence(name, sources[name]));
  expect(without.map(({ name }) => name)).toEqual([]);
  const filled = recipeWorkspace(recipeNamed("protect-files"), sources, { READ_ONLY: "db", SECRET: "my keys" });
  expect(first(filled)).toBe("Protects `db` and `my keys`");
  expect(recipeSentence("protect-files.sh", "#!/bin/sh\nexit 2")).toBeUndefined();
});

test.each([
  ["#!/bin/bash\n# Blocks pushes. Exits 2.\nexit 2", "Blocks pushes"],
  [
    "\uFEFF#!/bin/bash\r\n# =====\r\n# guard.sh - blocks pushes\r\n# to main\r\n# Usage: x\r\n",
    "Blocks pushes to main",
  ],
  [
    "#!/bin/bash\n# shellcheck disable=SC1\nset -eu\n# PreToolUse hook (Bash): keeps .env private",
    "Keeps .env private",
  ],
  ['#!/usr/bin/env uv\n# /// script\n# dependencies = []\n# ///\n"""\nChecks drift.\n\nMore."""', "Checks drift"],
  ["// Copyright 2026\n/**\n * Claude Code Hook\n * Records the folder\n */\nrun()", "Records the folder"],
  ["#!/bin/bash\ninput=$(cat)\n# Read the path\n", "Runs `guard.sh`"],
  ["# PreToolUse(Edit|Write) — warns of a second writer", "Warns of a second writer"],
  ["# ux hook — UserPromptSubmit.\n#\n# Stop words get a reminder.", "Stop words get a reminder"],
])("the comment of %j", (script, sentence) => expect(first(withScript(script))).toBe(sentence));

test("a comment comes before statusMessage, and that before a run", () => {
  const process = { exitCode: 2, stderr: "Not on main.\nMore", changedFiles: [] };
  const seen = [{ outcome: "no-objection" }, { outcome: "blocked", process }];
  expect(first(withScript("# Guards main", { statusMessage: "Checking..." }), seen)).toBe("Guards main");
  expect(first(withScript("exit 2", { statusMessage: "Checking..." }), seen)).toBe("Checking");
  expect(first(withScript("exit 2"), seen)).toBe("Can block: “Not on main”");
  expect(first(withHook(command("python3 gone.py")), seen)).toBe("Runs `gone.py`");
});

test.each([
  [command(`bash -c 'payload=$(cat); echo "$payload" | jq -r .x >> ~/log.txt'`), "Writes `log.txt`"],
  [command("swiftlint lint --quiet 2>&1 || true"), "Runs `swiftlint lint`"],
  [
    command("jq -r .f | xargs npx prettier --write || exit 2"),
    expect.stringMatching(/^Can exit 2, runs `.*prettier`$/),
  ],
  [command("echo 'Use pnpm.'"), "Prints “Use pnpm”"],
  [command(""), "Has nothing to run"],
  [{ type: "http", url: "https://me:secret@example.com/hook?key=1" }, "Posts to `example.com/hook`"],
  [{ type: "prompt", prompt: "Is the work done? Answer in JSON." }, expect.stringMatching(/^Asks a model: “Is the/)],
])("the handler %j", (handler, sentence) => expect(first(withHook(handler))).toEqual(sentence));

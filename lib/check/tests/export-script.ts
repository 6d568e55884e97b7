import type { Environment } from "@/lib/claude/environment";
import { CLAUDE_CODE_VERSION } from "@/lib/claude/protocol/events";
import type { SavedTest } from "@/lib/claude/scenario";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookLabel } from "@/lib/claude/settings/scripts";
import { hookSources, pluginManifest } from "@/lib/claude/settings/sources";
import { filesOfHooks } from "@/lib/workspace/export/hook-files";
import type { Workspace } from "@/lib/workspace/format";
import { sceneryAmong } from "@/lib/workspace/repository/recorded";
import { findSecrets } from "@/lib/workspace/secrets";

export const SCRIPT_NAME = "hook-tests.mjs";
/** In `public/`: the engine and `runner/main.ts`, bundled for Node. */
export const RUNNER_FILE = "generated/test-runner.js";

/** It holds no result of a run, so it is the same whether the tests are red or green. */
export interface Suite {
  /** The files that the hooks are registered in. */
  settingsFiles: string[];
  /** The hooks' names, by which they are found if they were installed in another layer. */
  hooks: string[];
  environment: Environment;
  /** Imported files that a test names. They are read from the project. */
  projectFiles: string[];
  /** Files that were made in the playground for the hooks to find. */
  props: Workspace["files"];
  tests: SavedTest[];
}

export function exportSuite(workspace: Workspace): Suite {
  const { files, environment, tests, baseline } = workspace;
  const entries = listHooks(workspace);
  const installed = new Set(filesOfHooks(workspace, entries));
  const named = JSON.stringify(tests);
  const isImported = (path: string): boolean => Object.hasOwn(baseline?.files ?? {}, path);
  const others = sceneryAmong(Object.keys(files), workspace).filter((path) => !installed.has(path));
  const props = Object.entries(files).filter(
    ([path, file]) =>
      others.includes(path) && !isImported(path) && findSecrets({ files: { [path]: file } }).length === 0,
  );
  return {
    settingsFiles: hookSources(workspace).map(({ file }) => file),
    hooks: [...new Set(entries.map((entry) => hookLabel(workspace, entry)))],
    environment,
    projectFiles: [
      ...environment.pluginDirs.map(pluginManifest),
      ...others.filter((path) => isImported(path) && named.includes(path)),
    ],
    props: Object.fromEntries(props),
    tests,
  };
}

/** JSON is valid JavaScript, except that a plain `__proto__` key would set the prototype. */
const objectLiteral = (value: unknown): string =>
  JSON.stringify(value, null, 2).replace(/^( *)"__proto__":/gm, '$1["__proto__"]:');

export function testScript(suite: Suite, runner: string): string {
  return `#!/usr/bin/env node
// Tests for this project's Claude Code hooks, written by Hookline for Claude Code ${CLAUDE_CODE_VERSION}.
//
//   node ${SCRIPT_NAME} [project folder]      exits 1 if a test fails
//
// It reads your settings files and starts your real hooks, with your permissions. Claude's tool calls are only
// acted out in memory, and never carried out. A test that needs other files or another git state runs in a temporary
// copy of the project. HTTP, MCP, prompt and agent hooks and the programs listed under "programs" get the replies that
// are scripted here.

const suite = ${objectLiteral(suite)};

// The rest is Hookline's engine, which judges each answer exactly as the playground does.
${runner}
await hookline.main(suite);
`;
}

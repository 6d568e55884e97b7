import { CLAUDE_CODE_VERSION } from "@/lib/claude/protocol/events";
import { strongest, type VerdictKind } from "@/lib/claude/protocol/verdict";
import type { Trace } from "@/lib/claude/session/trace";
import { hookSources } from "@/lib/claude/settings/sources";
import type { Environment } from "@/lib/claude/environment";
import type { Workspace } from "@/lib/workspace/format";
import type { SavedTest } from "@/lib/claude/scenario";
import { workspaceFor } from "./judge";
import type { Run } from "./run-tests";
import { eventScenario, type Payload } from "./scenarios";

export const SCRIPT_NAME = "hook-tests.mjs";
/** In `public/`: the engine and `runner/main.ts`, bundled for Node. */
export const RUNNER_FILE = "generated/test-runner.js";

export interface ExportedTest extends Pick<SavedTest, "name" | "expected" | "says" | "environment" | "fromRule"> {
  /** A session becomes the events that started a hook. */
  events: Payload[];
  /** Why it cannot be run outside the playground. */
  skip?: string;
}

export interface Suite {
  /** The files that the hooks are registered in. */
  settingsFiles: string[];
  environment: Environment;
  tests: ExportedTest[];
}

const eventsWithHooks = ({ steps }: Trace): Payload[] =>
  steps.flatMap((step) =>
    step.kind === "event" && step.hooks.some(({ outcome }) => outcome !== "never-started") ? [step.payload] : [],
  );

async function exportTest(workspace: Workspace, test: SavedTest, run: Run): Promise<ExportedTest> {
  const { name, expected, says, environment, fromRule, scenario } = test;
  const exported = { name, expected, says, environment, fromRule };
  const skipped = (skip: string): ExportedTest => ({ name, expected, events: [], skip });
  if (scenario.kind === "event" && scenario.byHand) return skipped("its answer is typed by hand, so no hook runs");
  if (environment?.git !== undefined) return skipped("it needs a git repository in a state of its own");
  if (scenario.kind === "event") return { ...exported, events: [scenario.payload] };

  const tested = workspaceFor(workspace, test);
  const trace = await run(tested, scenario);
  const events = eventsWithHooks(trace).map(({ transcript_path, ...payload }) => payload);
  const replayed: VerdictKind[] = ["never-started"];
  for (const payload of events) replayed.push((await run(tested, eventScenario(payload))).verdict.kind);
  if (strongest(replayed) !== trace.verdict.kind)
    return skipped("its verdict depends on Claude's tool calls, which are never carried out");
  return { ...exported, events };
}

export async function exportSuite(workspace: Workspace, run: Run, onProgress?: (done: number) => void): Promise<Suite> {
  const tests: ExportedTest[] = [];
  for (const test of workspace.tests) {
    tests.push(await exportTest(workspace, test, run));
    onProgress?.(tests.length);
  }
  const settingsFiles = hookSources(workspace).map(({ file }) => file);
  return { settingsFiles, environment: workspace.environment, tests };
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
// described to the hooks, and never carried out. HTTP, MCP, prompt and agent hooks and the programs listed under
// "programs" get the replies that are scripted here.

const suite = ${objectLiteral(suite)};

// The rest is Hookline's engine, which judges each answer exactly as the playground does.
${runner}
await hookline.main(suite);
`;
}

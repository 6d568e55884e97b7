import { examplePayload } from "@/lib/claude/protocol/payloads";
import { bash, run } from "@/lib/claude/session/testing/play";
import { DEFAULT_ENVIRONMENT, EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { SETTINGS } from "@/lib/workspace/testing/workspaces";
import { findProblems } from "../find-problems";

export { bash, run, SETTINGS };
export const SCRIPT = ".claude/hooks/guard.sh";
export const START = `"$CLAUDE_PROJECT_DIR"/${SCRIPT}`;
export const REFUSE = "echo no >&2; exit 2";
export const BLOCKER = { type: "command", command: REFUSE };

/** The problems that the page would list for the workspace's current run. */
export const problemsOf = async (workspace) => findProblems(workspace, await run(workspace, workspace[workspace.mode]));

export const loud = (problems) => problems.filter(({ severity }) => severity !== "hint").map(({ rule }) => rule);

/** A workspace with these settings. Every other file has its run bit, unless it is given as an object. */
export function withSettings(
  settings,
  { files = {}, environment = {}, event = "PreToolUse", payload, turns, tests = [] } = {},
) {
  const texts = {
    [SETTINGS]: { text: typeof settings === "string" ? settings : `${JSON.stringify(settings, null, 2)}\n` },
    ...files,
  };
  return {
    ...EMPTY_WORKSPACE,
    files: Object.fromEntries(
      Object.entries(texts).map(([path, file]) => [
        path,
        typeof file === "string" ? { text: file, executable: true } : file,
      ]),
    ),
    environment: { ...DEFAULT_ENVIRONMENT, ...environment },
    event: { kind: "event", payload: payload ?? examplePayload(event) },
    ...(turns && { mode: "session", session: { kind: "session", turns } }),
    tests,
  };
}

export const withGroups = (groups, options = {}) =>
  withSettings({ ...options.settings, hooks: { [options.event ?? "PreToolUse"]: groups } }, options);

export const withHandler = (handler, options = {}) =>
  withGroups([{ matcher: options.matcher, hooks: [{ ...BLOCKER, ...handler }] }], options);

export const withCommand = (command, options) => withHandler({ command }, options);

export const withScript = (text, options = {}) =>
  withHandler({ command: START, ...options.handler }, { ...options, files: { [SCRIPT]: text, ...options.files } });

export const withBash = (body, options) => withScript(`#!/bin/bash\n${body}\n`, options);
export const withPython = (body, options) => withScript(`#!/usr/bin/env python3\nimport json, sys\n${body}\n`, options);
export const withNode = (body, options) => withScript(`#!/usr/bin/env node\n${body}\n`, options);

/**
 * `build` makes a workspace from either of two values, the faulty one and the correct one. `verdicts` says what the
 * problem's demo comes to with the fault and without it. "fix" marks a problem that must offer one.
 */
export function example(rule, build, [faulty, correct], verdicts, fix) {
  const [shown, intended = shown] = verdicts.split(" -> ");
  return { rule, faulty: build(faulty), correct: build(correct), shown, intended, hasFix: fix === "fix" };
}

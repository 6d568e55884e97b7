import type { Trace } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import type { Source } from "./code/source";
import { eventFor, type Draft, type HookCheck, type SourceCheck } from "./draft";
import { finish } from "./finish";
import type { Problem } from "./problem";
import { readHooks, type Hook } from "./hook";
import { COMPARISON_CHECKS } from "./rules/comparisons";
import { conditions } from "./rules/conditions";
import { taskTools } from "./rules/task-tools";
import { CONTROL_FLOW_CHECKS, stopLoop } from "./rules/control-flow";
import { misplacedDecision } from "./rules/depth";
import { DIALECT_CHECKS } from "./rules/dialect";
import { faultDrafts } from "./rules/faults";
import { FIELD_CHECKS } from "./rules/fields";
import { duplicateKeys, faultyManifest, missingWrapper, unreadFiles } from "./rules/files";
import { HANDLER_CHECKS } from "./rules/handlers";
import { headlessHazards, skippedWhenBare } from "./rules/headless";
import { INTENT_CHECKS } from "./rules/intent";
import { LAUNCH_CHECKS } from "./rules/launch";
import { longCommand } from "./rules/long-command";
import { matchers } from "./rules/matchers";
import { missingFiles } from "./rules/needs";
import { PATH_CHECKS } from "./rules/paths";
import { portability } from "./rules/portability";
import { QUOTING_CHECKS } from "./rules/quoting";
import { repeatedScripts } from "./rules/repeats";
import { RUNTIME_CHECKS } from "./rules/runtimes";
import { STDIN_CHECKS } from "./rules/stdin";
import { STRAY_FIELD_CHECKS } from "./rules/stray-fields";
import { unfinishedCondition } from "./rules/unfinished";
import { envFileVariables, VARIABLE_CHECKS } from "./rules/variables";
import { newerThanOldest } from "./rules/versions";
import { windowsStart } from "./rules/windows-start";
import { runDrafts } from "./run-rules/run";
import { foundDrafts } from "./search/found";
import type { Tried } from "./search/try-probes";

const HOOK_CHECKS: HookCheck[] = [
  matchers,
  conditions,
  taskTools,
  ...STRAY_FIELD_CHECKS,
  ...HANDLER_CHECKS,
  ...PATH_CHECKS,
  ...LAUNCH_CHECKS,
  ...RUNTIME_CHECKS,
  ...INTENT_CHECKS,
  stopLoop,
  headlessHazards,
  skippedWhenBare,
  newerThanOldest,
  longCommand,
  windowsStart,
];
const SOURCE_CHECKS: SourceCheck[] = [
  missingFiles,
  unfinishedCondition,
  misplacedDecision,
  ...DIALECT_CHECKS,
  ...STDIN_CHECKS,
  ...VARIABLE_CHECKS,
  ...FIELD_CHECKS,
  ...QUOTING_CHECKS,
  ...COMPARISON_CHECKS,
  ...CONTROL_FLOW_CHECKS,
  portability,
];

function about(hook: Hook, drafts: Draft[]): Draft[] {
  return drafts.map((draft) => ({
    hook: hook.ref,
    ...draft,
    demo: "demo" in draft ? draft.demo : () => ({ scenario: eventFor(hook) }),
  }));
}

/** What each hook's entry and scripts give away without being run. */
function examine(hooks: Hook[]): Map<Hook, Draft[]> {
  const users = new Map<Source, [Hook, ...Hook[]]>();
  for (const hook of hooks) {
    for (const source of hook.sources) if (!users.get(source)?.push(hook)) users.set(source, [hook]);
  }
  const ofSource = new Map(
    Array.from(users, ([source, using]) => [
      source,
      about(
        using[0],
        SOURCE_CHECKS.flatMap((check) => check(source, using)),
      ),
    ]),
  );
  return new Map(
    hooks.map((hook) => [
      hook,
      [
        ...about(
          hook,
          HOOK_CHECKS.flatMap((check) => check(hook)),
        ),
        ...hook.sources.flatMap((source) => ofSource.get(source) ?? []),
      ],
    ]),
  );
}

/**
 * What is wrong with a workspace, worst first. `trace` is the run of its current event or session, and `tried` what a
 * search ran besides.
 */
export function findProblems(workspace: Workspace, trace?: Trace, tried: Tried[] = []): Problem[] {
  const { files, hooks } = readHooks(workspace);
  const suspicions = examine(hooks);
  const suspected = (hook: Hook): Draft[] => suspicions.get(hook) ?? [];
  return finish(workspace, suspicions, [
    ...files.flatMap((settings) =>
      [faultDrafts, faultyManifest, missingWrapper, duplicateKeys].flatMap((check) => check(workspace, settings)),
    ),
    ...unreadFiles(workspace),
    ...(trace ? runDrafts(hooks, suspected, trace, () => ({ scenario: workspace[workspace.mode] })) : []),
    ...foundDrafts(hooks, suspected, tried),
    ...new Set([...suspicions.values()].flat()),
    ...repeatedScripts(hooks),
    ...envFileVariables(hooks),
  ]);
}

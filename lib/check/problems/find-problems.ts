import type { Trace } from "@/lib/claude/session/trace";
import { hookSources } from "@/lib/claude/settings/sources";
import type { Workspace } from "@/lib/workspace/format";
import { InputError } from "@/lib/claude/input-error";
import type { Source } from "./code/source";
import { eventFor, type Draft, type HookCheck, type Remedy, type SourceCheck } from "./draft";
import { changedFiles } from "./fix";
import { worstFirst } from "./order";
import type { Problem, Fix } from "./problem";
import { hooksOf, scriptReader, type Hook } from "./hook";
import { COMPARISON_CHECKS } from "./rules/comparisons";
import { conditions } from "./rules/conditions";
import { taskTools } from "./rules/task-tools";
import { CONTROL_FLOW_CHECKS, stopLoop } from "./rules/control-flow";
import { DIALECT_CHECKS } from "./rules/dialect";
import { faultDrafts } from "./rules/faults";
import { FIELD_CHECKS } from "./rules/fields";
import { duplicateKeys, missingWrapper, unreadFiles } from "./rules/files";
import { HANDLER_CHECKS } from "./rules/handlers";
import { headlessHazards, skippedWhenBare } from "./rules/headless";
import { INTENT_CHECKS } from "./rules/intent";
import { LAUNCH_CHECKS } from "./rules/launch";
import { matchers } from "./rules/matchers";
import { missingFiles } from "./rules/needs";
import { PATH_CHECKS } from "./rules/paths";
import { QUOTING_CHECKS } from "./rules/quoting";
import { repeatedScripts } from "./rules/repeats";
import { RUNTIME_CHECKS } from "./rules/runtimes";
import { STDIN_CHECKS } from "./rules/stdin";
import { STRAY_FIELD_CHECKS } from "./rules/stray-fields";
import { envFileVariables, VARIABLE_CHECKS } from "./rules/variables";
import { newerThanOldest } from "./rules/versions";
import { runDrafts } from "./run-rules/run";
import { openSettingsFile } from "./settings-file";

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
];
const SOURCE_CHECKS: SourceCheck[] = [
  missingFiles,
  ...DIALECT_CHECKS,
  ...STDIN_CHECKS,
  ...VARIABLE_CHECKS,
  ...FIELD_CHECKS,
  ...QUOTING_CHECKS,
  ...COMPARISON_CHECKS,
  ...CONTROL_FLOW_CHECKS,
];
/** A fix holds whole files, so only the top of a long list gets them. The rest move up as those are mended. */
const MOST_FIXES = 25;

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

function toFix(workspace: Workspace, { apply, ...facts }: Remedy): Fix | undefined {
  try {
    return { ...facts, files: changedFiles(workspace, apply()) };
  } catch (error) {
    // The file is too broken to edit safely, which has a problem of its own.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function finish(workspace: Workspace, drafts: Draft[]): Problem[] {
  const ranked = drafts.toSorted(worstFirst);
  const seen = new Set<string>();
  let fixes = 0;
  return ranked.flatMap(({ fix: remedy, demo, symptom, hook, ...problem }) => {
    const key = JSON.stringify([problem.rule, problem.file, problem.line, problem.title]);
    if (seen.has(key)) return [];
    seen.add(key);
    const fix = remedy && fixes++ < MOST_FIXES ? toFix(workspace, remedy) : undefined;
    return [{ ...problem, ...(hook && { hook }), ...(demo && { demo: demo() }), ...(fix && { fix }) }];
  });
}

/** What is wrong with a workspace, worst first. `trace` is the run of its current event or session. */
export function findProblems(workspace: Workspace, trace?: Trace): Problem[] {
  const files = hookSources(workspace).map((source) => openSettingsFile(workspace, source));
  const readScript = scriptReader(workspace);
  const hooks = files.flatMap((settings) => hooksOf(workspace, settings, readScript));
  const suspicions = examine(hooks);
  return finish(workspace, [
    ...files.flatMap((settings) =>
      [faultDrafts, missingWrapper, duplicateKeys].flatMap((check) => check(workspace, settings)),
    ),
    ...unreadFiles(workspace),
    ...(trace
      ? runDrafts(
          hooks,
          (hook) => suspicions.get(hook) ?? [],
          trace,
          () => ({ scenario: workspace[workspace.mode] }),
        )
      : []),
    ...new Set([...suspicions.values()].flat()),
    ...repeatedScripts(hooks),
    ...envFileVariables(hooks),
  ]);
}

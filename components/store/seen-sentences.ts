import { own } from "@/lib/claude/protocol/json";
import { VERDICT_KINDS } from "@/lib/claude/protocol/verdict";
import { hookRunsIn, type Trace } from "@/lib/claude/session/trace";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { scriptsOf, type HookInFile } from "@/lib/claude/settings/scripts";
import { runSentence } from "@/lib/content/sentence/from-deeds";
import { hookSentence, type SeenRun } from "@/lib/content/sentence/sentence";
import type { Workspace } from "@/lib/workspace/format";
import { usePlayground } from "./playground";
import { useRun } from "./run";
import { useSentences } from "./sentences";

interface Known {
  sentence?: string;
  rule?: unknown;
  /** Its most telling run so far, so that the sentence does not change with every payload. */
  run?: SeenRun;
}

/** By a hook's script, or its settings file, and then its handler: an edit of either forgets what was known. */
const known = new WeakMap<object, Map<string, Known>>();

function knownOf(workspace: Workspace, hook: HookInFile): Known {
  const path = scriptsOf(workspace, hook).find(({ exists }) => exists)?.path ?? hook.ref.file;
  const file = own(workspace.files, path) ?? workspace.files;
  const byHandler = known.get(file) ?? new Map<string, Known>();
  const key = JSON.stringify([hook.ref, hook.handler]);
  const rule = own(workspace.rules, path);
  const earlier = byHandler.get(key);
  const entry = earlier && earlier.rule === rule ? earlier : { rule };
  known.set(file, byHandler.set(key, entry));
  return entry;
}

function publish(): void {
  useSentences.setState(
    () => (workspace: Workspace, hook: HookInFile) => {
      const entry = knownOf(workspace, hook);
      return (entry.sentence ??= hookSentence(workspace, hook, entry.run && [entry.run]));
    },
    true,
  );
}

/** Takes note of what each hook did in a run of this workspace. */
export function learnFrom(workspace: Workspace, { steps }: Trace): void {
  const entries = new Map(listHooks(workspace).map((entry) => [hookKey(entry.ref), entry]));
  let isNews = false;
  for (const run of hookRunsIn(steps)) {
    const hook = run.hook && entries.get(hookKey(run.hook));
    if (!hook || run.process?.caveats.length || !runSentence(run)) continue;
    const entry = knownOf(workspace, hook);
    if (entry.run && VERDICT_KINDS.indexOf(entry.run.outcome) <= VERDICT_KINDS.indexOf(run.outcome)) continue;
    Object.assign(entry, { run, sentence: undefined });
    isNews = true;
  }
  if (isNews) publish();
}

function learnFromLiveRun(): void {
  const { trace, running } = useRun.getState();
  const { workspace, preview } = usePlayground.getState();
  // The map is exported, so nothing from a replayed call may reach a sentence.
  if (trace && !running && !preview?.isPrivate) learnFrom(workspace, trace);
}

/** Returns a function that stops it. */
export function startSentences(): () => void {
  publish();
  learnFromLiveRun();
  return useRun.subscribe(({ trace }, before) => trace !== before.trace && learnFromLiveRun());
}

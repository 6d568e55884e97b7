import { scenariosFor } from "@/lib/check/tests/scenarios";
import type { RunResult } from "@/lib/machine/types";
import type { EventStep, HookRun } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import type { EventScenario } from "@/lib/claude/scenario";
import { edited, type Source, type TextEdit } from "./code/source";
import type { Fix, Problem } from "./problem";
import type { Hook } from "./hook";

export type Demo = NonNullable<Problem["demo"]>;

/** One start of a hook in the trace. */
export interface RunInStep extends HookRun {
  step: EventStep;
}

export interface Remedy extends Omit<Fix, "files"> {
  /** It changes the text of a script or a command, and no hook's place. */
  editsCode?: boolean;
  apply(): Workspace;
}

/** A problem whose costly parts are not yet worked out. */
export interface Draft extends Omit<Problem, "fix" | "demo"> {
  /** By default, an event that should reach the hook. */
  demo?: () => Demo;
  fix?: Remedy;
  /** A run like this shows the fault at work: it becomes an error, and no vaguer problem is made for that run. */
  symptom?: (process: RunResult, hookRun: RunInStep) => boolean;
}

export type Place = Pick<Problem, "file" | "line" | "column">;
export type HookCheck = (hook: Hook) => Draft[];
/** Runs once for a script, with all the hooks that start it. */
export type SourceCheck = (source: Source, hooks: [Hook, ...Hook[]]) => Draft[];

export const inSource = (source: Source, offset: number): Place => ({
  file: source.file,
  line: source.lineAt(offset),
  column: source.columnAt(offset),
});

export const atField = ({ settings, path }: Hook, ...field: (string | number)[]): Place =>
  settings.placeOf([...path, ...field]);

export const asChoice = (remedy: Remedy | undefined): Remedy | undefined => remedy && { ...remedy, isChoice: true };

export function rewrite(title: string, source: Source, ...edits: TextEdit[]): Remedy {
  return { title, editsCode: true, apply: () => edited(source, edits) };
}

/** Sets fields of the handler. Undefined removes one. */
export function setFields(title: string, { settings, path }: Hook, fields: Record<string, unknown>): Remedy {
  return {
    title,
    apply: () =>
      settings.edit((document) =>
        Object.entries(fields).forEach(([key, value]) => document.set([...path, key], value)),
      ),
  };
}

/** An event that should reach the hook. One that a saved test expects it to act on shows more than any other. */
export function eventFor(hook: Pick<Hook, "workspace" | "ref" | "matcher">): EventScenario {
  const { workspace } = hook;
  const candidates = scenariosFor(workspace, hook);
  const acted = new Set<unknown>(
    workspace.tests.filter(({ expected }) => expected === "blocked").map(({ scenario }) => scenario),
  );
  return candidates.find((scenario) => acted.has(scenario)) ?? candidates[0] ?? workspace.event;
}

/** What a hook that fails costs on its event, as the end of a sentence. */
export function whenItFails({ spec, handler }: Hook): string {
  if (spec.blocks && handler.onFailure === "block" && !spec.ignoresOnFailure)
    return "the hook fails, which `onFailure` turns into a block";
  return spec.blocks ? "the hook fails and blocks nothing" : "the hook fails and its work is not done";
}

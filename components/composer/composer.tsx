"use client";
import { type ReactNode, useMemo } from "react";
import { findHook } from "@/components/store/focus";
import { usePlayground } from "@/components/store/playground";
import { add } from "@/components/store/hook-actions";
import { Button } from "@/components/ui/button";
import { LoadFailed } from "@/components/ui/on-demand";
import { useLoaded } from "@/components/ui/use-loaded";
import { subjectOf } from "@/lib/workspace/compose/fields";
import { isEventName } from "@/lib/claude/protocol/events";
import type { HookEntry } from "@/lib/claude/settings/entries";
import type { Workspace } from "@/lib/workspace/format";
import { IfRow } from "./if-row";
import { InRow } from "./in-row";
import { MoreSettings } from "./more-settings";
import { ScriptNotice, TestGap } from "./script-notices";
import { ThenRow } from "./then-row";
import { type Editing, useHookForm } from "./use-hook-form";
import { WhenRow } from "./when-row";

const loadEditing = (): Promise<Editing> => import("@/lib/workspace/compose/editing");

interface HookFieldsProps {
  workspace: Workspace;
  entry: HookEntry;
  editing?: Editing;
}

function HookFields({ workspace, entry, editing }: HookFieldsProps): ReactNode {
  const form = useHookForm(workspace, entry, editing);
  const { composed } = form;
  const {
    ref: { event },
    matcher,
  } = entry;
  const subject = useMemo(() => (isEventName(event) ? subjectOf(event, matcher) : undefined), [event, matcher]);
  const ruleProps = composed && subject && { form, rule: composed.rule, subject };
  return (
    <fieldset disabled={!editing} className="flex min-w-0 flex-col gap-2 disabled:**:opacity-100!">
      <WhenRow form={form} />
      {ruleProps && <IfRow {...ruleProps} />}
      <ThenRow form={form} ruleProps={ruleProps} />
      {ruleProps && <InRow {...ruleProps} />}
      {composed && <ScriptNotice form={form} composed={composed} />}
      {composed && <TestGap form={form} composed={composed} />}
      <MoreSettings form={form} />
    </fieldset>
  );
}

/** The form for the selected hook. */
export function Composer(): ReactNode {
  const workspace = usePlayground((state) => state.workspace);
  const selection = usePlayground((state) => state.selection);
  const entry = useMemo(() => findHook(workspace, selection), [workspace, selection]);
  const ready = usePlayground((state) => state.ready);
  const { value: editing, failed, retry } = useLoaded(ready ? loadEditing : undefined);
  return (
    <section aria-label="Composer" className="@container flex flex-col gap-2 px-3 pt-3 pb-2">
      {failed && <LoadFailed what="Part of the form" retry={retry} />}
      {entry ? (
        <HookFields workspace={workspace} entry={entry} editing={editing} />
      ) : (
        <div className="flex items-center justify-between gap-3 pb-1">
          <p className="text-muted">No hook is selected.</p>
          <Button variant="primary" onClick={() => add()}>
            Compose a hook
          </Button>
        </div>
      )}
    </section>
  );
}

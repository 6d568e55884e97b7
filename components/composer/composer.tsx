"use client";
import { type ReactNode, useMemo } from "react";
import { findHook } from "@/components/playground/focus";
import { usePlayground } from "@/components/playground/store";
import { subjectOf } from "@/lib/compose/fields";
import { isEventName } from "@/lib/protocol/events";
import type { HookEntry } from "@/lib/settings/entries";
import type { Workspace } from "@/lib/workspace/format";
import { IfRow } from "./if-row";
import { InRow } from "./in-row";
import { MoreSettings } from "./more-settings";
import { ScriptNotice, TestGap } from "./script-notices";
import { ThenRow } from "./then-row";
import { useHookForm } from "./use-hook-form";
import { WhenRow } from "./when-row";

function HookFields({ workspace, entry }: { workspace: Workspace; entry: HookEntry }): ReactNode {
  const form = useHookForm(workspace, entry);
  const { composed } = form;
  const {
    ref: { event },
    matcher,
  } = entry;
  const subject = useMemo(() => (isEventName(event) ? subjectOf(event, matcher) : undefined), [event, matcher]);
  const ruleProps = composed && subject && { form, rule: composed.rule, subject };
  return (
    <>
      <WhenRow form={form} />
      {ruleProps && <IfRow {...ruleProps} />}
      <ThenRow form={form} ruleProps={ruleProps} />
      {ruleProps && <InRow {...ruleProps} />}
      {composed && <ScriptNotice form={form} composed={composed} />}
      {composed && <TestGap form={form} composed={composed} />}
      <MoreSettings form={form} />
    </>
  );
}

/** The form for the selected hook. */
export function Composer(): ReactNode {
  const workspace = usePlayground((state) => state.workspace);
  const selection = usePlayground((state) => state.selection);
  const entry = useMemo(() => findHook(workspace, selection), [workspace, selection]);
  return (
    <section aria-label="Composer" className="@container flex flex-col gap-2 px-3 pt-3 pb-2">
      {entry ? (
        <HookFields workspace={workspace} entry={entry} />
      ) : (
        <p className="pb-1 text-muted">
          No hook is selected. Choose one on the lifecycle, or add one with its + button.
        </p>
      )}
    </section>
  );
}

import { type ReactNode, useMemo } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { isEventName } from "@/lib/claude/protocol/events";
import type { HookEntry } from "@/lib/claude/settings/entries";
import * as editing from "@/lib/workspace/compose/editing";
import { subjectOf } from "@/lib/workspace/compose/fields";
import type { Workspace } from "@/lib/workspace/format";
import { EarlierRecipeNotice } from "./earlier-recipe-notice";
import { IfRow } from "./if-row";
import { InRow } from "./in-row";
import { MoreSettings } from "./more-settings";
import { ScriptNotice, TestGap } from "./script-notices";
import { ThenRow } from "./then-row";
import { useHookForm } from "./use-hook-form";
import { WhenRow } from "./when-row";

const RecipeFields = onDemand(async () => (await import("./recipe-fields")).RecipeFields);

interface HookFieldsProps {
  workspace: Workspace;
  entry: HookEntry;
  /** Also the event, the language and the handler's other fields. */
  showsAll: boolean;
}

export function HookFields({ workspace, entry, showsAll }: HookFieldsProps): ReactNode {
  const form = useHookForm(workspace, entry, editing);
  const { composed } = form;
  const { event } = entry.ref;
  const { matcher } = entry;
  const subject = useMemo(() => (isEventName(event) ? subjectOf(event, matcher) : undefined), [event, matcher]);
  const fromRecipe = scriptsOf(workspace, entry).find(({ path }) => Object.hasOwn(workspace.recipes ?? {}, path));
  const mayHaveRecipe = fromRecipe !== undefined || entry.handler.type !== "command";
  const ruleProps = composed && subject && { form, rule: composed.rule, subject };
  return (
    <>
      <WhenRow form={form} showsAll={showsAll} />
      {ruleProps && <IfRow {...ruleProps} />}
      {(!fromRecipe || showsAll) && <ThenRow form={form} ruleProps={ruleProps} />}
      {mayHaveRecipe && <RecipeFields key={fromRecipe?.path} form={form} path={fromRecipe?.path} />}
      {ruleProps && showsAll && <InRow {...ruleProps} />}
      {composed && <ScriptNotice form={form} composed={composed} />}
      {!composed && <EarlierRecipeNotice form={form} />}
      {composed && <TestGap form={form} composed={composed} />}
      {showsAll && <MoreSettings form={form} />}
    </>
  );
}

import { Fragment, type ReactNode } from "react";
import { Code } from "@/components/ui/rich-text";
import type { RuleOffer } from "@/lib/content/recipes/describe/offer";
import { clauseOf } from "@/lib/content/sentence/from-rule";
import type { Action } from "@/lib/workspace/compose/rule";
import { goToPlayground } from "@/components/site/links";
import { OfferCard } from "./offer-card";

const DEEDS: Partial<Record<Action["kind"], string>> = {
  block: "block it, and say",
  ask: "ask me first, and say",
  warn: "warn me",
  notify: "notify me",
  context: "tell Claude",
  log: "log the command to",
  run: "run",
  require: "object unless this passes:",
};

function Part({ word, children }: { word: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex gap-2">
      <dt className="w-10 shrink-0 font-medium text-muted">{word}</dt>
      <dd className="min-w-0 wrap-anywhere">{children}</dd>
    </div>
  );
}

/** What a sentence was understood as, in the composer's own rows. */
export function RuleRow({ offer, onLeave }: { offer: RuleOffer; onLeave?: () => void }): ReactNode {
  const { label, conditions, action } = offer.intent;

  const named = action.command ?? action.file;

  async function add(): Promise<void> {
    const { ruleWorkspace } = await import("@/lib/content/recipes/describe/workspaces");
    await goToPlayground(ruleWorkspace(offer.intent), "add");
  }

  return (
    <OfferCard
      best
      name="this rule"
      heading={<span className="font-semibold">A rule of your own</span>}
      {...{ offer, add, onLeave }}
    >
      <dl className="flex flex-col gap-1">
        <Part word="When">{label}</Part>
        {conditions.length === 0 && <Part word="If">always</Part>}
        {conditions.map((condition, index) => (
          <Part key={index} word={index === 0 ? "If" : condition.or ? "or" : "and"}>
            {clauseOf(condition, (text) => `\0${text}\0`)
              .split("\0")
              .map((part, at) => (at % 2 === 1 ? <Code key={at}>{part}</Code> : <Fragment key={at}>{part}</Fragment>))}
          </Part>
        ))}
        <Part word="Then">
          {DEEDS[action.kind]} {typeof named === "string" ? <Code>{named}</Code> : `“${action.message}”`}
        </Part>
      </dl>
      <p className="text-muted">Add opens it in the composer, with its script and its tests.</p>
    </OfferCard>
  );
}

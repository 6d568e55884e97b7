import type { MouseEvent, ReactNode } from "react";
import { goToPlayground } from "@/components/site/links";
import { buttonClass } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import type { Answer } from "@/lib/content/recipes/describe/describe";
import { publicPath } from "@/lib/sandbox/public-path";
import { MatchRow } from "./match-row";
import { RuleRow } from "./rule-row";

interface Props {
  answer: Answer;
  /** It is one of several. */
  isQuoted: boolean;
  onLeave?: () => void;
}

/** What one sentence of a description could become. */
export function SentenceAnswer({ answer: { sentence, offers }, isQuoted, onLeave }: Props): ReactNode {
  async function compose(event: MouseEvent): Promise<void> {
    event.preventDefault();
    const { draftWorkspace } = await import("@/lib/content/recipes/describe/workspaces");
    await goToPlayground(draftWorkspace(sentence), "add");
    onLeave?.();
  }

  const link = (className: string): ReactNode => (
    <a data-result href={publicPath("?compose")} onClick={compose} className={className}>
      Compose your own
    </a>
  );

  return (
    <div className="flex flex-col gap-2">
      {isQuoted && (
        <p className="font-medium wrap-anywhere">
          <RichText text={sentence} />
        </p>
      )}
      {offers.length > 0 ? (
        <>
          <ul aria-label="Matching recipes" className="flex flex-col gap-2">
            {offers.map((offer, index) =>
              "recipe" in offer ? (
                <MatchRow key={offer.recipe.name} offer={offer} best={index === 0} onLeave={onLeave} />
              ) : (
                <RuleRow key="rule" offer={offer} onLeave={onLeave} />
              ),
            )}
          </ul>
          <p className="text-muted">Not what you meant? {link("link")}</p>
        </>
      ) : (
        <Notice actions={link(buttonClass({ variant: "primary", size: "sm" }))}>
          No recipe fits that, and it could not be read as a rule. The composer starts from your sentence.
        </Notice>
      )}
    </div>
  );
}

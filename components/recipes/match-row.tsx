import type { ReactNode } from "react";
import { Code, RichText } from "@/components/ui/rich-text";
import { recipeWorkspace } from "@/lib/content/recipes/build";
import type { RecipeOffer } from "@/lib/content/recipes/describe/offer";
import type { Parameter } from "@/lib/content/recipes/recipe";
import { items } from "@/lib/content/recipes/values";
import { goToPlayground, recipeHref } from "@/components/site/links";
import { fetchSources } from "@/components/site/recipe-sources";
import { OfferCard } from "./offer-card";
import { EventBadge } from "./recipe-card";

interface Props {
  offer: RecipeOffer;
  best: boolean;
  onLeave?: () => void;
}

function Value({ parameter, given }: { parameter: Parameter; given?: string }): ReactNode {
  const value = given ?? parameter.default;
  if (value === "") return null;
  return (
    <p className="flex flex-wrap items-baseline gap-1.5">
      <span className="text-muted">{parameter.label}:</span>
      {parameter.shape === "switch"
        ? value === "true"
          ? "yes"
          : "no"
        : items(value).map((item, position) => <Code key={position}>{item}</Code>)}
      {given === undefined && <span className="text-xs text-muted">(default)</span>}
    </p>
  );
}

export function MatchRow({ offer, best, onLeave }: Props): ReactNode {
  const { recipe, values } = offer;
  const add = async (): Promise<void> => goToPlayground(recipeWorkspace(recipe, await fetchSources(), values), "add");
  const heading = (
    <>
      <a
        data-result
        href={recipeHref(recipe, values)}
        onClick={onLeave}
        className="min-h-6 content-center rounded font-semibold hover:text-accent"
      >
        {recipe.title}
      </a>
      <EventBadge recipe={recipe} />
    </>
  );
  return (
    <OfferCard name={recipe.title} {...{ offer, heading, best, add, onLeave }}>
      {Object.entries(recipe.parameters).map(
        ([name, parameter]) =>
          // What Add would use is in view: all of the best offer's form, and what was filled in for the others.
          (name in values || (best && name !== "LANGUAGE")) && (
            <Value key={name} parameter={parameter} given={values[name]} />
          ),
      )}
      <p className="text-muted">
        {best && <span className="font-medium text-ink">Why this event. </span>}
        <RichText text={best ? recipe.why : recipe.summary} />
      </p>
    </OfferCard>
  );
}

import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { RichText } from "@/components/ui/rich-text";
import { eventsOf, kindOf } from "@/lib/content/recipes/facts";
import type { Recipe } from "@/lib/content/recipes/recipe";
import { recipeHref } from "@/components/site/links";

export function EventBadge({ recipe }: { recipe: Recipe }): ReactNode {
  const events = eventsOf(recipe);
  return <Badge tone="accent">{events.length === 1 ? events[0] : `${events.length} events`}</Badge>;
}

export function RecipeCard({ recipe }: { recipe: Recipe }): ReactNode {
  return (
    <li className="relative flex min-w-0 flex-col gap-1 rounded-lg border bg-surface p-4 outline-accent transition-colors hover:border-line-strong has-focus-visible:outline-2">
      <h3 className="font-semibold">
        <a href={recipeHref(recipe)} className="outline-none after:absolute after:inset-0">
          {recipe.title}
        </a>
      </h3>
      <p className="grow text-muted">
        <RichText text={recipe.summary} />
      </p>
      <p className="mt-2 flex gap-1.5">
        <EventBadge recipe={recipe} />
        <Badge>{kindOf(recipe)}</Badge>
      </p>
    </li>
  );
}

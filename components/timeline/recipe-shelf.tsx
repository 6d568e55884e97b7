import clsx from "clsx";
import { GripVertical, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { Input } from "@/components/ui/fields";
import type { EventName } from "@/lib/claude/protocol/events";
import { RECIPES } from "@/lib/content/recipes/catalog";
import { describe, LONGEST_DESCRIPTION, type Match } from "@/lib/content/recipes/describe/search";
import { addRecipe, eventsOf } from "./add-recipe";
import { draggable } from "./drag";

interface RecipeShelfProps {
  isOverMap: boolean;
  /** Told the events of the recipe that has the pointer or the focus. */
  onPoint: (events: EventName[]) => void;
  onClose: () => void;
}

type Offer = Pick<Match, "recipe" | "values">;

function offersFor(description: string): Offer[] {
  const text = description.trim().toLowerCase();
  const matches: Offer[] = describe(description);
  const named = RECIPES.filter((recipe) => `${recipe.title} ${eventsOf(recipe)}`.toLowerCase().includes(text));
  const others = named.filter((recipe) => !matches.some((match) => match.recipe === recipe));
  return [...matches, ...others.map((recipe) => ({ recipe, values: {} }))];
}

/** Recipes to drag onto the lifecycle. It lies over the page, and leaves the events in view. */
export function RecipeShelf({ isOverMap, onPoint, onClose }: RecipeShelfProps): ReactNode {
  const [description, setDescription] = useState("");
  const offers = offersFor(description);

  function add({ recipe, values }: Offer, event?: EventName): void {
    void addRecipe(recipe, values, event);
    onClose();
  }

  return (
    <section
      aria-label="Recipes to add"
      className={clsx(
        "absolute inset-x-2 z-30 flex max-h-[min(25rem,50dvh)] flex-col rounded-xl border bg-surface shadow-float max-lg:bottom-2",
        isOverMap ? "lg:bottom-2 lg:max-h-48" : "lg:top-full lg:mt-1.5",
      )}
    >
      <div className="flex items-center gap-3 p-2.5 pb-1.5">
        <Input
          autoFocus
          aria-label="Search the recipes"
          placeholder="Describe it: never let Claude edit my migrations"
          className="w-96"
          maxLength={LONGEST_DESCRIPTION}
          value={description}
          onChange={({ target }) => setDescription(target.value)}
          onKeyDown={({ key, nativeEvent }) =>
            key === "Enter" && !nativeEvent.isComposing && description && offers[0] && add(offers[0])
          }
        />
        <p className="text-xs text-muted max-lg:hidden">
          Drag a recipe onto an event, or choose it to add it where it belongs.
        </p>
        <IconButton icon={X} label="Close the recipes" className="ml-auto" onClick={onClose} />
      </div>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(16rem,1fr))] gap-1.5 overflow-y-auto p-2.5 pt-1">
        {offers.map((offer) => {
          const events = eventsOf(offer.recipe);
          const filled = Object.values(offer.values).join(", ").replaceAll("\n", ", ");
          return (
            <li
              key={offer.recipe.name}
              {...draggable((event) => add(offer, event))}
              onPointerEnter={() => onPoint(events)}
            >
              <button
                type="button"
                title={offer.recipe.summary.replaceAll("`", "")}
                onFocus={() => onPoint(events)}
                onClick={() => add(offer)}
                className="flex w-full items-center gap-1.5 rounded-lg border bg-raised py-1 pr-2 pl-1 text-left text-xs/4 hover:border-accent"
              >
                <GripVertical aria-hidden className="size-3.5 shrink-0 cursor-grab text-muted/70" />
                <span className="min-w-0">
                  <span className="block truncate font-medium">{offer.recipe.title}</span>{" "}
                  <span className="block truncate text-[0.6875rem] text-muted">
                    {events.length > 1 ? `${events.length} events` : events[0]}
                    {filled && ` · ${filled}`}
                  </span>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <p role="status" className="px-3 pb-3 text-muted empty:sr-only">
        {offers.length === 0 && "No recipe fits that. The + on an event composes a hook of your own."}
      </p>
    </section>
  );
}

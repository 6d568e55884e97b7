import clsx from "clsx";
import { GripVertical, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { Input } from "@/components/ui/fields";
import type { EventName } from "@/lib/claude/protocol/events";
import { RECIPES } from "@/lib/content/recipes/catalog";
import { describe, LONGEST_DESCRIPTION } from "@/lib/content/recipes/describe/describe";
import type { Offer } from "@/lib/content/recipes/describe/offer";
import { ruleSentence } from "@/lib/content/sentence/from-rule";
import { addRecipe, addRule, eventsOf } from "./add-recipe";
import { draggable } from "./drag";

interface RecipeShelfProps {
  isOverMap: boolean;
  /** Told the events of the recipe that has the pointer or the focus. */
  onPoint: (events: EventName[]) => void;
  onClose: () => void;
}

function offersFor(description: string): Offer[] {
  const text = description.trim().toLowerCase();
  const matches = describe(description).flatMap(({ offers }) => offers);
  const named = RECIPES.filter((recipe) => `${recipe.title} ${eventsOf(recipe)}`.toLowerCase().includes(text));
  const others = named.filter((recipe) => !matches.some((match) => "recipe" in match && match.recipe === recipe));
  return [...matches, ...others.map((recipe) => ({ recipe, values: {}, unused: [] }))];
}

function factsOf(offer: Offer): { title: string; summary: string; events: EventName[]; filled: string } {
  if ("intent" in offer) {
    const summary = ruleSentence(offer.intent).replaceAll("`", "");
    return { title: "A rule of your own", summary, events: [offer.intent.event], filled: summary };
  }
  const { recipe, values } = offer;
  const texts = Object.entries(values).filter(([name, value]) => value && recipe.parameters[name]?.shape !== "switch");
  const filled = texts.map(([, value]) => value.replaceAll("\n", ", ")).join(", ");
  return { title: recipe.title, summary: recipe.summary.replaceAll("`", ""), events: eventsOf(recipe), filled };
}

/** Recipes to drag onto the lifecycle. It lies over the page, and leaves the events in view. */
export function RecipeShelf({ isOverMap, onPoint, onClose }: RecipeShelfProps): ReactNode {
  const [description, setDescription] = useState("");
  const offers = offersFor(description);

  function add(offer: Offer, event?: EventName): void {
    void ("intent" in offer ? addRule(offer.intent) : addRecipe(offer.recipe, offer.values, event));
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
        {offers.map((offer, index) => {
          const { title, summary, events, filled } = factsOf(offer);
          return (
            <li
              key={`${index} ${title}`}
              {...draggable((event) => add(offer, event))}
              onPointerEnter={() => onPoint(events)}
            >
              <button
                type="button"
                title={summary}
                onFocus={() => onPoint(events)}
                onClick={() => add(offer)}
                className="flex w-full items-center gap-1.5 rounded-lg border bg-raised py-1 pr-2 pl-1 text-left text-xs/4 hover:border-accent"
              >
                <GripVertical aria-hidden className="size-3.5 shrink-0 cursor-grab text-muted/70" />
                <span className="min-w-0">
                  <span className="block truncate font-medium">{title}</span>{" "}
                  <span className={clsx("block text-[0.6875rem] text-muted", filled ? "wrap-anywhere" : "truncate")}>
                    {events.length > 1 ? `${events.length} events` : events[0]}
                    {filled && ` · ${filled}`}
                  </span>
                  {offer.unused.length > 0 && (
                    <span className="block text-warn">Not used: {offer.unused.join(", ")}</span>
                  )}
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

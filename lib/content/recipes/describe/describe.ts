import { checkOf } from "@/lib/workspace/compose/check";
import { MAX_CONDITIONS } from "@/lib/workspace/compose/rule";
import { completeValues, items, problemsWith } from "../values";
import { limitIn } from "./circumstances";
import type { Offer, RecipeOffer } from "./offer";
import { namesTheAllowed, onlyPermits, onlyWaives } from "./permission";
import { actionIn, readGuard } from "./read-guard";
import { readPreference } from "./read-preference";
import { readApproval, readMcpGuard, readProjectFence, readSqlGuard, readSubagentBrief } from "./read-recipes";
import {
  readAfterEdit,
  readBriefing,
  readEditLog,
  readGate,
  readPrecondition,
  readSessionRoutine,
} from "./read-routine";
import { searchRecipes } from "./search";
import { withUnused } from "./unused";
import { type Wish, wishesIn } from "./wish";

export const LONGEST_DESCRIPTION = 300;
const MOST_OFFERS = 4;

/** The first that understands a wish has it. */
const READERS = [
  readSubagentBrief,
  readBriefing,
  readApproval,
  readMcpGuard,
  readSqlGuard,
  readProjectFence,
  readEditLog,
  readPreference,
  readPrecondition,
  readSessionRoutine,
  readGate,
  readAfterEdit,
  readGuard,
];

/** What one sentence of a description could become, best first. */
export interface Answer {
  sentence: string;
  offers: Offer[];
}

/** Takes out each value that the recipe would refuse. It then shows as unused. */
function withUsableValues(offer: RecipeOffer): RecipeOffer {
  const { recipe } = offer;
  const isUsable = (name: string, value: string): boolean =>
    !problemsWith(recipe, completeValues(recipe, { [name]: value }))[name];
  const usable = Object.entries(offer.values).flatMap(([name, value]) => {
    const isList = recipe.parameters[name]?.shape === "list";
    const kept = isList
      ? items(value)
          .filter((item) => isUsable(name, item))
          .join("\n")
      : value;
    return isUsable(name, kept) ? [[name, kept]] : [];
  });
  return { ...offer, values: Object.fromEntries(usable) };
}

function isSound(offer: Offer): boolean {
  if ("recipe" in offer) return true;
  const { conditions } = offer.intent;
  return conditions.length <= MAX_CONDITIONS && conditions.every((condition) => checkOf(condition).kind !== "broken");
}

/** A keyword can lead to a recipe that does the opposite, or blocks where a question was wanted. */
function contradicts(wish: Wish, { recipe, values }: RecipeOffer, read: Offer | undefined): boolean {
  // A sentence that was read leaves one choice open: how to check before Claude stops.
  if (read)
    return !(
      "recipe" in read &&
      [read.recipe, recipe].every(({ parameters }) => "TEST_COMMAND" in parameters) &&
      read.recipe.category === recipe.category
    );
  if (onlyPermits(wish.words) && "SAFE" in recipe.parameters) return !values.SAFE && !/\bcommands\b/.test(wish.words);
  if (onlyPermits(wish.words)) return recipe.category === "guard";
  // No recipe takes a list of the only commands or branches that are allowed.
  if (namesTheAllowed(wish.words) && wish.values(["command", "branch"]).length > 0) return !values.MANAGER;
  // "On every file" describes a chore, and forbids nothing.
  if (!actionIn(wish) && /\b(on|after) (every|each)\b/.test(wish.words)) return recipe.category === "guard";
  return actionIn(wish)?.kind === "ask" && recipe.category === "guard" && !("DECISION" in recipe.parameters);
}

function offersFor(wish: Wish): Offer[] {
  if (onlyWaives(wish.words)) return [];
  // A question or a warning about a command is never a wish to run it.
  const onlyQuestions = /^(ask|warn)$/.test(actionIn(wish)?.kind ?? "") && !/\b(pass|succe|fail)/.test(wish.words);
  const readers = onlyQuestions ? [readSubagentBrief, readBriefing, readMcpGuard, readGuard] : READERS;
  const read = readers.map((reader) => reader(wish)).find((offer) => offer && isSound(offer));
  const found = searchRecipes(wish)
    .filter((offer) => !contradicts(wish, offer, read) && !(read && "recipe" in read && read.recipe === offer.recipe))
    .map((offer) =>
      offer.recipe.category === "guard" ? { ...offer, unused: limitIn(wish, wish.words).unused } : offer,
    );
  const offers = [...(read ? [read] : []), ...found].slice(0, MOST_OFFERS);
  return offers.map((offer) => withUnused(wish, "recipe" in offer ? withUsableValues(offer) : offer));
}

/** An answer for each thing that a description asks for. One with no offers was not understood. */
export function describe(typed: string): Answer[] {
  const wishes = wishesIn(typed.slice(0, LONGEST_DESCRIPTION).trim());
  return wishes.map((wish) => ({ sentence: wish.typed, offers: offersFor(wish) }));
}

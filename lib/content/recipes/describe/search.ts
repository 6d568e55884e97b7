import { RECIPES } from "../catalog";
import type { Recipe, Values } from "../recipe";
import { detailsIn, type Details } from "./details";
import type { RecipeOffer } from "./offer";
import { ideasIn, normalise, wordsIn } from "./terms";
import type { Wish } from "./wish";

const TOPIC_WEIGHT = 3;
/** Nearly any description can name a path or a command, so one alone says less than a topic word. */
const DETAIL_WEIGHT = 2.5;
const MISMATCH_PENALTY = 1;
const GOOD_SCORE = 3;
/** Alone, these say what a wish is about, and are no command to run or block. */
const BARE_NAME = /^(git|npm|pnpm|yarn|bun|grep|rg|psql|mysql|python|uv script|git (status|log))$/;

const INDEX = RECIPES.map((recipe) => ({
  recipe,
  topic: new Set(wordsIn(recipe.search.topic)),
  hints: new Set(wordsIn(recipe.search.hints)),
  title: new Set(wordsIn(normalise(recipe.title))),
}));

function fill(recipe: Recipe, description: string, details: Details): Values {
  const parameters = Object.entries(recipe.parameters);
  const values: Values = {};
  for (const [name, { fill, shape, optional }] of parameters) {
    const given = fill ? details[fill.from] : [];
    if (!given[0]) continue;
    const cued = parameters.find(([, other]) => other.fill?.from === fill?.from && other.fill?.cue?.test(description));
    if (cued ? cued[0] === name : !fill?.cue) values[name] = shape === "list" ? given.join("\n") : given[0];
    else if (optional) values[name] = "";
  }
  return values;
}

/** A word that is still being typed counts as the topic that it begins. */
function completed(word: string): string {
  if (word.length < 3 || INDEX.some(({ topic, hints }) => topic.has(word) || hints.has(word))) return word;
  return INDEX.flatMap(({ topic }) => [...topic]).find((term) => term.startsWith(word)) ?? word;
}

/** The recipes that fit, best first. None when nothing fits well. */
export function searchRecipes(wish: Wish): RecipeOffer[] {
  const description = wish.typed;
  const details = detailsIn(wish);
  // The words inside a path or an address are names, not wishes.
  const text = normalise(description).replace(/\S*\/\S*|(?<!\w)\.\w\S*|\S+\.\w+/g, (name) =>
    /^\/compact|settings\./.test(name) ? name : " ",
  );
  const words = wordsIn(text).map((word, index, all) => (index === all.length - 1 ? completed(word) : word));
  const named = (["path", "command", "url", "variable"] as const)
    .filter((kind) => details[kind].some((value) => kind !== "command" || !BARE_NAME.test(value)))
    .map((kind) => `@${kind}`);
  const terms = [
    ...new Set([...words, ...ideasIn(text), ...wish.ideas.filter((idea) => idea === "@record"), ...named]),
  ];

  const scored = INDEX.flatMap(({ recipe, topic, hints, title }) => {
    if (!terms.some((term) => topic.has(term))) return [];
    const weigh = (term: string): number => {
      if (topic.has(term)) return term === "@path" || term === "@command" ? DETAIL_WEIGHT : TOPIC_WEIGHT;
      return hints.has(term) ? 1 : title.has(term) ? 0.25 : 0;
    };
    // A wish to forbid something is poorly served by a recipe that forbids nothing, and a guard is poor for any other wish.
    const forbids = terms.includes("@forbid");
    const mismatch = forbids !== hints.has("@forbid") && (forbids || recipe.category === "guard");
    const score = terms.reduce((sum, term) => sum + weigh(term), mismatch ? -MISMATCH_PENALTY : 0);
    const isKeywordSearch = !forbids && words.every((word) => weigh(word) > 0);
    return score >= GOOD_SCORE || isKeywordSearch ? [{ recipe, score }] : [];
  }).sort((a, b) => b.score - a.score);

  const best = scored[0]?.score ?? 0;
  return scored
    .filter(({ score }) => score >= best * 0.6)
    .map(({ recipe }) => ({ recipe, values: fill(recipe, description, details), unused: [] }));
}

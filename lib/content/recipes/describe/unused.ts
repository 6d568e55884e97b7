// What a wish says and its offer does not act on. A word counts as unused unless something accounts for it,
// so a value that no reader knows is reported and never dropped.
import { own } from "@/lib/claude/protocol/json";
import { escapeRegExp } from "@/lib/shell/escape-regexp";
import type { Offer } from "./offer";
import { EXTENSIONS_BY_LANGUAGE, PROSE } from "./programs";
import { asEntry } from "./read-files";
import { normalise, wordsIn } from "./terms";
import { WORDING } from "./wording";
import type { Wish } from "./wish";

/** Every text that an offer acts on. */
function textsOf(offer: Offer): string[] {
  if ("recipe" in offer) return [...Object.values(offer.values), offer.recipe.speaksOf ?? ""];
  const { conditions, action, label, matcher = "" } = offer.intent;
  const piped = conditions.map(({ value }) => value).join(" | ");
  const reason =
    action.kind === "context" || (action.kind === "block" && action.message.startsWith("Use ")) ? action.message : "";
  return [
    ...conditions.flatMap(({ value, about = "" }) => [value, about, `${about}=${value}`]),
    piped,
    label,
    matcher.replace("Agent", "subagent").replace(/Web(\w+)/g, "$& web $1"),
    String(action.command ?? action.file ?? reason),
  ];
}

function unusedValues(wish: Wish, texts: string[]): string[] {
  const isIn = (value: string): boolean =>
    texts.some((text) => new RegExp(`(?<!\\w)${escapeRegExp(value)}(?!\\w)`).test(text));
  const isUsed = (value: string): boolean => [value, asEntry(value), value.replace(/^\*\.|^\$|%$|\/$/g, "")].some(isIn);
  return wish
    .mentionsAt(wish.parts.asked)
    .map(({ value }) => value)
    .filter((value) => !isUsed(value));
}

/** Each run of words that neither the offer nor the usual wording of a wish holds. */
function unusedWords(wish: Wish, texts: string[]): string[] {
  const known = new Set(wordsIn(normalise(texts.join(" "))));
  const isLanguage = (word: string): boolean => known.has(own(EXTENSIONS_BY_LANGUAGE, word)?.split(" ")[0] ?? "");
  const isBeingTyped = (word: string): boolean =>
    wish.words.endsWith(word) && [...known].some((each) => each.startsWith(word));
  const isKnown = (word: string): boolean =>
    /^(<|\d+$)/.test(word) ||
    PROSE.has(word) ||
    isLanguage(word) ||
    isBeingTyped(word) ||
    wordsIn(normalise(word.replace(/n't$|'\w+$/, ""))).every((each) => known.has(each) || WORDING.has(each));
  // What follows "because" is a reason, and asks for nothing.
  const asked = wish.parts.asked.replace(/(\bbecause\b|\? ).*/, "");
  const marked = asked.replace(/[^\s,;:.!?()]+/g, (word) => (isKnown(word) ? "," : word));
  return marked.split(/[,;:.!?()]/).flatMap((run) => wish.spelled(run) || []);
}

export function withUnused(wish: Wish, offer: Offer): Offer {
  const texts = [...textsOf(offer), ...offer.unused];
  const about = "recipe" in offer ? [offer.recipe.title, ...Object.values(offer.recipe.search)] : [];
  // A recipe that takes no value from the wish only answers its topic, which any wording may give. Names still count.
  const isTopical = "recipe" in offer && Object.keys(offer.values).length === 0;
  const words = unusedWords(wish, [...texts, ...about]).filter((run) => !isTopical || /\b[A-Z]|\btitle/.test(run));
  return { ...offer, unused: [...new Set([...offer.unused, ...unusedValues(wish, texts), ...words])] };
}

import { type Branches, inRanges, type Pattern, WORD_RANGES } from "./tree";

const MAX_STEPS = 20_000;

/**
 * Whether a pattern matches anywhere in a short text, or undefined when finding out takes too long.
 * This runs in the page, where a user's pattern must never reach the backtracking RegExp.
 */
export function matchesPattern(pattern: Branches, text: string): boolean | undefined {
  const characters = [...text];
  const isWord = (at: number): boolean => inRanges(WORD_RANGES, characters[at] ?? " ");
  let steps = 0;

  const afterBranches = (branches: Branches, starts: number[]): number[] => [
    ...new Set(branches.flatMap((branch) => branch.reduce((places, item) => after(item, places), starts))),
  ];

  function afterRepeat(item: Pattern, min: number, max: number, starts: number[]): number[] {
    let places = starts;
    for (let count = 0; count < min; count++) places = after(item, places);
    const reached = new Set(places);
    for (let count = min; count < max && places.length > 0; count++) {
      places = after(item, places).filter((at) => !reached.has(at));
      for (const at of places) reached.add(at);
    }
    return [...reached];
  }

  /** Every place where `item` can end when it starts at one of `starts`. */
  function after(item: Pattern, starts: number[]): number[] {
    steps += starts.length + 1;
    if (starts.length === 0 || steps > MAX_STEPS) return [];
    const consume = (fits: (character: string) => boolean): number[] =>
      starts.filter((at) => at < characters.length && fits(characters[at] ?? "")).map((at) => at + 1);
    switch (item.kind) {
      case "character":
        return consume((character) => character === item.character);
      case "set":
        return consume((character) => inRanges(item.ranges, character) !== item.negated);
      case "dot":
        return consume((character) => character !== "\n");
      case "anything":
        return consume(() => true);
      case "start":
        return starts.filter((at) => at === 0);
      case "end":
        return starts.filter((at) => at === characters.length || (at === characters.length - 1 && text.endsWith("\n")));
      case "boundary":
        return starts.filter((at) => isWord(at - 1) !== isWord(at));
      case "group":
        return afterBranches(item.branches, starts);
      case "ahead":
        return starts.filter((at) => afterBranches(item.branches, [at]).length > 0 !== item.negated);
      case "repeat":
        return afterRepeat(item.item, item.min, item.max, starts);
    }
  }

  const ends = afterBranches(pattern, [...characters.keys(), characters.length]);
  return steps > MAX_STEPS ? undefined : ends.length > 0;
}

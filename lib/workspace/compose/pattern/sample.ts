import { type Branches, inRanges, type Pattern } from "./tree";

const MAX_SAMPLE_LENGTH = 400;
const FILLER = "example";
const PLAIN_CHARACTERS = [..."xa1X _-./"];

function characterFor(item: Pattern): string {
  if (item.kind === "character") return item.character;
  if (item.kind === "dot" || item.kind === "anything") return "x";
  if (item.kind !== "set") return "";
  const plain = PLAIN_CHARACTERS.find((character) => inRanges(item.ranges, character) !== item.negated);
  return plain ?? (item.negated ? "§" : String.fromCodePoint(item.ranges[0]?.[0] ?? 32));
}

function sampleOf(item: Pattern, choice: number, filled: boolean): string {
  if (item.kind === "group") return sampleOfBranches(item.branches, choice, filled);
  if (item.kind !== "repeat") return characterFor(item);
  const once = sampleOf(item.item, choice, filled);
  if (filled && once === "x" && item.max === Infinity && item.min <= 1) return FILLER;
  const count = filled && item.max === Infinity ? Math.max(item.min, 1) : item.min;
  return once.repeat(count).slice(0, MAX_SAMPLE_LENGTH);
}

function sampleOfBranches(branches: Branches, choice: number, filled: boolean): string {
  const branch = branches[choice % branches.length] ?? [];
  return branch
    .map((item) => sampleOf(item, choice, filled))
    .join("")
    .slice(0, MAX_SAMPLE_LENGTH);
}

/** Texts that are likely to match, the most natural first. Anchors and lookaheads are ignored, so check each. */
export function samplesOf(pattern: Branches): string[] {
  const samples = [0, 1, 2].flatMap((choice) =>
    [true, false].map((filled) => sampleOfBranches(pattern, choice, filled)),
  );
  return [...new Set(samples)];
}

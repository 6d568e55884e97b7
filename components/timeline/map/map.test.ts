import { expect, test } from "vitest";
import { EVENT_NAMES } from "@/lib/claude/protocol/events";
import { mapMarkdown } from "./markdown";
import { COLOURS, mapSvg } from "./svg";
import { wrapped } from "./svg-text";

const hook = (event, sentence, fields) => ({
  key: event,
  at: {},
  event,
  sentence,
  label: "guard",
  layer: "project",
  problems: [],
  ...fields,
});
const factsOf = (hooks, counts) => ({
  name: "Ours",
  hooks: new Map(hooks.map((each) => [each.event, [each]])),
  counts,
});
const pen = { colours: Object.fromEntries(COLOURS.map((name) => [name, "#000"])), measure: (text) => 6 * text.length };

test("the table is in lifecycle order, with only the columns that say something", () => {
  const hooks = [hook("Stop", "Runs `a | b`", { at: 0 }), hook("PreToolUse", "Blocks", { matcher: "Edit|Write" })];
  const counts = new Map([["PreToolUse", { starts: 12, outcomes: { blocked: 3, "no-objection": 7, gap: 2 } }]]);
  expect(mapMarkdown({ ...factsOf(hooks, counts), basis: "20 made-up calls" }).split("\n")).toEqual([
    "| Event | Matcher | What it does | Hook | Layer | On 20 made-up calls |",
    "| --- | --- | --- | --- | --- | --- |",
    "| PreToolUse | `Edit\\|Write` | Blocks | `guard` | project | 12 runs · 3 × Blocked · 2 met a gap |",
    "| Stop |  | Off: Runs `a \\| b` | `guard` | project |  |",
    "",
  ]);
});

test("a hook's words stay words", () => {
  const facts = factsOf([hook("Stop", "<img src=x>\n[a](b) & \u0000 ` @team")]);
  expect(mapMarkdown(facts)).toContain("\\<img src=x\\> \\[a\\](b) \\& ");
  expect(mapMarkdown(facts)).not.toContain("@team");
  expect(mapSvg(facts, pen)).toContain("&#60;img");
  expect(mapSvg(facts, pen)).not.toMatch(/<img|\0/);
});

test("the picture has every event, and each hook's problems and counts", () => {
  const svg = mapSvg(factsOf([hook("Stop", "Tests", { problems: [{}, {}] }), hook("Stopp", "Lost")], new Map()), pen);
  for (const text of [...EVENT_NAMES, "2 problems", "Never ran in the replay"]) expect(svg).toContain(`>${text}<`);
  expect(svg).toContain("never run: Stopp");
});

test("a line breaks between words, and inside one only if it must", () => {
  expect(wrapped("one two abcdefghijkl", 64, {}, pen.measure)).toEqual(["one two ab", "cdefghijkl"]);
});

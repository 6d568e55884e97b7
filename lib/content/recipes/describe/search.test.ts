import fc from "fast-check";
import { expect, it } from "vitest";
import { recipeWorkspace } from "../build";
import { RECIPES } from "../catalog";
import { readSources } from "../sources";
import phrasings from "../testing/phrasings.json";
import { describe as answer } from "./describe";

const describe = (description) => (answer(description)[0]?.offers ?? []).filter(({ recipe }) => recipe);

const best = (description) => describe(description)[0]?.recipe.name ?? "none";
const labelled = (set) => Object.entries(set).flatMap(([name, wordings]) => wordings.map((wording) => [wording, name]));

// The wordings are model-labelled, and the search has been tuned on them all: a fresh measure needs fresh ones.
it.each(labelled(phrasings.plain))("%j finds %s", (wording, name) => {
  expect(best(wording)).toBe(name);
});

it.each([
  ["loose", 0.95],
  ["roundabout", 0.95],
  ["everyday", 0.95],
  ["later", 0.85],
])("finds the right recipe first for most %s wordings", (set, share) => {
  const pairs = labelled(phrasings[set]);
  expect(pairs.filter(([wording, name]) => best(wording) === name).length / pairs.length).toBeGreaterThan(share);
});

it.each(RECIPES)("offers $name for its own title", ({ name, title }) => {
  expect(describe(title).map(({ recipe }) => recipe.name)).toContain(name);
});

it.each([
  ["never let Claude edit my migrations", { READ_ONLY: "migrations", SECRET: "" }],
  ["stop Claude reading .env and `my keys/`", { READ_ONLY: "", SECRET: ".env\nmy keys" }],
  ["protect the vendor folder.", { READ_ONLY: "vendor", SECRET: "" }],
  ["don't stop until `npm test` passes", { TEST_COMMAND: "npm test" }],
  ["Don’t stop until “make check” passes", { TEST_COMMAND: "make check" }],
  ["don't finish unless cargo test --all succeeds", { TEST_COMMAND: "cargo test --all" }],
  ["never run terraform destroy or git reset --hard", { BLOCKED: "terraform destroy\ngit reset --hard" }],
  ["block pushes to the release/2 branch", expect.objectContaining({ BRANCHES: "release/2" })],
  ["format python files with black", { FORMAT_COMMAND: "black", EXTENSIONS: "py" }],
  ["log every command", {}],
  ["log every command to ~/claude.log.", { LOG_FILE: "~/claude.log" }],
  ["post tool calls to https://logs.example.com/in, please", { URL: "https://logs.example.com/in" }],
  ["set PORT to 4000 for every command", { VARIABLES: "PORT=4000" }],
  ["remind Claude that we deploy on Fridays after each compaction", { REMINDER: "we deploy on Fridays" }],
])("%j fills in %j", (description, values) => {
  expect(describe(description)[0].values).toEqual(values);
});

it("finds a recipe from the start of a word", () => {
  expect(best("ripg")).toBe("prefer-ripgrep");
});

it("offers only values that build, whatever is typed", () => {
  const sources = readSources();
  const pieces = fc.oneof(
    fc.constantFrom(
      "never edit",
      "until",
      "log",
      "block",
      "`",
      '"',
      "../x",
      "*",
      "rm -rf",
      "A_B=",
      "https://*",
      "__proto__",
    ),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 8 }), (words) => {
      for (const { recipe, values } of describe(words.join(" ")))
        expect(() => recipeWorkspace(recipe, sources, values)).not.toThrow();
    }),
    { seed: 6, numRuns: 500 },
  );
});

import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { runTest } from "@/lib/check/tests/run-tests";
import { run } from "@/lib/claude/session/testing/play";
import { ruleSentence } from "@/lib/content/sentence/from-rule";
import { running } from "../catalog/samples";
import { completeValues } from "../values";
import { describe } from "./describe";
import { draftWorkspace, ruleWorkspace } from "./workspaces";

const CASES = readFileSync("lib/content/recipes/testing/sentences.txt", "utf8")
  .split("\n")
  .filter((line) => line.includes(" => "))
  .map((line) => line.split(" => "));

/** The first offer, written as the label is. */
function got(sentence, label) {
  const offers = describe(sentence).flatMap((answer) => answer.offers.slice(0, 1));
  const [offer] = offers;
  if (!offer) return "none";
  const unused = offer.unused.length > 0 ? ` ! ${offer.unused.join(", ")}` : "";
  if (offer.intent) return `${offer.intent.event} ${ruleSentence(offer.intent)}${unused}`;
  const filled = offers.flatMap(({ values = {} }) => Object.entries(values).filter(([, value]) => value !== ""));
  const values = completeValues(offer.recipe, { ...offer.values, ...Object.fromEntries(filled) });
  const named = [...label.matchAll(/ ([A-Z_]+)=/g)].map(
    ([, name]) => ` ${name}=${values[name]?.replaceAll("\n", ",")}`,
  );
  return offer.recipe.name + named.join("") + unused;
}

it.each(CASES)("%j", (sentence, label) => {
  expect(got(sentence, label)).toBe(label);
});

it("answers each sentence of a description", () => {
  const answers = describe("Use uv instead of pip. No `git commit --no-verify`; nobody reads ~/.ssh. Be polite.");
  expect(answers.map(({ offers: [best] }) => best?.recipe?.name ?? best?.intent.action.message)).toEqual([
    "Use uv instead of pip.",
    "block-destructive-commands",
    "protect-files",
    undefined,
  ]);
});

it("never names the wanted program among those that it blocks", () => {
  const reasons = ["we use uv", "this repo is on uv", "uv is faster", "we switched to uv"];
  const sentences = reasons.flatMap((why) => [`${why}, so block pip`, `never run pip, ${why}`, `no pip since ${why}`]);
  for (const sentence of sentences) {
    const [{ intent }] = describe(sentence)[0].offers;
    expect(intent.action.message, sentence).toBe("Use uv instead of pip.");
  }
});

it("gives each command its own verdict", () => {
  const [asked, blocked] = describe("ask before rm but block rm -rf").map(({ offers: [best] }) => best);
  expect(ruleSentence(asked.intent)).toBe("Asks before `rm`");
  expect(blocked.values).toEqual({ BLOCKED: "rm -rf" });
});

it("makes rules that pass their own tests", async () => {
  const intents = CASES.flatMap(([sentence]) => describe(sentence)[0].offers[0]?.intent ?? []);
  for (const workspace of intents.map(ruleWorkspace)) {
    const [{ action }] = Object.values(workspace.rules);
    if (!action.command)
      expect(workspace.tests.length, Object.keys(workspace.rules)[0]).toBe(action.kind === "context" ? 1 : 2);
    for (const test of workspace.tests)
      expect(await runTest(workspace, test, run), test.name).toMatchObject({ passed: true });
  }
});

it.each([
  ["when the context is prod", "kubectl --context prod get pods", "asks"],
  ["when the context is prod", "kubectl --context dev -n prod get pods", "no-objection"],
  ["if the context starts with prod", "kubectl get pods --context='prod-eu'", "asks"],
  ["if the context starts with prod", "kubectl --context preprod get pods", "no-objection"],
  ["unless the context is dev", "kubectl --context prod get pods", "asks"],
  ["unless the context is dev", "kubectl --context dev get pods", "no-objection"],
])("heeds a context that the command names, %s: %s", async (when, command, expected) => {
  const workspace = ruleWorkspace(describe(`ask before kubectl ${when}`)[0].offers[0].intent);
  const programs = [{ command: "kubectl config current-context", exitCode: 0, stdout: "dev\n" }];
  const inDev = { ...workspace, environment: { ...workspace.environment, programs } };
  expect((await run(inDev, running(command))).verdict.kind).toBe(expected);
});

it("keeps a sentence that it cannot read in a rule that stops nothing yet", async () => {
  const workspace = draftWorkspace("translate my prompts to French");
  const [{ event, action }] = Object.values(workspace.rules);
  expect([event, action.message]).toEqual(["UserPromptSubmit", "translate my prompts to French"]);
  expect((await run(workspace, workspace.event)).verdict.kind).toBe("no-objection");
});

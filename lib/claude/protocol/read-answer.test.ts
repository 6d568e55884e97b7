import fc from "fast-check";
import { expect, test } from "vitest";
import { EVENT_NAMES, EVENTS } from "./events";
import { outputSchema, specificSchema } from "./output-schema";
import { readAnswer, readJudgement } from "./read-answer";
import { readBackground } from "./read-background";
import { REASON_CODES } from "./reasons";
import { word } from "./wording";

const RUNS = { seed: 7, numRuns: 800 };
const OPEN = { command: "hook.sh", closed: false };

const events = fc.constantFrom(...EVENT_NAMES);
const values = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom("block", "deny", "allow", "ask", false, "{text}"),
);
const objectOf = (names) =>
  fc.dictionary(fc.constantFrom(...names, "__proto__", "constructor"), values, { maxKeys: 3 });

/** Arbitrary text, and JSON near enough to a real answer to get past the first checks. */
const outputsFor = (event) => {
  const json = fc
    .tuple(objectOf(Object.keys(outputSchema.shape)), objectOf(Object.keys(specificSchema.shape)), fc.boolean())
    .map(([top, inner, nests]) => (nests ? { ...top, hookSpecificOutput: { hookEventName: event, ...inner } } : top))
    .map((value) => JSON.stringify(value));
  const text = fc.string({ unit: "binary" });
  return fc.oneof(
    text,
    json,
    fc.tuple(text, json, text).map((pieces) => pieces.join("\n")),
  );
};

const runs = events.chain((event) =>
  fc.record({
    event: fc.constant(event),
    exitCode: fc.constantFrom(0, 1, 2, 127),
    stdout: outputsFor(event),
    stderr: fc.string(),
  }),
);

test("any output is read without throwing, and whatever it comes to is explained", () => {
  const property = fc.property(runs, ({ event, ...printed }) => {
    const answers = [
      readAnswer(event, printed, OPEN),
      readBackground(event, printed, "hook.sh", false),
      readJudgement(event, printed.stdout, { ...OPEN, type: "prompt", continueOnBlock: false }),
    ];
    for (const { outcome, reasons } of answers) {
      if (outcome !== "no-objection") expect(reasons).not.toEqual([]);
      for (const { code } of reasons) expect(REASON_CODES).toContain(code);
    }
  });
  fc.assert(property, RUNS);
});

test("exit 2 always blocks where it can, and nothing blocks where nothing can", () => {
  const property = fc.property(runs, ({ event, ...printed }) => {
    const blocks = readAnswer(event, printed, OPEN).said.some(({ effect }) => effect.outcome === "blocked");
    if (printed.exitCode === 2 && EVENTS[event].answers.block.outcome === "blocked") expect(blocks).toBe(true);
    if (EVENTS[event].blocks === null) expect(blocks).toBe(false);
  });
  fc.assert(property, RUNS);
});

test("a hook's text is passed on as it is, even when it looks like a template", () => {
  const stderr = "{name} $& {constructor}";
  const [said] = readAnswer("Stop", { exitCode: 2, stdout: "", stderr }, OPEN).said;
  const speaker = { event: "Stop", payload: {}, command: "hook.sh" };
  expect(word(said.effect.claude, said, speaker)).toContain(`Stop hook feedback:\n[hook.sh]: ${stderr}\n\n`);
});

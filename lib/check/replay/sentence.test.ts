import { expect, test } from "vitest";
import { sentenceOf } from "./sentence";
import { Tally } from "./summary";

test("blocks of other things than calls are named", () => {
  const verdicts = { UserPromptSubmit: { blocked: 1 }, PreToolUse: { blocked: 2 }, Stop: { blocked: 2, failed: 1 } };
  expect(sentenceOf({ ...new Tally().summary, toolCalls: 2, verdicts })).toBe(
    "2 calls: 5 blocked (1 prompt, 2 calls, 2 stops), 1 hook failure.",
  );
});

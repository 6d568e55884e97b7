import { expect, test } from "vitest";
import { EVENT_NAMES } from "@/lib/claude/protocol/events";
import { searchEvents } from "@/lib/content/reference/search";
import { knownAnswers } from "./known-answers";

const answers = await knownAnswers();
const eventsFor = (query) => searchEvents(query, answers).map(({ event }) => event);

test.each(["exit 2", "Exit code 2"])("%s finds what that answer does on every event", (query) => {
  const found = searchEvents(query, answers);
  expect(found.map(({ answer }) => answer?.label)).toEqual(EVENT_NAMES.map(() => "`exit 2`, with text on stderr"));
});

test("an answer and an outcome find the events where one leads to the other", () => {
  expect(eventsFor("exit 2 block")).toContain("PreToolUse");
  expect(eventsFor("exit 2 block")).not.toContain("SessionStart");
  expect(eventsFor("updatedInput")).toContain("PreToolUse");
});

test("names, fields and nothing at all are found as before", () => {
  expect(eventsFor("")).toEqual([...EVENT_NAMES]);
  expect(eventsFor("stop_hook_active")).toContain("Stop");
  expect(eventsFor("pre-commit")).toEqual([]);
});

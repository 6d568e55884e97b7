import { expect, test } from "vitest";
import { EVENT_NAMES, EVENTS } from "@/lib/claude/protocol/events";
import { MAIN_LINE, nested, STAGES } from "./layout";

const flatten = ({ name, before, inner, after }) => {
  const own = (columns) => columns.flatMap(({ events }) => events.map((event) => [event, name]));
  return [...own(before), ...(inner ? flatten(inner) : []), ...own(after)];
};
const columnsOf = (events) => events.map((event) => ({ loop: EVENTS[event].loop, events: [event] }));

test.each([
  ["every event", columnsOf(EVENT_NAMES), EVENT_NAMES],
  ["the main line", columnsOf(Object.keys(MAIN_LINE)), EVENT_NAMES.filter((event) => MAIN_LINE[event])],
  ["the map's stages", STAGES, EVENT_NAMES],
])("in %s, each event stands once, in order, in its own loop", (_name, columns, events) => {
  expect(flatten(nested(columns))).toEqual(events.map((event) => [event, EVENTS[event].loop]));
});

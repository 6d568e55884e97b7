import { expect, test } from "vitest";
import { EVENT_NAMES, EVENTS } from "@/lib/claude/protocol/events";
import { lifecycle } from "./layout";

const flatten = (loop) =>
  loop.items.flatMap((item) =>
    item.kind === "loop" ? flatten(item) : (item.events ?? [item.event]).map((event) => [event, loop.name]),
  );

test.each([
  ["all", () => true],
  ["none", () => false],
  ["the common ones", (event) => EVENTS[event].common],
])("with %s in view, each event stands once, in order, in its own loop", (_name, inView) => {
  expect(flatten(lifecycle(inView))).toEqual(EVENT_NAMES.map((event) => [event, EVENTS[event].loop]));
});

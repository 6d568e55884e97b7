import { expect, test } from "vitest";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { settingsFaults } from "./validate";

const faultsIn = (text) => settingsFaults({ ...EMPTY_WORKSPACE, files: { ".claude/settings.json": { text } } });
const withHandler = (event, handler) => JSON.stringify({ hooks: { [event]: [{ hooks: [handler] }] } }, null, 2);
const slow = { type: "command", command: "true", timeout: "30" };

test("a fault names its line and cause, and costs the file only under a guarding event", () => {
  const fault = { code: "bad-handler-field", line: 9, cause: "`timeout` must be a number, not a string" };
  expect(faultsIn(withHandler("Stop", slow))).toMatchObject([
    { ...fault, skips: "entry", event: "Stop", group: 0, index: 0 },
  ]);
  expect(faultsIn(withHandler("PreToolUse", slow))).toMatchObject([{ ...fault, skips: "file" }]);
});

test("a byte-order mark, CRLF and tabs change nothing", () => {
  const text = withHandler("Stop", slow);
  expect(faultsIn(`\uFEFF${text.replaceAll("\n", "\r\n").replaceAll("  ", "\t")}`)).toEqual(faultsIn(text));
});

test("a key of every object is not an event", () => {
  expect(faultsIn('{"hooks": {"__proto__": [], "constructor": []}}').map(({ code }) => code)).toEqual([
    "unknown-event",
    "unknown-event",
  ]);
});

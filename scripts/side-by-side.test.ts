import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sideBySide } from "./side-by-side";

const step = (name, script) => ({ name, command: ["sh", "-c", script] });

let printed;
beforeEach(() => {
  printed = "";
  vi.spyOn(console, "log").mockImplementation((line) => (printed += `${line}\n`));
  vi.spyOn(process.stdout, "write").mockImplementation((bytes) => (printed += bytes));
});
afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

test("steps that pass print one line each", async () => {
  expect(await sideBySide([step("first", "echo noise"), step("second", "true")])).toBe(true);
  expect(printed).toMatch(/^Running first, second\n✓ first .*\n✓ second .*\n$/);
  expect(process.exitCode).toBeUndefined();
});

test.each(["exit 3", "kill $$"])("`%s` ends its own lane, shows its output and sets the exit code", async (end) => {
  const failing = [step("broken", `echo the cause >&2; ${end}`), step("later", "true")];
  expect(await sideBySide(failing, [step("other", "true")])).toBe(false);
  expect(printed).toContain("the cause\n✗ broken");
  expect(printed).toContain("✓ other");
  expect(printed).not.toContain("✓ later");
  expect(process.exitCode).toBe(1);
});

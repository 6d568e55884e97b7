import { createHash } from "node:crypto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LIMITS } from "@/lib/machine/limits";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { resetSandbox, simulateInSandbox } from "./client";
import "./hash";
import "./results";

/** Stand-ins for the frames that were opened. A test plays the worker's part. */
const frames = vi.hoisted(() => []);

vi.mock("./frame", () => ({
  openFrame() {
    const frame = {
      tasks: [],
      destroyed: false,
      port: { postMessage: ({ task }) => task && frame.tasks.push(task.workspace.name) },
      destroy: () => (frame.destroyed = true),
    };
    frames.push(frame);
    return frame;
  },
}));

const EMPTY_FILE_HASH = createHash("sha256").digest("hex");
const TRACE = { steps: [], verdict: { kind: "blocked", sentence: "No." }, caveats: [], addedLater: 1 };
const simulate = (name, options?) => simulateInSandbox({ ...EMPTY_WORKSPACE, name }, EMPTY_WORKSPACE.event, options);
const outcomeOf = (job) => job.catch((error) => error);

async function reply(...messages) {
  // A real port holds the replies until the schema that checks them has loaded.
  await vi.dynamicImportSettled();
  for (const data of messages) frames.at(-1).port.onmessage({ data });
  await vi.advanceTimersByTimeAsync(0);
}
const ready = () => reply({ type: "ready" });
const finish = (value = TRACE, spoiled = false) => reply({ type: "done", value, spoiled });

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal(
    "fetch",
    vi.fn(async () => ({ ok: true, body: null, json: async () => ({ "worker.js": { sha256: EMPTY_FILE_HASH } }) })),
  );
});

afterEach(() => {
  resetSandbox();
  frames.length = 0;
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("jobs run one at a time, background ones last, and an aborted one not at all", async () => {
  const superseded = new AbortController();
  const jobs = [
    simulate("first"),
    simulate("saved test", { background: true }),
    outcomeOf(simulate("old edit", { signal: superseded.signal })),
    simulate("new edit"),
  ];
  superseded.abort();
  await ready();
  expect(frames[0].tasks).toEqual(["first"]);
  for (let count = 0; count < 3; count++) await finish();
  expect(frames[0].tasks).toEqual(["first", "new edit", "saved test"]);
  expect(await Promise.all(jobs)).toEqual([TRACE, TRACE, superseded.signal.reason, TRACE]);
});

test("a job that runs too long is stopped by name, and loading does not count", async () => {
  const job = outcomeOf(simulate("slow"));
  await reply(
    { type: "ready" },
    { type: "running", command: "python3 hook.py" },
    { type: "loading", runtime: "python" },
  );
  await vi.advanceTimersByTimeAsync(LIMITS.realSeconds * 2000);
  expect(frames[0].destroyed).toBe(false);
  await reply({ type: "loaded", runtime: "python" }, { type: "loading", runtime: "python" });
  await vi.advanceTimersByTimeAsync(LIMITS.realSeconds * 1000 + 500);
  expect(await job).toMatchObject({
    reason: "timeout",
    message: expect.stringContaining("`python3 hook.py` was stopped"),
  });
  expect(frames[0].destroyed).toBe(true);
});

test("a stuck background job makes way, and is run again afterwards", async () => {
  const jobs = [simulate("saved test", { background: true }), simulate("edit")];
  await ready();
  await vi.advanceTimersByTimeAsync(1000);
  await finish();
  await finish();
  expect(frames.map(({ tasks }) => tasks)).toEqual([["saved test"], ["edit", "saved test"]]);
  expect(await Promise.all(jobs)).toEqual([TRACE, TRACE]);
});

test("a spoiled sandbox gives its answer and is replaced", async () => {
  const jobs = [simulate("spoils"), simulate("next")];
  await finish(TRACE, true);
  await finish();
  expect(frames.map(({ tasks }) => tasks)).toEqual([["spoils"], ["next"]]);
  expect(await Promise.all(jobs)).toEqual([TRACE, TRACE]);
});

test.each([
  ["an unknown message", { type: "navigate" }],
  [
    "a malformed trace",
    { type: "done", value: { ...TRACE, verdict: { kind: "blocked", sentence: {} } }, spoiled: false },
  ],
  ["a request for a file that is not listed", { type: "asset", name: "../index.html" }],
])("%s ends the sandbox", async (_, message) => {
  const job = outcomeOf(simulate("strange"));
  await reply(message);
  expect(await job).toMatchObject({ name: "SandboxError", reason: "crash" });
  expect(frames[0].destroyed).toBe(true);
  expect(vi.mocked(fetch).mock.calls.flat().join()).not.toContain("index.html");
});

test("a long trace comes back whole, and its last step is checked too", async () => {
  const step = { kind: "exit", summary: "", messages: [], timing: { at: 0, seconds: 0, scripted: 0 } };
  const steps = Array(450).fill(step);
  const jobs = [simulate("sound"), outcomeOf(simulate("forged"))];
  await ready();
  await finish({ ...TRACE, steps });
  await finish({ ...TRACE, steps: [...steps, { ...step, timing: null }] });
  await vi.advanceTimersByTimeAsync(100);
  expect((await jobs[0]).steps).toHaveLength(450);
  expect((await jobs[1]).message).toContain("timing");
});

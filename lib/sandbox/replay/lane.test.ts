import { expect, test } from "vitest";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { replay } from "@/lib/check/replay/replay";
import { SandboxError } from "../error";
import { SandboxLane } from "./lane";

/** Its hook takes it down on "crash", and keeps something on "keep". */
function newSandbox() {
  return {
    closed: false,
    async run({ events }) {
      if (events.some(({ json }) => json === "crash")) {
        this.closed = true;
        throw new SandboxError("crash", "It crashed.");
      }
      const hooks = [{ key: "guard", outcome: "no-objection", seconds: 0 }];
      return events.map(({ json }) => ({ kind: "no-objection", hooks, leftState: json === "keep" }));
    },
  };
}

async function kindsOf(...sessions) {
  const lanes = [new SandboxLane(EMPTY_WORKSPACE, new AbortController().signal, { take: newSandbox })];
  async function* batches() {
    for (const [index, calls] of sessions.entries())
      yield { session: `s${index}`, events: calls.split(" ").map((json) => ({ facts: {}, json })), size: 1 };
  }
  const kinds = [];
  await replay(batches(), { lanes, onRows: (rows) => kinds.push(...rows.map(({ kind }) => kind)) });
  return kinds.join(" ");
}

test("only the call that took the sandbox down is a gap", async () => {
  expect(await kindsOf("ls crash ls ls")).toBe("no-objection gap no-objection no-objection");
});

test("a session that has lost what its hooks kept has no more verdicts, and the next session has", async () => {
  expect(await kindsOf("keep crash ls", "ls")).toBe("no-objection gap gap no-objection");
});

test("three failures in a row end the replay", async () => {
  expect(await kindsOf("crash crash ls crash")).toBe("gap gap no-objection gap");
  await expect(kindsOf("crash crash crash ls")).rejects.toThrow("It crashed.");
});

import { type ChildProcess, fork, type Serializable } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { readPasted } from "@/lib/check/replay/pasted";
import { type Lane, replay as replayOnLanes } from "@/lib/check/replay/replay";
import type { Workspace } from "@/lib/workspace/format";
import { distinctCommands, GUARDS, guardWorkspace } from "./guards";
import type { Figure } from "./page";
import { withRealHook } from "./real";

const CORES = availableParallelism();
const CALLS = 1000 * CORES;
const REAL_CALLS = 100 * CORES;
const LEAST_SPEED_UP = 4;
const MANY_FILES = 1900;
/** What the same work may differ by between two measures. */
const NOISE = 1.3;

/** Gives the time for each call. `countBlocked` has to block every tenth, or the time would mean nothing. */
async function timed(calls: number, countBlocked: (commands: string[]) => Promise<number>): Promise<number> {
  const start = performance.now();
  const blocked = await countBlocked(distinctCommands(calls));
  if (blocked !== calls / 10) throw new Error(`The guard blocked ${blocked} of ${calls} calls. Is a program missing?`);
  return (performance.now() - start) / calls;
}

function realTime(workspace: Workspace): Promise<number> {
  return withRealHook(workspace, (start) =>
    timed(REAL_CALLS, async (commands) => {
      let blocked = 0;
      async function work(): Promise<void> {
        for (let command = commands.pop(); command; command = commands.pop()) {
          if ((await start({ ...workspace.event.payload, tool_input: { command } })) === 2) blocked++;
        }
      }
      await Promise.all(Array.from({ length: CORES }, work));
      return blocked;
    }),
  );
}

async function ask<Answer>(child: ChildProcess, message: Serializable): Promise<Answer> {
  child.send(message);
  const [answer] = await once(child, "message");
  return answer;
}

async function replayTime(workspace: Workspace): Promise<number> {
  const children = Array.from({ length: CORES }, () => fork(new URL("lane.ts", import.meta.url)));

  async function countBlocked(lanes: Lane[], commands: string[]): Promise<number> {
    let blocked = 0;
    const calls = readPasted({ text: commands.join("\n"), as: "Bash" }, workspace.environment.projectDir);
    await replayOnLanes(calls, {
      lanes,
      onRows: (rows) => (blocked += rows.filter(({ kind }) => kind === "blocked").length),
    });
    return blocked;
  }

  async function start(child: ChildProcess): Promise<Lane> {
    await ask(child, workspace);
    const lane: Lane = { play: (...request) => ask(child, request) };
    // The first call loads the interpreter.
    await countBlocked([lane], ["ls"]);
    return lane;
  }

  try {
    const lanes = await Promise.all(children.map(start));
    return await timed(CALLS, (commands) => countBlocked(lanes, commands));
  } finally {
    for (const child of children) child.kill();
  }
}

async function compare(name: string, script: string, leastSpeedUp?: number): Promise<[Figure, Figure]> {
  const real = await realTime(guardWorkspace(script));
  const value = await replayTime(guardWorkspace(script));
  return [
    { name: `A call through a ${name} guard under the real \`sh -c\``, value: real, unit: "ms" },
    { name: "The same, replayed", value, unit: "ms", limit: leastSpeedUp && real / leastSpeedUp },
  ];
}

export async function replay(): Promise<Figure[]> {
  const [real, replayed] = await compare("bash, jq and grep", GUARDS.bash, LEAST_SPEED_UP);
  const amongMany: Figure = {
    name: `The same, replayed in a project of ${MANY_FILES.toLocaleString("en")} files`,
    value: await replayTime(guardWorkspace(GUARDS.bash, MANY_FILES)),
    unit: "ms",
    limit: replayed.value * NOISE,
  };
  return [
    real,
    replayed,
    amongMany,
    ...(await compare("Python", GUARDS.python)),
    ...(await compare("Node", GUARDS.node)),
  ];
}

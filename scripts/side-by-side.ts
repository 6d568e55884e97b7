import { spawn } from "node:child_process";
import { once } from "node:events";

export interface Step {
  name: string;
  command: [program: string, ...args: string[]];
  /** Prints as it goes. Other steps print only if they fail, and all at once, so that nothing is interleaved. */
  live?: boolean;
}

async function passes({ name, command: [program, ...args], live }: Step): Promise<boolean> {
  const start = performance.now();
  const output: Buffer[] = [];
  const child = spawn(program, args, { stdio: live ? "inherit" : ["ignore", "pipe", "pipe"] });
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk: Buffer) => output.push(chunk));
  const [status] = await once(child, "close");

  const passed = status === 0;
  if (!passed) process.stdout.write(Buffer.concat(output));
  console.log(`${passed ? "✓" : "✗"} ${name} (${Math.round((performance.now() - start) / 1000)} s)`);
  return passed;
}

async function firstFailure(lane: Step[]): Promise<string[]> {
  for (const step of lane) if (!(await passes(step))) return [step.name];
  return [];
}

/**
 * Runs the lanes at once, and each lane's steps in order until one fails.
 * A failure sets the exit code, and lets the other lanes finish.
 */
export async function sideBySide(...lanes: Step[][]): Promise<boolean> {
  console.log(`Running ${lanes.flatMap((lane) => lane.map(({ name }) => name)).join(", ")}`);
  const failed = (await Promise.all(lanes.map(firstFailure))).flat();
  if (failed.length === 0) return true;
  console.log(`\nFailed: ${failed.join(", ")}`);
  process.exitCode = 1;
  return false;
}

export const npmScript = (name: string): Step => ({ name, command: ["npm", "run", "--silent", name] });

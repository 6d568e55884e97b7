import type { FileSystem, Machine, RunResult } from "@/lib/machine/types";
import { PARENT_PID } from "@/lib/machine/setup";
import { runBesideLag, type Lag } from "./lag";
import type { HookLaunch } from "./trace";

export interface HookRequest extends HookLaunch {
  stdin: string;
  timeoutSeconds: number;
  /** Set while a transcript's newest rows may be unwritten. */
  lag?: Lag;
}

/** Starts command hooks. It is all that one event needs, and all that a real machine is trusted with. */
export interface HookHost {
  /** Where the engine keeps transcripts and sets an event's scene. Never a real disk. */
  fs: FileSystem;
  /** It has PowerShell if the user does, and starts no hook that a story has written into the settings. */
  isReal?: true;
  startHook(request: HookRequest): Promise<RunResult>;
}

/** Carries out Claude's tool calls, such as the `rm -rf` that a guard failed to stop. Only a virtual machine fits. */
export type ToolHost = Pick<Machine, "virtual" | "run">;

/** Only for a virtual machine: on a real one, this number would be some other process. */
export const PID_VARIABLE = { CLAUDE_PID: String(PARENT_PID) };

export function hooksOn(machine: Machine): HookHost {
  return {
    fs: machine.fs,
    startHook({ lag, ...given }) {
      const request = { ...given, env: { ...given.env, ...PID_VARIABLE } };
      return lag ? runBesideLag(machine, request, lag) : machine.run(request);
    },
  };
}

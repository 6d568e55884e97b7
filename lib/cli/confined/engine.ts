import type { Problem } from "@/lib/check/problems/problem";
import type { Probe } from "@/lib/check/problems/search/probes";
import type { Tried } from "@/lib/check/problems/search/try-probes";
import type { Run } from "@/lib/check/tests/run-tests";
import type { Trace } from "@/lib/claude/session/trace";
import { checked } from "@/lib/sandbox/client";
import type { Task } from "@/lib/sandbox/messages";
import { probesSchema, problemsSchema, traceSchema } from "@/lib/sandbox/results";
import { Sandbox } from "@/lib/sandbox/sandbox";
import type { Workspace } from "@/lib/workspace/format";
import { CHILD_PROCESS } from "./child";

/** The page's engine in a confined process, which starts at once and is replaced after a failure. One task at a time. */
export class Engine {
  private sandbox = new Sandbox(CHILD_PROCESS);

  simulate: Run = async (workspace, scenario) => {
    const trace = await this.perform({
      kind: "simulate",
      workspace: { ...workspace, baseline: undefined, tests: [] },
      scenario,
    });
    return checked<Trace>(traceSchema, trace, () => this.sandbox.close());
  };

  async probes(workspace: Workspace): Promise<Probe[]> {
    return checked<Probe[]>(probesSchema, await this.perform({ kind: "probes", workspace }), () =>
      this.sandbox.close(),
    );
  }

  async findProblems(workspace: Workspace, trace: Trace, tried: Tried[]): Promise<Problem[]> {
    const problems = await this.perform({ kind: "problems", workspace, trace, tried });
    return checked<Problem[]>(problemsSchema, problems, () => this.sandbox.close());
  }

  private perform(task: Task): Promise<unknown> {
    if (this.sandbox.closed) this.sandbox = new Sandbox(CHILD_PROCESS);
    return this.sandbox.run(task, () => false);
  }
}

import type { SavedTest } from "@/lib/claude/scenario";
import type { Workspace } from "@/lib/workspace/format";

/** A saved test, or a run of which nothing is expected but that the machines agree. */
export type Subject = SavedTest | Pick<SavedTest, "name" | "scenario" | "environment">;

export const currentRun = (workspace: Workspace): Subject => ({
  name: "Current run",
  scenario: workspace[workspace.mode],
});

/** Distributions of Linux do not agree on which shell is `/bin/sh`, so the current run is tried with the other one too. */
export function withOtherSh(workspace: Workspace): Subject {
  const sh = workspace.environment.sh === "dash" ? "bash" : "dash";
  return { ...currentRun(workspace), name: `With ${sh} as /bin/sh`, environment: { platform: "linux", sh } };
}

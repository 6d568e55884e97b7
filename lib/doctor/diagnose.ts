import type { Trace } from "@/lib/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import type { Finding } from "./finding";

type Check = (workspace: Workspace, trace?: Trace) => Finding[];

const CHECKS: Check[] = [];

/** What is wrong with a workspace, and with a run of it when there is one. */
export function diagnose(workspace: Workspace, trace?: Trace): Finding[] {
  return CHECKS.flatMap((check) => check(workspace, trace));
}

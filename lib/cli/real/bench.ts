import type { SavedTest } from "@/lib/claude/scenario";
import { platformLabel } from "@/lib/machine/platform/names";
import type { Bench } from "../tests/outcome";
import { findProgram } from "./programs";
import { realRun, type RealProject } from "./run";

const THIS_PLATFORM = process.platform === "darwin" ? "macos" : "linux";

function whyNot({ environment = {} }: SavedTest): string | undefined {
  const { platform, sh, git } = environment;
  if (platform && platform !== THIS_PLATFORM)
    return `it is about ${platformLabel(environment)}, which this machine is not`;
  return [sh, git && "git"].flatMap((name) => (name && !findProgram(name) ? `${name} is not installed` : []))[0];
}

/** For `hookline test --real` and the exported script alike. */
export const realBench = (project: RealProject): Bench => ({ run: realRun(project), whyNot });

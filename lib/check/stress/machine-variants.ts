import { relocate } from "@/lib/check/tests/scenarios";
import type { Workspace } from "@/lib/workspace/format";
import { HOME } from "@/lib/machine/paths";
import type { Scenario } from "@/lib/claude/scenario";
import type { StressVariant } from "./variant";

type Trial = Pick<StressVariant, "scenario" | "environment">;

export function inProject({ environment }: Workspace, scenario: Scenario, folder: string): Trial {
  const projectDir = `${HOME}/${folder}`;
  return { scenario: relocate(scenario, environment.projectDir, projectDir), environment: { projectDir } };
}

export function afterCd({ files, environment }: Workspace, scenario: Scenario): Trial {
  const nested = Object.keys(files).find((path) => /^[^./~][^/]*\//.test(path));
  const cwd = nested?.slice(0, nested.indexOf("/")) ?? "src";
  if (scenario.kind === "session" || scenario.payload.cwd === undefined) return { scenario, environment: { cwd } };
  return {
    scenario: { ...scenario, payload: { ...scenario.payload, cwd: `${environment.projectDir}/${cwd}` } },
    environment: { cwd },
  };
}

/** The same event in other people's set-ups. Other systems and shells are for the Machines table. */
export function machineVariants(workspace: Workspace, scenario: Scenario): StressVariant[] {
  const uninstalled = [...workspace.environment.uninstalled, "jq"];
  const variants: Omit<StressVariant, "group">[] = [
    { id: "space-in-path", label: "A space in the project path", ...inProject(workspace, scenario, "my project") },
    { id: "accents-in-path", label: "Accents in the project path", ...inProject(workspace, scenario, "café") },
    { id: "after-cd", label: "After Claude runs cd", ...afterCd(workspace, scenario) },
    { id: "without-jq", label: "Without jq installed", scenario, environment: { uninstalled } },
  ];
  return variants.map((variant) => ({ ...variant, group: "machine" }));
}

import type { Scenario } from "@/lib/claude/scenario";
import { HOME, homeOf } from "@/lib/machine/paths";
import type { PlatformChoice } from "@/lib/machine/setup";

const WRITTEN_HOME = new RegExp(`(?<![\\w.-])${HOME}(?![\\w.-])`, "g");

/** The scenario as it happens on the chosen machine, whose home folder may lie elsewhere. */
export function placedScenario<Kind extends Scenario>(scenario: Kind, choice: PlatformChoice): Kind {
  const home = homeOf(choice);
  if (home === HOME) return scenario;
  return JSON.parse(JSON.stringify(scenario), (_, value: unknown) =>
    typeof value === "string" ? value.replace(WRITTEN_HOME, home) : value,
  );
}

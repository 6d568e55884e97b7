import type { Source } from "@/lib/check/problems/code/source";
import type { PlatformChoice } from "@/lib/machine/platform/names";
import { bashFindings } from "./bash";
import type { Finding } from "./finding";
import { grammarFindings } from "./grammar";
import { Guards } from "./guards";
import { pathFindings } from "./paths";
import { inConditional } from "./patterns";
import { programFindings, shebangFindings } from "./programs";
import { pythonFindings } from "./python";
import { readScript } from "./script";

/** Each finding is weighed against the whole script, so a very long list is cut short. */
const MOST_FINDINGS = 200;

function shellFindings(source: Source, choice: PlatformChoice): Finding[] {
  if (source.language !== "shell" || source.outline.error) return [];
  const script = readScript(source.text);
  const inCommands = script.commands.flatMap((command) => [
    ...bashFindings(command, script),
    ...inConditional(command, script),
    ...(command.type === "simple" ? programFindings(command, choice) : []),
  ]);
  const findings = [...grammarFindings(script), ...inCommands].slice(0, MOST_FINDINGS);
  if (findings.length === 0) return [];
  const guards = new Guards(script, findings);
  return findings.filter((finding) => !guards.cover(finding));
}

/** What in a script differs between systems, less what the script itself provides for. */
export function findDifferences(source: Source, choice: PlatformChoice): Finding[] {
  const findings = [
    ...(source.inline ? [] : shebangFindings(source.text)),
    ...(source.language === "python" ? pythonFindings(source) : shellFindings(source, choice)),
    ...pathFindings(source),
  ];
  return findings.sort((one, other) => one.start - other.start);
}

import type { Command, Statement } from "@/lib/shell/parse";
import { holds } from "@/lib/workspace/code/tree";
import type { Finding } from "./finding";
import { assignmentsIn, commandsIn, pipelinesOf, programOf } from "./script";

const LEAVES = /^(exit|return|exec|continue|break)$/;
const DOES_NOTHING = /^(true|false|:|)$/;
const SEARCHES = /^(g?grep|egrep|perl|rg|sed|awk|python3?)$/;

/** Whether what follows `||` does the job in another way, as against giving up or passing over the failure. */
function isFallback(finding: Finding, others: Command[], isCaptured: boolean): boolean {
  const programs = others.filter(({ type }) => type === "simple").map(programOf);
  // Its status is its answer, so what follows is the other half of a test.
  if (finding.program === "grep") return programs.some((program) => SEARCHES.test(program));
  const isOptional = finding.program === "shopt" || (finding.id.startsWith("program:") && !finding.portable);
  if (isOptional) return true;
  if (programs.includes(finding.program ?? "")) return true;
  if (programs.some((program) => LEAVES.test(program))) return false;
  if (others.some((command) => assignmentsIn(command).length > 0)) return true;
  return programs.some((program) => !DOES_NOTHING.test(program) && (isCaptured || !/^(echo|printf)$/.test(program)));
}

/** The findings in `A || B` for which the one side stands in for the other. `isCaptured`: it is inside `$(…)`. */
export function withFallback(statement: Statement, findings: Finding[], isCaptured: boolean): Finding[] {
  const at = statement.rest.findLastIndex(({ operator }) => operator === "||") + 1;
  if (at === 0) return [];
  const pipelines = pipelinesOf(statement);
  const [tried, others] = [commandsIn(pipelines.slice(0, at)), commandsIn(pipelines.slice(1))];
  const within = (commands: Command[]): Finding[] =>
    findings.filter(({ start }) => commands.some((command) => holds(command, start)));
  const captures = isCaptured || tried.some((command) => assignmentsIn(command).length > 0);
  const covered = within(tried).filter((finding) => {
    const later = others.filter(({ start }) => start > finding.start);
    return isFallback(finding, later, captures);
  });
  // The last resort is reached only where what came before it failed.
  return covered.length > 0 ? [...covered, ...within(others)] : [];
}

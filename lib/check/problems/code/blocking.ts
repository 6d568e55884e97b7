import { own } from "@/lib/claude/protocol/json";
import type { Hook } from "../hook";
import type { Source } from "./source";

const EXIT_TWO = /\bexit(?: +2|\(\s*2\s*\)|Code\s*=\s*2)(?!\d)|\bSystemExit\(2\)|\breturn 2\b/;
const BLOCKING_JSON = /(?:decision|permissionDecision|behavior)\\?["']?\s*:\s*\\?["'](?:block|deny)\b/;

export interface Spot {
  source: Source;
  offset: number;
}

export function findIn(sources: Source[], pattern: RegExp): Spot | undefined {
  for (const source of sources) {
    const offset = source.code.search(pattern);
    if (offset !== -1) return { source, offset };
  }
  return undefined;
}

export const findExitTwo = (sources: Source[]): Spot | undefined => findIn(sources, EXIT_TWO);

/** The first place where the hook's code objects, by either means. */
export const findBlock = ({ sources }: Hook): Spot | undefined =>
  findExitTwo(sources) ?? findIn(sources, BLOCKING_JSON);

/** Whether exit 2 stops something or reaches Claude on the hook's event. */
export const exitTwoCounts = ({ spec }: Hook): boolean =>
  spec.answers.block.outcome === "blocked" || spec.answers.block.claude !== undefined;

/** Its script was composed from a rule that does something other than block. */
export const isMeantToPass = ({ launches, workspace }: Hook): boolean =>
  launches.some(({ path }) => !/^(block|require)$/.test(own(workspace.rules, path)?.action.kind ?? "block"));

/** Every script that the hook starts is here to be read. */
export const isComplete = ({ launches, workspace }: Hook): boolean =>
  launches.every(({ path }) => Object.hasOwn(workspace.files, path));

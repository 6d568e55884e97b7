import { own } from "@/lib/claude/protocol/json";
import { valuesOf } from "@/lib/workspace/code/outline";
import type { Node } from "@/lib/workspace/code/tree";
import type { Hook } from "../hook";
import type { Source } from "./source";

/** For shell, and for languages that we have no parser for. */
const EXIT_TWO = /\b(?:exit|return)(?: +2\b|\(\s*2\s*\))/;
const BLOCKING_JSON = /(?:decision|permissionDecision|behavior)\\?["']?\s*:\s*\\?["'](?:block|deny)\b/;

export interface Spot {
  source: Source;
  offset: number;
}

export function findSpot(sources: Source[], find: (source: Source) => number | undefined): Spot | undefined {
  for (const source of sources) {
    const offset = find(source) ?? -1;
    if (offset !== -1) return { source, offset };
  }
  return undefined;
}

/** Comments and prose do not count. */
export const findIn = (sources: Source[], pattern: RegExp): Spot | undefined =>
  findSpot(sources, ({ bare }) => bare.search(pattern));

export const isNumber = ({ kind, text }: Node, number: number): boolean => kind === "number" && text === `${number}`;

export const returnsTwo = ({ kind, parts }: Node): boolean =>
  kind === "return" && parts.flatMap(valuesOf).some((value) => isNumber(value, 2));

/** Where Python or JavaScript exits with 2, or with a variable that is given 2. */
export function exitsWithTwo({ script }: Source): Node[] {
  const twos = script.assignments.filter(({ parts: [, value] }) => value && isNumber(value, 2));
  const names = new Set(twos.map(({ parts: [target] }) => target?.text));
  const isTwo = (status: Node): boolean => isNumber(status, 2) || (status.kind === "name" && names.has(status.text));
  return script.exits.filter(({ statuses }) => statuses.some(isTwo)).map(({ node }) => node);
}

export const findExitTwo = (sources: Source[]): Spot | undefined =>
  findSpot(sources, (source) =>
    source.script.isRead
      ? (exitsWithTwo(source)[0] ?? source.script.nodes.find(returnsTwo))?.start
      : source.code.search(EXIT_TWO),
  );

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

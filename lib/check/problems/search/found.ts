import { hookKey } from "@/lib/claude/settings/hook-ref";
import type { Draft } from "../draft";
import type { Hook } from "../hook";
import { isDisarming } from "../order";
import { refuses, SAYS_BLOCKED } from "../rules/intent";
import { runDrafts } from "../run-rules/run";
import { startsIn, type Tried } from "./try-probes";

/** The faults of an answer. A crash or a missing file may only come of a payload that we made up. */
const OF_AN_ANSWER = /^(answer|json|rewrite)-|^(block-reason-on-stdout|exit-2-outranks|hand-built-json|unknown-answer)/;
const OF_AN_EXIT_CODE = /^(exit-1|only-exit-2|sys-exit)-/;

/** What the payloads that the search tried show, each with the payload as its demo. */
export function foundDrafts(hooks: Hook[], suspicions: (hook: Hook) => Draft[], tried: Tried[]): Draft[] {
  return tried.flatMap(({ scenario, text, trace }) => {
    const runs = new Map(startsIn(trace).map(({ hook, process }) => [hook && hookKey(hook), process]));
    const isSure = ({ rule, severity, hook }: Draft): boolean => {
      const process = runs.get(hook && hookKey(hook));
      if (!process || process.caveats.length > 0 || severity === "hint") return false;
      if (rule === "text-nobody-reads") return SAYS_BLOCKED.test(process.stderr + process.stdout);
      if (!OF_AN_EXIT_CODE.test(rule)) return isDisarming(rule) || OF_AN_ANSWER.test(rule);
      return refuses(process.stderr + process.stdout) || passesAnother(tried, hook);
    };
    return runDrafts(hooks, suspicions, trace, () => ({ scenario }))
      .filter(isSure)
      .map((draft) => ({ ...draft, foundWith: text?.trim() ?? "" }));
  });
}

/** A hook that is content with another payload was objecting to this one. */
function passesAnother(tried: Tried[], ref: Draft["hook"]): boolean {
  return tried
    .flatMap(({ trace }) => startsIn(trace))
    .some(({ hook, process }) => hook && ref && hookKey(hook) === hookKey(ref) && process?.exitCode === 0);
}

import { counted } from "@/lib/machine/counted";
import { totalsOf, type Summary } from "./summary";

export const figure = (number: number): string => number.toLocaleString("en");

/** As `counted`, with commas in the number. */
export const many = (number: number, noun: string): string => counted(number, noun).replace(/^\d+/, figure(number));

const BLOCKED_NOUNS: Record<string, string> = { PreToolUse: "call", UserPromptSubmit: "prompt", Stop: "stop" };

/** Says what was blocked once that is not only calls, since there may then be more blocks than calls. */
function whatWasBlocked({ verdicts }: Summary): string {
  const blocking = Object.entries(verdicts).filter(([, { blocked }]) => blocked);
  if (blocking.every(([event]) => event === "PreToolUse")) return "";
  const parts = blocking.map(([event, { blocked = 0 }]) => many(blocked, BLOCKED_NOUNS[event] ?? `${event} event`));
  return ` (${parts.join(", ")})`;
}

/** As in "4,120 calls in 38 sessions: 9 blocked, 14 asked, 2 hook failures." */
export function sentenceOf(summary: Summary): string {
  const { toolCalls, sessions, hooks } = summary;
  const { blocked = 0, halted = 0, asks = 0, rewritten = 0, failed = 0, gap = 0 } = totalsOf(summary);
  const parts = [
    blocked > 0 && `${figure(blocked)} blocked${whatWasBlocked(summary)}`,
    halted > 0 && `${figure(halted)} stopped Claude`,
    asks > 0 && `${figure(asks)} asked`,
    rewritten > 0 && `${figure(rewritten)} rewritten`,
    failed > 0 && many(failed, "hook failure"),
    gap > 0 && `${figure(gap)} met a gap`,
  ].filter(Boolean);
  const otherwise = Object.keys(hooks).length > 0 ? "nothing blocked" : "no hook started";
  const scope = many(toolCalls, "call") + (sessions > 0 ? ` in ${many(sessions, "session")}` : "");
  return `${scope}: ${parts.join(", ") || otherwise}.`;
}

/** What an event came to, strongest first. Saved tests store these names. */
export const VERDICT_KINDS = [
  /** `continue: false`: Claude stops altogether. */
  "halted",
  /** The action did not happen; on Stop, Claude has to carry on. */
  "blocked",
  /** Hookline stopped a hook at a limit of its own. No test can expect this. */
  "unknown",
  "asks",
  /** The tool's input, its output or the displayed text was replaced. */
  "rewritten",
  /** Approved: the permission prompt is skipped. */
  "allowed",
  /** A hook failed or timed out, so the action went ahead. */
  "failed",
  /** Nothing was stopped, and Claude was given context or feedback. */
  "informed",
  /** Nothing was stopped, and only the user was told something. */
  "warned",
  "no-objection",
  /** No hook ran. */
  "never-started",
] as const;

export type VerdictKind = (typeof VERDICT_KINDS)[number];

export const VERDICT_LABELS: Record<VerdictKind, string> = {
  halted: "Claude stops",
  blocked: "Blocked",
  unknown: "No verdict",
  asks: "Asks you",
  rewritten: "Rewritten",
  allowed: "Allowed",
  failed: "Hook failed",
  informed: "Claude is told",
  warned: "You are told",
  "no-objection": "No objection",
  "never-started": "Never started",
};

export const EXPECTABLE_KINDS = VERDICT_KINDS.filter((kind) => kind !== "unknown");

export function strongest(kinds: readonly VerdictKind[]): VerdictKind {
  return VERDICT_KINDS.find((kind) => kinds.includes(kind)) ?? "never-started";
}

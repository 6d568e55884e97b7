import type { Environment } from "@/lib/claude/environment";
import type { SessionScenario } from "@/lib/claude/scenario";

/** The flags that Claude Code is started with. Some belong to the environment, and the rest to one story. */
export type Start = Pick<Environment, "headless" | "bare"> &
  Pick<SessionScenario, "initOnly" | "setUp" | "resumes" | "worktree">;

/** Those that hold for every run, single events and tests included. */
export const STARTS: Start[] = [{}, { headless: true }, { headless: true, bare: true }, { bare: true }];

export const STORY_STARTS: Start[] = [
  ...STARTS,
  { headless: true, setUp: "init" },
  { headless: true, setUp: "maintenance" },
  { initOnly: true },
  { resumes: "resume" },
  { resumes: "fork" },
  { worktree: "feature" },
];

export function commandOf({ headless, bare, initOnly, setUp, resumes, worktree }: Start): string {
  const flags = [
    headless && "-p",
    bare && "--bare",
    initOnly && "--init-only",
    setUp && `--${setUp}`,
    resumes && "--resume",
    resumes === "fork" && "--fork-session",
    worktree !== undefined && "--worktree",
  ];
  return ["claude", ...flags.filter(Boolean)].join(" ");
}

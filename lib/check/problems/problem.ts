import type { HookRef } from "@/lib/claude/settings/hook-ref";
import type { Environment } from "@/lib/claude/environment";
import type { TextFile } from "@/lib/machine/setup";
import type { Scenario } from "@/lib/claude/scenario";

export interface Fix {
  title: string;
  /** The new state of each file that changes; null deletes it. */
  files: Record<string, TextFile | null>;
  /** Only the author can say whether it is right, so it is never applied along with the rest. */
  isChoice?: boolean;
}

export interface Problem {
  rule: string;
  severity: "error" | "warning" | "hint";
  /** A workspace path. */
  file: string;
  line: number;
  /** From 1, in UTF-16 units. */
  column?: number;
  /** The cause. Backticks mark code. */
  title: string;
  /** What will happen because of it. */
  consequence: string;
  hook?: HookRef;
  /** A run that shows it. */
  demo?: { scenario: Scenario; environment?: Partial<Environment> };
  /** It was found by a search, with this in the payload. Empty for the event's usual example. */
  foundWith?: string;
  fix?: Fix;
}

import type { HookRef } from "@/lib/claude/settings/hook-ref";
import type { Environment } from "@/lib/claude/environment";
import type { TextFile } from "@/lib/machine/setup";
import type { Scenario } from "@/lib/claude/scenario";

export interface Fix {
  title: string;
  /** The new state of each file that changes; null deletes it. */
  files: Record<string, TextFile | null>;
}

export interface Problem {
  rule: string;
  severity: "error" | "warning" | "hint";
  /** A workspace path. */
  file: string;
  line: number;
  /** The cause. Backticks mark code. */
  title: string;
  /** What will happen because of it. */
  consequence: string;
  hook?: HookRef;
  /** A run that shows it. */
  demo?: { scenario: Scenario; environment?: Partial<Environment> };
  fix?: Fix;
}

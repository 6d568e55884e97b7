import { quote, type Reason } from "@/lib/claude/protocol/reasons";
import type { Folders } from "./paths";
import type { ToolPattern } from "./rule";

export type Behavior = "allow" | "ask" | "deny";

export interface PermissionRule extends ToolPattern {
  behavior: Behavior;
  text: string;
  /** Absent for a rule that a hook added to the session. */
  file?: string;
  line?: number;
  /** What a leading `/` in its path stands for, where that is not the project. */
  slash?: string;
}

export interface Permissions extends Folders {
  mode: string;
  rules: PermissionRule[];
  /** Where Claude may work. */
  directories: string[];
  /** Skills that bring hooks or permissions of their own, so that using one needs approval. */
  guardedSkills: string[];
  /** Where a path leads once links are followed. */
  realPath(path: string): string;
}

export interface Ruling {
  behavior: Behavior;
  by: "rule" | "hook" | "mode";
  reason?: Reason;
  /** A model would decide this, so the ruling is a guess. */
  assumed?: boolean;
}

export function byRule(rule: PermissionRule, more = ""): Ruling {
  const { behavior, text, file, line } = rule;
  const sentence = `The ${behavior} rule ${quote(text)} covers this call.${more}`;
  return { behavior, by: "rule", reason: { code: "permission-rule", text: sentence, subject: text, file, line } };
}

export function byMode(behavior: Behavior, text: string, more: Partial<Reason> = {}): Ruling {
  return { behavior, by: "mode", reason: { code: "permission-mode", text, ...more } };
}

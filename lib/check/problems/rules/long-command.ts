import { LINE_WIDTH } from "@/lib/shell/lay-out";
import { canExtract, commandLineOf } from "@/lib/workspace/extract/command-line";
import { extractScript } from "@/lib/workspace/extract/extract";
import { atField, type HookCheck } from "../draft";

export const longCommand: HookCheck = (hook) => {
  const { workspace, launches } = hook;
  const { length } = commandLineOf(hook.handler);
  if (length <= 2 * LINE_WIDTH || launches.length > 0 || !canExtract(workspace, hook)) return [];
  return [
    {
      rule: "long-inline-command",
      severity: "hint",
      ...atField(hook, "command"),
      title: `The command is ${length} characters of JSON string`,
      consequence: "Nobody can review a change to it. As a script it has lines, and no second layer of quotes.",
      fix: { title: "Move it to a script", isChoice: true, apply: () => extractScript(workspace, hook).workspace },
    },
  ];
};

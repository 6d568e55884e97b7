import type { JsonObject } from "@/lib/claude/protocol/json";
import type { Fired } from "./fire";

/** What an event's hooks printed and said, as the attachments that a transcript keeps. */
export function hookAttachments({ step, heard }: Fired): JsonObject[] {
  const origin = { hookName: step.summary, toolUseID: step.payload.tool_use_id, hookEvent: step.event };
  const isHeardAsText = (text: string): boolean =>
    heard.some(({ said }) => said.kind === "text" && said.effect.claude && said.text.trim() === text.trim());
  const printed = step.hooks.flatMap(({ process, launch, timing }) => {
    if (process?.exitCode !== 0 || process.stdout === "" || timing?.background) return [];
    const { stdout, stderr, exitCode } = process;
    const content = isHeardAsText(stdout) ? stdout.trim() : "";
    if (step.event === "UserPromptSubmit" && !content) return [];
    return { type: "hook_success", ...origin, content, stdout, stderr, exitCode, command: launch?.argv.at(-1) };
  });
  const others = heard.flatMap(({ answer: { command }, said: { kind, text, effect } }): JsonObject[] => {
    if (kind === "failure") return [{ type: "hook_non_blocking_error", ...origin, stderr: text, command }];
    if (kind === "systemMessage") return [{ type: "hook_system_message", content: text, ...origin }];
    // A refusal is the call's own result.
    if (kind !== "block" || effect.outcome === "blocked") return [];
    return [{ type: "hook_blocking_error", ...origin, blockingError: { blockingError: text, command } }];
  });
  const content = heard.flatMap(({ said }) => (said.kind === "context" ? said.text : []));
  return [
    ...printed,
    ...others,
    ...(content.length > 0 ? [{ type: "hook_additional_context", content, ...origin }] : []),
  ];
}

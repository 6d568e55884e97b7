import type { Answer } from "@/lib/claude/protocol/answer";
import { EVENTS } from "@/lib/claude/protocol/events";
import { describeIssue } from "@/lib/claude/protocol/issues";
import { isJsonObject, jsonType, textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { matchedValue } from "@/lib/claude/protocol/matcher";
import { toolInputSchema } from "@/lib/claude/protocol/payload-schema";
import { mcpParts, toolSpec } from "@/lib/claude/protocol/tools";

/** Why this is not valid input for the tool. */
export function inputFault(tool: string, input: unknown): string | undefined {
  const issue = toolInputSchema(tool).safeParse(input).error?.issues[0];
  return issue && describeIssue(issue, input);
}

function fitsOutput(tool: string, output: unknown): boolean {
  if (mcpParts(tool)) return true;
  if (!isJsonObject(output)) return false;
  const required = toolSpec(tool)?.outputNeeds ?? {};
  return Object.entries(required).every(([name, type]) => jsonType(output[name]) === type);
}

function rejectInput(answer: Answer, tool: string, fault: string): void {
  const notice = `${answer.event} hook for ${tool} returned updatedInput that failed schema validation: ${fault}`;
  answer.say("block", notice.replaceAll("`", ""), { effect: { outcome: "blocked", claude: "{text}", user: "{line}" } });
  const text = `The new input is not valid for ${tool}, so the call fails: ${fault}. Include the unchanged fields too.`;
  answer.because("rewrite-rejected", text, { subject: "updatedInput" });
}

/** Some answers can be judged only beside the payload that they are for. */
export function checkAgainstPayload(answer: Answer, payload: JsonObject): Answer {
  const { unblockable } = EVENTS[answer.event];
  if (unblockable && answer.outcome === "blocked" && matchedValue(answer.event, payload) === unblockable) {
    answer.overrule(`A change to \`${unblockable}\` cannot be blocked.`);
  }
  const tool = textOf(payload.tool_name);
  const { updatedInput, updatedToolOutput, updatedMCPToolOutput } = answer.specific;
  const fault = updatedInput && inputFault(tool, updatedInput);
  if (fault) rejectInput(answer, tool, fault);
  if (updatedMCPToolOutput !== undefined && !mcpParts(tool)) {
    answer.withdraw("updatedMCPToolOutput", `it works only for MCP tools, and ${tool} is not one`);
  }
  if (updatedToolOutput !== undefined && !fitsOutput(tool, updatedToolOutput)) {
    answer.withdraw("updatedToolOutput", `it must have the same shape as ${tool}'s own \`tool_response\``);
    const notice = `PostToolUse hook returned updatedToolOutput that does not match ${tool}'s output shape; using original output.`;
    answer.say("failure", notice, { effect: EVENTS.PostToolUse.answers.failure });
  }
  return answer;
}

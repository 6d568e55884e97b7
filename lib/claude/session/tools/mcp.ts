import { own } from "@/lib/claude/protocol/json";
import type { Specific } from "@/lib/claude/protocol/output-schema";
import { fire, type Fired } from "../fire";
import { toUser, type Session } from "../state";
import type { ToolResult } from "./result";

type Response = Pick<Specific, "action" | "content">;

function hooksAnswer({ specific, blocked }: Fired): Response | undefined {
  if (specific.action) return { action: specific.action, content: specific.content };
  return blocked ? { action: "decline" } : undefined;
}

async function elicit(session: Session, mcp_server_name: string, message: string): Promise<Response> {
  const answered = hooksAnswer(await fire(session, "Elicitation", { mcp_server_name, message }));
  if (answered) return answered;
  const { answer, interruptAfterSeconds } = session.turn ?? {};
  const { headless } = session.environment;
  const action = interruptAfterSeconds || headless ? "cancel" : answer === "deny" ? "decline" : "accept";
  const response: Response = { action, content: action === "accept" ? {} : undefined };
  if (headless) session.act("outside", `${mcp_server_name} asks a question, which nobody can answer`);
  else session.act("reply", `${mcp_server_name} asks you a question, and you ${action}`, [toUser(message)]);
  const final = hooksAnswer(await fire(session, "ElicitationResult", { mcp_server_name, ...response })) ?? response;
  const sent = `Elicitation response for server "${mcp_server_name}": ${final.action}`;
  await fire(session, "Notification", { message: sent, notification_type: "elicitation_response" });
  return final;
}

/** After a question, `{action}` and `{content}` in the scripted text stand for the answer that the server got. */
export async function runMcpTool(session: Session, server: string, tool: string): Promise<ToolResult> {
  const reply = own(own(session.environment.mcpReplies, server) ?? {}, tool) ?? {};
  let text = reply.text ?? "ok";
  if (reply.elicit) {
    const { action = "", content = {} } = await elicit(session, server, reply.elicit);
    const words = { "{action}": action, "{content}": JSON.stringify(content) };
    text = (reply.text ?? "Answered: {action} {content}").replace(/\{\w+\}/g, (word) => own(words, word) ?? word);
  }
  return { text, response: [{ type: "text", text }], failed: reply.isError };
}

import type { Answer } from "@/lib/claude/protocol/answer";
import { EVENTS, isAtStartUp } from "@/lib/claude/protocol/events";
import { valueAt } from "@/lib/claude/protocol/issues";
import { isJsonObject, own, type JsonObject } from "@/lib/claude/protocol/json";
import { readAnswer } from "@/lib/claude/protocol/read-answer";
import { quote } from "@/lib/claude/protocol/reasons";
import { looksLikeAnswer, parseOrNothing } from "@/lib/claude/protocol/stdout";
import type { Handler } from "@/lib/claude/settings/schema";
import { failed, failsClosed, type Finished, type HookCall } from "./run";

type McpHandler = Extract<Handler, { type: "mcp_tool" }>;

function fill(value: unknown, payload: JsonObject): unknown {
  if (Array.isArray(value)) return value.map((item) => fill(item, payload));
  if (isJsonObject(value)) {
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, fill(member, payload)]));
  }
  if (typeof value !== "string") return value;
  return value.replace(/\$\{([\w.]+)\}/g, (_, path: string) => {
    const found = valueAt(payload, path.split(".")) ?? "";
    return typeof found === "string" ? found : JSON.stringify(found);
  });
}

function readReply(call: HookCall, { server, tool }: McpHandler): Answer {
  const { session, event, payload, hook } = call;
  const name = `${server}/${tool}`;
  const closed = failsClosed(hook);
  const refuse = (text: string, notice: string): Answer => failed(call, name, { code: "request-failed", text }, notice);
  const notConnected = `MCP server '${server}' not connected`;
  if (isAtStartUp(payload)) {
    return refuse("MCP servers are not connected yet when a session starts.", notConnected);
  }
  const reply = own(own(session.environment.mcpReplies, server) ?? {}, tool);
  if (!reply) return refuse(`No reply is scripted for ${quote(name)}, so it counts as not connected.`, notConnected);

  const { text = "", isError } = reply;
  // What the server said is kept from Claude when the hook fails closed.
  if (isError) return refuse("The tool answered with an error.", closed ? "" : text);
  const isAnswer = /^\s*(\{\s*\})?\s*$/.test(text) || looksLikeAnswer(parseOrNothing(text));
  const { blocks, echoesStdout, ignoresOnFailure } = EVENTS[event];
  if (closed && !isAnswer && blocks && !echoesStdout && !ignoresOnFailure) {
    return refuse('With `onFailure: "block"`, the tool must answer with a hook\'s JSON or with nothing.', "");
  }
  const answer = readAnswer(event, { exitCode: 0, stdout: text, stderr: "" }, { command: name, closed });
  answer.reasons.unshift({
    code: "scripted-reply",
    text: "Hookline calls no server. It uses the reply that you scripted.",
  });
  return answer;
}

export function runMcpTool(call: HookCall, handler: McpHandler): Finished {
  const { server, tool, input = {} } = handler;
  const request = { kind: "mcp_tool", server, tool, input: fill(input, call.payload) } as const;
  return { answer: readReply(call, handler), seconds: 0, request };
}

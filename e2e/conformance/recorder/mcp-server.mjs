// A stdio MCP server whose tools and replies come from the case: argv[2] is { tool: { text, isError?, elicit? } }.
import { createInterface } from "node:readline";

const tools = JSON.parse(process.argv[2]);
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const reply = (id, text, isError = false) => send({ id, result: { content: [{ type: "text", text }], isError } });
let waitingCall;

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params, result } = JSON.parse(line);
  if (method === "initialize") {
    send({
      id,
      result: {
        protocolVersion: params.protocolVersion,
        capabilities: { tools: {} },
        serverInfo: { name: "scripted", version: "1" },
      },
    });
  } else if (method === "tools/list") {
    send({
      id,
      result: {
        tools: Object.keys(tools).map((name) => ({ name, description: name, inputSchema: { type: "object" } })),
      },
    });
  } else if (method === "tools/call") {
    const { text, isError, elicit } = tools[params.name];
    if (!elicit) reply(id, text, isError);
    else {
      waitingCall = id;
      send({
        id: "ask",
        method: "elicitation/create",
        params: { message: elicit, requestedSchema: { type: "object", properties: { name: { type: "string" } } } },
      });
    }
  } else if (id === "ask") {
    reply(waitingCall, `MARK_ACTION_${result.action.toUpperCase()} ${result.content?.name ?? ""}`);
  } else if (method && id !== undefined) {
    send({ id, error: { code: -32601, message: "method not found" } });
  }
}

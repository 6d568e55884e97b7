// A scripted stand-in for the Messages API, plus the endpoint that a case's HTTP hooks call.
import { createServer } from "node:http";

export const API_PORT = 8787;
export const HOOK_PORT = 8080;
export const SUBAGENT_PROMPT = "SUBAGENT_TASK";

const readBody = async (request) => {
  const chunks = [];
  for await (const chunk of request) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
};

function stream(response, model, blocks) {
  const send = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  response.writeHead(200, { "content-type": "text/event-stream" });
  const id = `msg_${Math.random().toString(36).slice(2)}`;
  const usage = { input_tokens: 10, output_tokens: 5 };
  send("message_start", { message: { id, type: "message", role: "assistant", model, content: [], usage } });
  blocks.forEach((block, index) => {
    const isText = block.type === "text";
    send("content_block_start", { index, content_block: isText ? { ...block, text: "" } : { ...block, input: {} } });
    const delta = isText
      ? { type: "text_delta", text: block.text }
      : { type: "input_json_delta", partial_json: JSON.stringify(block.input) };
    send("content_block_delta", { index, delta });
    send("content_block_stop", { index });
  });
  const stop_reason = blocks.some((block) => block.type === "tool_use") ? "tool_use" : "end_turn";
  send("message_delta", { delta: { stop_reason }, usage });
  send("message_stop", {});
  response.end();
}

/** Serves `testCase`'s script. Set `state.turn` before each prompt; read the logs afterwards. */
export function startModel(testCase) {
  const state = { turn: null, queue: [], subagentQueue: [], requests: [], judged: [], posts: [], activeAt: Date.now() };
  let toolUses = 0;
  const text = (value) => [{ type: "text", text: value }];
  const calls = (step) =>
    [step].flat().map(({ tool, input }) => ({
      type: "tool_use",
      id: `toolu_${String(++toolUses).padStart(4, "0")}`,
      name: tool,
      input,
    }));

  function answer(body) {
    const conversation = JSON.stringify(body.messages);
    const tools = (body.tools ?? []).map((tool) => tool.name);
    const last = JSON.stringify(body.messages.findLast((message) => message.role === "user"));
    if (
      conversation.includes("JUDGE_PROMPT") &&
      (tools.includes("StructuredOutput") ||
        JSON.stringify(body.output_config ?? body.output_format ?? {}).includes('"ok"'))
    ) {
      if (last.includes("tool_result") && !last.includes("JUDGE_PROMPT")) return text("Done.");
      const verdicts = [testCase.judge ?? { ok: true }].flat();
      const verdict = verdicts[Math.min(state.judged.length, verdicts.length - 1)];
      state.judged.push(body);
      return tools.includes("StructuredOutput")
        ? calls({ tool: "StructuredOutput", input: verdict })
        : text(typeof verdict === "string" ? verdict : JSON.stringify(verdict));
    }
    if (/summary of the conversation/i.test(last)) {
      state.requests.push({ from: "compaction", body });
      return text("<summary>The user asked for a change and it was made.</summary>");
    }
    if (tools.length === 0) return text("{}");
    if (JSON.stringify(body.messages.find((message) => message.role === "user")).includes(SUBAGENT_PROMPT)) {
      state.requests.push({ from: "subagent", body });
      return state.subagentQueue.length ? calls(state.subagentQueue.shift()) : text("Subagent done.");
    }
    state.requests.push({ from: "main", body });
    if (state.turn?.apiError) return null;
    const step = state.queue.shift();
    if (!step) return text(state.turn?.reply ?? "Done.");
    state.subagentQueue = [...([step].flat().find((call) => call.calls)?.calls ?? [])];
    return calls(step);
  }

  createServer(async (request, response) => {
    const raw = await readBody(request);
    state.activeAt = Date.now();
    if (request.method !== "POST" || !/^\/v1\/messages(\?|$)/.test(request.url))
      return response.writeHead(404).end("{}");
    const body = JSON.parse(raw);
    const blocks = answer(body);
    if (blocks) return stream(response, body.model, blocks);
    response.writeHead(state.turn.apiError, { "content-type": "application/json", "x-should-retry": "false" });
    response.end(JSON.stringify({ type: "error", error: { type: "api_error", message: "scripted failure" } }));
  }).listen(API_PORT, "127.0.0.1");

  createServer(async (request, response) => {
    await readBody(request);
    const headers = Object.fromEntries(
      Object.entries(request.headers).filter(([name]) => /^(x-|authorization$)/.test(name)),
    );
    state.posts.push({ path: request.url, headers });
    const { status = 200, body = "", delaySeconds = 0 } = testCase.http?.[request.url] ?? {};
    setTimeout(() => response.writeHead(status).end(body), delaySeconds * 1000);
  }).listen(HOOK_PORT, "127.0.0.1");

  return state;
}

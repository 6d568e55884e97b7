/** Rows of a transcript, ten seconds apart unless they say when they were written. */
export function session(sessionId, rows, fields = {}) {
  return rows.flat().map((row, index) => ({
    sessionId,
    uuid: `${sessionId}-${index}`,
    timestamp: new Date(Date.UTC(2026, 0, 5, 9, 0, index * 10)).toISOString(),
    cwd: "/Users/ada/app",
    gitBranch: "main",
    ...fields,
    ...row,
  }));
}

export const user = (content, more = {}) => ({ type: "user", message: { role: "user", content }, ...more });
export const assistant = (block, more = {}) => ({ type: "assistant", message: { content: [block] }, ...more });
export const reply = (text) => assistant({ type: "text", text });

export const call = (id, name, input, result = {}, more = {}) => [
  assistant({ type: "tool_use", id, name, input }, more),
  user([{ type: "tool_result", tool_use_id: id, content: "", ...result }], more),
];

export const bash = (id, command, more) => call(id, "Bash", { command }, {}, more);

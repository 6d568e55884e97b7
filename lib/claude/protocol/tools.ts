import { examplesOf, field, optional, pathField, type Fields } from "./field";
import { own, textOf, type JsonObject } from "./json";

export interface ToolSpec {
  /** What Claude does with it, as in "runs a command". */
  does: string;
  /** The input field that says most about a call, and that a permission rule's brackets test. */
  subject?: string;
  fields: Fields;
  /** An example input. File paths in it are relative to the working folder. */
  input: JsonObject;
  /** The terminal folds its calls into a summary, which has room for one line of an error. */
  folded?: boolean;
  /** The fields, with their types, without which a replacement for its result is refused. */
  outputNeeds?: Record<string, string>;
  /** What the tool returns for this input when all goes well. */
  response(input: JsonObject): unknown;
}

function defineTool(tool: Omit<ToolSpec, "input">): ToolSpec {
  return { ...tool, input: examplesOf(tool.fields) };
}

const file_path = pathField("src/app.ts", "The file, as an absolute path.");

const shell = (does: string, example: string): ToolSpec =>
  defineTool({
    does,
    subject: "command",
    folded: true,
    fields: {
      command: field(example, "The command line."),
      description: optional("string", "What Claude says that it does."),
      timeout: optional("number", "Its time limit, in milliseconds."),
      run_in_background: optional("boolean", "Whether it runs in the background."),
    },
    outputNeeds: { stdout: "string", stderr: "string", interrupted: "boolean" },
    response: () => ({ stdout: "", stderr: "", interrupted: false, isImage: false, noOutputExpected: false }),
  });

export function readResponse({ file_path: filePath, offset, limit }: JsonObject, text: string): JsonObject {
  const all = text.split("\n");
  const startLine = typeof offset === "number" ? Math.max(offset, 1) : 1;
  const lines = all.slice(startLine - 1).slice(0, typeof limit === "number" ? limit : undefined);
  const file = { filePath, content: lines.join("\n"), numLines: lines.length, startLine, totalLines: all.length };
  return { type: "text", file };
}

const MCP_TOOL = defineTool({
  does: "calls an MCP tool",
  folded: true,
  fields: {},
  response: () => [{ type: "text", text: "ok" }],
});

const TABLE = {
  Bash: shell("runs a command", "rm -rf build"),
  Write: defineTool({
    does: "writes a file",
    subject: "file_path",
    fields: { file_path, content: field("export const answer = 42;\n", "The whole new text.") },
    outputNeeds: { type: "string", filePath: "string", content: "string", structuredPatch: "array" },
    response: ({ file_path: filePath, content }) => ({
      type: "create",
      filePath,
      content,
      structuredPatch: [],
      originalFile: null,
      userModified: false,
    }),
  }),
  Edit: defineTool({
    does: "edits a file",
    subject: "file_path",
    fields: {
      file_path,
      old_string: field("41", "The text to replace."),
      new_string: field("42", "The text to put in its place."),
      replace_all: optional("boolean", "Whether to replace every occurrence."),
    },
    outputNeeds: { filePath: "string", oldString: "string", newString: "string", structuredPatch: "array" },
    response: (input) => {
      const [before, after] = [textOf(input.old_string).split("\n"), textOf(input.new_string).split("\n")];
      const lines = [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)];
      return {
        filePath: input.file_path,
        oldString: input.old_string,
        newString: input.new_string,
        originalFile: `${textOf(input.old_string)}\n`,
        structuredPatch: [{ oldStart: 1, oldLines: before.length, newStart: 1, newLines: after.length, lines }],
        userModified: false,
        replaceAll: input.replace_all === true,
      };
    },
  }),
  Read: defineTool({
    does: "reads a file",
    folded: true,
    subject: "file_path",
    fields: {
      file_path,
      offset: optional("number", "The first line to read."),
      limit: optional("number", "How many lines to read."),
    },
    outputNeeds: { type: "string", file: "object" },
    response: (input) => readResponse(input, "export const answer = 42;\n"),
  }),
  Glob: defineTool({
    does: "looks for files",
    subject: "pattern",
    fields: { pattern: field("**/*.ts", "The glob."), path: optional("string", "The folder to look in.") },
    response: () => ({ filenames: [], durationMs: 5, numFiles: 0, truncated: false }),
  }),
  Grep: defineTool({
    does: "searches files",
    subject: "pattern",
    fields: {
      pattern: field("TODO", "The regular expression."),
      path: optional("string", "The file or folder to search."),
      glob: optional("string", "Limits the search to matching files."),
      output_mode: optional("string", "content, files_with_matches or count."),
    },
    response: () => ({ mode: "files_with_matches", filenames: [], numFiles: 0 }),
  }),
  NotebookEdit: defineTool({
    does: "edits a notebook",
    subject: "notebook_path",
    fields: {
      notebook_path: pathField("analysis.ipynb", "The notebook, as an absolute path."),
      new_source: field("print(42)", "The cell's new text."),
      cell_id: optional("string", "The cell to change."),
    },
    response: ({ notebook_path, new_source }) => ({ notebook_path, new_source, cell_type: "code" }),
  }),
  WebFetch: defineTool({
    does: "fetches a page",
    subject: "url",
    fields: {
      url: field("https://example.com/docs", "The address."),
      prompt: field("Summarize this page", "What to take from the page."),
    },
    response: ({ url }) => ({ bytes: 0, code: 200, codeText: "OK", result: "", durationMs: 50, url }),
  }),
  WebSearch: defineTool({
    does: "searches the web",
    subject: "query",
    fields: {
      query: field("typescript satisfies operator", "The search."),
      allowed_domains: optional("array", "Only these sites."),
      blocked_domains: optional("array", "Never these sites."),
    },
    response: ({ query }) => ({ query, results: [], durationSeconds: 1 }),
  }),
  Agent: defineTool({
    does: "starts a subagent",
    subject: "subagent_type",
    fields: {
      description: field("Review the change", "The task in a few words."),
      prompt: field("Review the last change for mistakes.", "The subagent's instructions."),
      subagent_type: { ...optional("string", "The kind of agent."), example: "general-purpose", mayBeLeftOut: true },
      model: optional("string", "The model that it uses."),
    },
    response: ({ prompt, subagent_type }) => ({
      status: "completed",
      prompt,
      agentId: "a10825bf9004d95bc",
      agentType: subagent_type,
      content: [{ type: "text", text: "Subagent done." }],
      totalDurationMs: 368,
      totalTokens: 15,
      totalToolUseCount: 0,
    }),
  }),
  Skill: defineTool({
    does: "uses a skill",
    subject: "skill",
    fields: { skill: field("deploy", "The skill's name."), args: optional("string", "Its arguments.") },
    response: ({ skill }) => ({ success: true, commandName: skill }),
  }),
  TaskCreate: defineTool({
    does: "creates a task",
    subject: "subject",
    fields: { subject: field("Add login", "Its title."), description: field("Add the login form", "Its details.") },
    response: ({ subject, description }) => ({ task: { id: "1", subject, description } }),
  }),
  TaskUpdate: defineTool({
    does: "updates a task",
    subject: "status",
    fields: {
      taskId: field("1", "The task."),
      status: { ...field("completed", "pending, in_progress, completed or deleted."), mayBeLeftOut: true },
    },
    response: ({ taskId, status }) => ({
      success: true,
      taskId,
      updatedFields: ["status"],
      statusChange: { from: "pending", to: status },
    }),
  }),
  PowerShell: shell("runs a PowerShell command", "Remove-Item -Recurse build"),
  mcp__memory__create_entities: { ...MCP_TOOL, input: { entities: [{ name: "Build", entityType: "note" }] } },
};

export type ToolName = keyof typeof TABLE;

/** The tools whose input is known. Any other name is valid in a payload too. */
export const TOOLS: Record<ToolName, ToolSpec> = TABLE;
export const TOOL_NAMES = Object.keys(TABLE) as readonly ToolName[];

/** The server and tool in a name such as `mcp__memory__create_entities`. */
export function mcpParts(name: string): { server: string; tool: string } | undefined {
  const [prefix, server, ...tool] = name.split("__");
  return prefix === "mcp" && server ? { server, tool: tool.join("__") } : undefined;
}

export function toolSpec(name: string): ToolSpec | undefined {
  return own(TOOLS, name) ?? (mcpParts(name) ? MCP_TOOL : undefined);
}

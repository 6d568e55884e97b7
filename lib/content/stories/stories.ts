import type { Environment } from "@/lib/claude/environment";
import { TASK_TOOLS } from "@/lib/claude/protocol/task-tools";
import type { SessionScenario, ToolCall, Turn } from "@/lib/claude/scenario";

export interface Story {
  name: string;
  scenario: SessionScenario;
  /** The MCP servers that the story calls. */
  mcpReplies?: Environment["mcpReplies"];
}

const callsTaskTool = (calls: Turn["calls"] = []): boolean =>
  calls.flat().some((call) => TASK_TOOLS.includes(call.tool) || callsTaskTool(call.calls));

/** A story starts Claude Code with the Task tools for as long as it calls one. */
export function withItsTools({ taskTools: _, ...story }: SessionScenario): SessionScenario {
  return story.turns.some(({ calls }) => callsTaskTool(calls)) ? { ...story, taskTools: true } : story;
}

const session = (...turns: Turn[]): SessionScenario => withItsTools({ kind: "session", turns });
const bash = (command: string): ToolCall => ({ tool: "Bash", input: { command } });
const read = (file_path: string): ToolCall => ({ tool: "Read", input: { file_path } });
const write = (file_path: string, content: string): ToolCall => ({ tool: "Write", input: { file_path, content } });

const WRITE_APP = write("src/app.ts", "export const answer=41\n");

/** Each story makes the files that it needs, so it plays in any workspace. */
export const STORIES: readonly Story[] = [
  { name: "Run a risky command", scenario: session({ prompt: "Clean up the build", calls: [bash("rm -rf build")] }) },
  {
    name: "Write and edit a file",
    scenario: session({
      prompt: "Add the answer",
      calls: [
        WRITE_APP,
        read("src/app.ts"),
        { tool: "Edit", input: { file_path: "src/app.ts", old_string: "41", new_string: "42" } },
      ],
    }),
  },
  {
    name: "Edit, clean up, then ask",
    scenario: session(
      { prompt: "Add the answer", calls: [WRITE_APP, write("src/app.test.ts", 'import "./app";\n')] },
      { prompt: "Clean up the build", calls: [bash("ls"), bash("rm -rf build")] },
      { prompt: "What did you change?", reply: "I added the answer, with a test." },
    ),
  },
  { name: "Just answer, then stop", scenario: session({ prompt: "What does this project do?" }) },
  {
    name: "Change folder, then carry on",
    scenario: session({
      prompt: "Tidy the web folder",
      calls: [bash("mkdir -p web"), bash("cd web"), bash("rm -rf dist")],
    }),
  },
  {
    name: "Refuse a permission prompt",
    scenario: session({ prompt: "Start a changelog", calls: [bash("touch CHANGELOG.md")], answer: "deny" }),
  },
  { name: "A tool call fails", scenario: session({ prompt: "Read the notes", calls: [read("missing-notes.txt")] }) },
  { name: "Two calls in parallel", scenario: session({ prompt: "Look around", calls: [[bash("ls"), bash("pwd")]] }) },
  {
    name: "Delegate to a subagent",
    scenario: session({
      prompt: "Have a subagent clean up",
      calls: [
        {
          tool: "Agent",
          input: { description: "Clean up", prompt: "Remove the build folder", subagent_type: "general-purpose" },
          calls: [bash("rm -rf build")],
        },
      ],
    }),
  },
  {
    name: "Create and complete a task",
    scenario: session({
      prompt: "Add the answer, as a task",
      calls: [
        { tool: "TaskCreate", input: { subject: "Add the answer", description: "Export it from src/app.ts" } },
        WRITE_APP,
        { tool: "TaskUpdate", input: { taskId: "1", status: "completed" } },
      ],
    }),
  },
  {
    name: "Call an MCP tool",
    scenario: session({
      prompt: "Remember this",
      calls: [{ tool: "mcp__memory__create_entities", input: { name: "Hookline" } }],
    }),
    mcpReplies: { memory: { create_entities: { text: "Created." } } },
  },
  {
    name: "Compact, then clear",
    scenario: session(
      { prompt: "Explain the project" },
      { prompt: "/compact" },
      { prompt: "Go on" },
      { prompt: "/clear" },
      { prompt: "Start afresh" },
    ),
  },
  { name: "Switch the model", scenario: session({ prompt: "/model opus" }, { prompt: "Review the design" }) },
  {
    name: "Files change outside",
    scenario: session({
      editOutside: { ".envrc": "export STAGE=test\n", ".claude/settings.local.json": "{}\n" },
      prompt: "Carry on",
    }),
  },
  { name: "The API fails", scenario: session({ prompt: "Fix the bug", apiError: 500 }) },
];

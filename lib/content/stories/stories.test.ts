import { expect, test } from "vitest";
import { exampleWorkspace } from "@/lib/content/learn/example";
import { run } from "@/lib/claude/session/testing/play";
import { STORIES } from "./stories";

const SHOWS = {
  "Run a risky command": ["PreToolUse", "PermissionRequest"],
  "Write and edit a file": ["PostToolUse"],
  "Edit, clean up, then ask": ["PostToolUse", "Stop"],
  "Just answer, then stop": ["Stop"],
  "Change folder, then carry on": ["CwdChanged"],
  "Refuse a permission prompt": ["Interrupt"],
  "A tool call fails": ["PostToolUseFailure"],
  "Two calls in parallel": ["PostToolBatch"],
  "Delegate to a subagent": ["SubagentStart", "SubagentStop"],
  "Create and complete a task": ["TaskCreated", "TaskCompleted"],
  "Call an MCP tool": ["PostToolUse"],
  "Compact, then clear": ["PreCompact", "PostCompact"],
  "Switch the model": ["PreModelSwitch", "PostModelSwitch"],
  "Files change outside": ["ConfigChange"],
  "The API fails": ["StopFailure"],
};

test.each(STORIES)(
  "$name plays in an empty workspace and fires its events",
  async ({ name, scenario, mcpReplies = {} }) => {
    const trace = await run(exampleWorkspace(name, { files: {}, scenario, environment: { mcpReplies } }), scenario);
    const fired = trace.steps.map((step) => step.event);
    expect(fired).toEqual(expect.arrayContaining(SHOWS[name]));
    expect(fired.includes("PostToolUseFailure")).toBe(name === "A tool call fails");
    expect(trace.caveats).toEqual([]);
  },
);

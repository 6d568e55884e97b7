import { useState, type ReactNode } from "react";
import { Input, Select } from "./fields";
import { TOOL_NAMES } from "@/lib/claude/protocol/payloads";

const SAMPLE_MCP_TOOL = "mcp__memory__create_entities";

export const isBuiltInTool = (tool: string): boolean =>
  !tool.startsWith("mcp__") && TOOL_NAMES.some((name) => name === tool);

interface ToolChoice {
  tool: string;
  /** Tools not to offer, unless one of them is the value. */
  without?: readonly string[];
  onChoose: (tool: string) => void;
  onRename: (tool: string) => void;
}

/** A list of the built-in tools and, for any other, a box for its name. "MCP or other" starts from a sample name. */
export function useToolControls({ tool, without = [], onChoose, onRename }: ToolChoice): {
  select: ReactNode;
  nameBox: ReactNode;
} {
  // A name may pass through a built-in one as it is typed, as ReadMcpResourceTool does.
  const [typed, setTyped] = useState<string>();
  const isOther = typed === tool || !isBuiltInTool(tool);
  const offered = TOOL_NAMES.filter((name) => isBuiltInTool(name) && (name === tool || !without.includes(name)));

  function choose(next: string): void {
    setTyped(undefined);
    onChoose(next);
  }

  function rename(next: string): void {
    setTyped(next);
    onRename(next);
  }

  const select = (
    <Select aria-label="Tool" value={isOther ? SAMPLE_MCP_TOOL : tool} onChange={({ target }) => choose(target.value)}>
      {offered.map((name) => (
        <option key={name}>{name}</option>
      ))}
      <option value={SAMPLE_MCP_TOOL}>MCP or other</option>
    </Select>
  );
  const nameBox = isOther && (
    <Input
      mono
      aria-label="Tool name"
      className="w-full"
      value={tool}
      onChange={({ target }) => rename(target.value)}
    />
  );
  return { select, nameBox };
}

import type { ReactNode } from "react";
import { Select } from "./fields";
import { TOOL_NAMES } from "@/lib/claude/protocol/payloads";

const SAMPLE_MCP_TOOL = "mcp__memory__create_entities";

export const isBuiltInTool = (tool: string): boolean =>
  !tool.startsWith("mcp__") && TOOL_NAMES.some((name) => name === tool);

interface ToolSelectProps {
  value: string;
  /** Tools not to offer, unless one of them is the value. */
  without?: readonly string[];
  onChange: (tool: string) => void;
}

/** Choosing "MCP or other" starts from a sample name, for the caller to offer for editing. */
export function ToolSelect({ value, without = [], onChange }: ToolSelectProps): ReactNode {
  const offered = TOOL_NAMES.filter((name) => isBuiltInTool(name) && (name === value || !without.includes(name)));
  return (
    <Select
      aria-label="Tool"
      value={isBuiltInTool(value) ? value : SAMPLE_MCP_TOOL}
      onChange={({ target }) => onChange(target.value)}
    >
      {offered.map((name) => (
        <option key={name}>{name}</option>
      ))}
      <option value={SAMPLE_MCP_TOOL}>MCP or other</option>
    </Select>
  );
}

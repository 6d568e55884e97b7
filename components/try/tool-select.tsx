import type { ReactNode } from "react";
import { Select } from "@/components/ui/fields";
import { TOOL_NAMES } from "@/lib/protocol/payloads";

const SAMPLE_MCP_TOOL = "mcp__memory__create_entities";

export const isBuiltInTool = (tool: string): boolean =>
  !tool.startsWith("mcp__") && TOOL_NAMES.some((name) => name === tool);

/** Choosing "MCP or other" starts from a sample name, for the caller to offer for editing. */
export function ToolSelect({ value, onChange }: { value: string; onChange: (tool: string) => void }): ReactNode {
  return (
    <Select
      aria-label="Tool"
      value={isBuiltInTool(value) ? value : SAMPLE_MCP_TOOL}
      onChange={({ target }) => onChange(target.value)}
    >
      {TOOL_NAMES.filter(isBuiltInTool).map((name) => (
        <option key={name}>{name}</option>
      ))}
      <option value={SAMPLE_MCP_TOOL}>MCP or other</option>
    </Select>
  );
}

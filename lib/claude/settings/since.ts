// The release that introduced each part of schema.ts. docs/versions.md gives the sources.
import type { HandlerType } from "@/lib/claude/protocol/events";
import { FIRST_RELEASE } from "@/lib/claude/protocol/table/since";
import type { Layer } from "./sources";

export const TYPE_SINCE: Record<HandlerType, string> = {
  command: FIRST_RELEASE,
  prompt: "2.0.30",
  agent: "2.1.0",
  http: "2.1.63",
  mcp_tool: "2.1.118",
};

/** The fields that came later than their handler's type, with what an older release does as it ignores them. */
export const FIELD_SINCE: Record<string, { since: string; without: string }> = {
  timeout: { since: "1.0.41", without: "the default limit applies" },
  model: { since: "2.0.41", without: "the default model answers" },
  once: { since: "2.1.0", without: "the hook runs every time" },
  async: { since: "2.1.23", without: "Claude waits for the hook, and it can block" },
  asyncRewake: { since: "2.1.69", without: "Claude waits for the hook, and it can block" },
  shell: { since: "2.1.84", without: "the command goes to the default shell" },
  if: { since: "2.1.85", without: "the hook runs for every call that its matcher lets through" },
  args: { since: "2.1.139", without: "`command` runs in a shell, with no arguments" },
  continueOnBlock: { since: "2.1.139", without: "a refusal ends Claude's turn" },
  onFailure: { since: "2.1.295", without: "a hook that crashes or times out blocks nothing" },
};

export const LAYER_SINCE: Partial<Record<Layer, string>> = { plugin: "2.0.12", skill: "2.1.0", agent: "2.1.0" };

/** Before this release, an unknown event cost the whole settings file. */
export const SKIPS_UNKNOWN_EVENTS_SINCE = "2.1.101";

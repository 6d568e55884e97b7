import type { JsonObject } from "@/lib/claude/protocol/json";
import { completePayload, type PayloadContext } from "@/lib/claude/protocol/payloads";
import type { Setup } from "@/lib/claude/setup";
import { headlessPayload } from "./headless/missing";
import { loadConfiguration, type Configuration } from "./parts";
import { startingMode } from "./starting-mode";

/** A payload as hooks get it under these settings. */
export function sentPayload(
  { mainAgent, setup }: Configuration,
  payload: JsonObject,
  context: PayloadContext,
): JsonObject {
  const named = mainAgent && !payload.agent_type ? { ...payload, agent_type: mainAgent.name } : payload;
  const completed = completePayload(named, context);
  return setup.environment.headless ? headlessPayload(completed) : completed;
}

export type Complete = (payload: JsonObject) => JsonObject;

/** Completes payloads as a session that has just started would. */
export function completerFor(setup: Setup): Complete {
  const config = loadConfiguration(setup);
  const context = { ...setup.environment, permissionMode: startingMode(config) };
  return (payload) => sentPayload(config, payload, context);
}

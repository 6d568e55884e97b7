// A process that plays events for the `replay` part. Its first message is the setup.
import { localLane } from "@/lib/check/replay/local-lane";
import type { Lane } from "@/lib/check/replay/replay";
import type { Setup } from "@/lib/claude/setup";
import { nodeHost } from "@/lib/machine/node-host";

process.once("message", (setup: Setup) => {
  const lane = localLane(setup, nodeHost);
  process.on("message", async (request: Parameters<Lane["play"]>) => process.send?.(await lane.play(...request)));
  process.send?.("ready");
});

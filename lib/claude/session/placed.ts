import { isJsonObject, textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { mcpParts } from "@/lib/claude/protocol/tools";
import type { Scenario } from "@/lib/claude/scenario";
import { toNative } from "@/lib/machine/drives";
import { hasDrives, HOME, homeOf } from "@/lib/machine/paths";
import { platformOf } from "@/lib/machine/platform/platforms";
import type { PlatformChoice } from "@/lib/machine/setup";

const WRITTEN_HOME = new RegExp(`(?<![\\w.-])${HOME}(?![\\w.-])`, "g");
/** The fields that name a tool, in a payload and in a story. */
const TOOL_FIELDS = ["tool_name", "tool"];
/** The fields that hold a path, at any depth of a payload. */
const PATH_FIELD = /^(\w+_)?(cwd|path|directory)$|^filePath$/;

/** The scenario as it happens on the chosen machine, whose home folder and shell tool may be others. */
export function placedScenario<Kind extends Scenario>(scenario: Kind, choice: PlatformChoice): Kind {
  const home = homeOf(choice);
  if (home === HOME) return scenario;
  const { forClaude } = platformOf(choice).shells;
  return JSON.parse(JSON.stringify(scenario), (key, value: unknown) => {
    if (value === "Bash" && TOOL_FIELDS.includes(key)) return forClaude;
    return typeof value === "string" ? value.replace(WRITTEN_HOME, home) : value;
  });
}

function withNativePaths(value: unknown, key = ""): unknown {
  if (typeof value === "string") return value.startsWith("/") && PATH_FIELD.test(key) ? toNative(value) : value;
  if (Array.isArray(value)) return value.map((each) => withNativePaths(each));
  if (!isJsonObject(value)) return value;
  // What goes to an MCP server, or comes from one, is passed on as it is.
  const isKept = (name: string): boolean => name.startsWith("tool_") && mcpParts(textOf(value.tool_name)) !== undefined;
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, isKept(name) ? each : withNativePaths(each, name)]),
  );
}

/** A payload as hooks get it. The engine names files as the disk does, and Claude Code on Windows by their drive. */
export function asSent(payload: JsonObject, choice: PlatformChoice): JsonObject {
  return hasDrives(choice) ? (withNativePaths(payload) as JsonObject) : payload;
}

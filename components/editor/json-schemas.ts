import * as z from "zod/mini";
import type { EventName } from "@/lib/claude/protocol/events";
import { payloadSchema } from "@/lib/claude/protocol/payload-schema";
import { settingsSchema } from "@/lib/claude/settings/schema";
import type { Monaco } from "./load-monaco";

export type SchemaName = { kind: "settings" } | { kind: "payload"; event: EventName; tool?: string };

const inUse = new Map<string, SchemaName>();

function jsonSchemaOf(name: SchemaName): object {
  const schema = name.kind === "settings" ? settingsSchema : payloadSchema(name.event, name.tool);
  return z.toJSONSchema(schema, { target: "draft-7", io: "input", unrepresentable: "any" });
}

/** Gives one JSON model completion, hovers and validation. */
export function attachSchema(monaco: Monaco, modelUri: string, name: SchemaName): void {
  // Setting the options restarts Monaco's JSON worker.
  if (JSON.stringify(inUse.get(modelUri)) === JSON.stringify(name)) return;
  inUse.set(modelUri, name);
  monaco.json.jsonDefaults.setDiagnosticsOptions({
    validate: true,
    comments: "error",
    trailingCommas: "error",
    enableSchemaRequest: false,
    schemas: Array.from(inUse, ([uri, each], index) => ({
      uri: `hookline://schema/${index}`,
      fileMatch: [uri],
      schema: jsonSchemaOf(each),
    })),
  });
}

/** Monaco learns of it with the next schema, which spares its worker a restart. */
export function detachSchema(modelUri: string): void {
  inUse.delete(modelUri);
}

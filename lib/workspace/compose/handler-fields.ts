import * as z from "zod/mini";
import { own, textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { handlerSchema } from "@/lib/claude/settings/schema";

export type Control = "text" | "code" | "prose" | "number" | "switch" | "lines" | "json" | readonly string[];

/** One field of a handler, as the form shows it. */
export interface HandlerField {
  key: string;
  label: string;
  control: Control;
  hint?: string;
  required: boolean;
}

const LOOKS: Record<string, [label: string, control: Control]> = {
  command: ["Command", "code"],
  args: ["Arguments, one a line", "lines"],
  shell: ["Shell", ["bash", "powershell"]],
  async: ["Run in the background", "switch"],
  asyncRewake: ["Wake Claude from the background", "switch"],
  onFailure: ["If it fails", ["continue", "block"]],
  if: ["Only for calls like", "text"],
  timeout: ["Timeout", "number"],
  statusMessage: ["Status message", "text"],
  once: ["Only once", "switch"],
  prompt: ["Question", "prose"],
  model: ["Model", "text"],
  continueOnBlock: ["Carry on after a refusal", "switch"],
  url: ["URL", "text"],
  headers: ["Headers, as JSON", "json"],
  allowedEnvVars: ["Variables for headers, one a line", "lines"],
  server: ["Server", "text"],
  tool: ["Tool", "text"],
  input: ["Input, as JSON", "json"],
};

export function isKnownField(key: string): boolean {
  return key === "type" || Object.hasOwn(LOOKS, key);
}

/** A command in the home folder cannot be given `args`: only a shell finds that folder. */
export function fitsHandler({ key }: HandlerField, { command, args }: JsonObject): boolean {
  return key !== "args" || args !== undefined || !/^"?(~|\$\{?HOME\b)/.test(textOf(command));
}

/** Every field that the settings schema gives a type of handler. None for a type that it does not know. */
export function handlerFields(type: unknown): HandlerField[] {
  const option = handlerSchema.def.options.find(({ shape }) => shape.type.safeParse(type).success);
  return Object.entries<z.ZodMiniType>(option?.shape ?? {})
    .filter(([key]) => key !== "type")
    .map(([key, schema]) => {
      const [label, control] = own(LOOKS, key) ?? [key, "text"];
      return {
        key,
        label,
        control,
        hint: z.globalRegistry.get(schema)?.description,
        required: schema.def.type !== "optional",
      };
    });
}

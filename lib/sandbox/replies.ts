import * as z from "zod/mini";

const runtime = z.enum(["python", "node"]);

/** A script can reach the worker's globals, so nothing that the worker says is taken on trust. */
export const replySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready") }),
  z.object({ type: z.literal("asset"), name: z.string() }),
  z.object({ type: z.literal("loading"), runtime }),
  z.object({ type: z.literal("loaded"), runtime }),
  /** The command line that has just started, or null once it has ended. */
  z.object({ type: z.literal("running"), command: z.nullable(z.string()) }),
  /** `spoiled`: a script changed the worker in a way that could not be undone. */
  z.object({ type: z.literal("done"), value: z.unknown(), spoiled: z.boolean() }),
  z.object({ type: z.literal("crashed"), message: z.string() }),
]);

import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import * as z from "zod/mini";
import { LOOPBACK, sendFile } from "@/bin/serve.mjs";
import type { TranscriptFile } from "@/lib/check/replay/read/rows";
import { InputError, messageOf } from "@/lib/claude/input-error";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { fileSchema } from "@/lib/machine/setup";
import { LOCAL_API, type LocalTranscript, type LocalWrite } from "@/lib/workspace/repository/local";
import { ownTranscripts } from "../project/transcripts";
import { StaleError } from "../project/write";
import { checkAddresses, Gate, Refusal } from "./gate";
import { ServedProject } from "./served-project";

const HEADERS = {
  "x-frame-options": "DENY",
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
};

const writesSchema = z
  .array(z.object({ file: z.string(), before: z.optional(fileSchema), after: z.optional(fileSchema) }))
  .check(z.maxLength(2 * INPUT_LIMITS.files));

async function readWrites(request: IncomingMessage): Promise<LocalWrite[]> {
  const length = Number(request.headers["content-length"] ?? Infinity);
  if (length > INPUT_LIMITS.workspaceFileBytes) throw new Refusal(413, "That is more than a workspace can hold.");
  const { data } = writesSchema.safeParse(await json(request).catch(() => undefined));
  if (!data) throw new Refusal(400, "That is not a list of changes.");
  return data;
}

function statusOf(error: unknown): number {
  if (error instanceof Refusal) return error.status;
  if (error instanceof StaleError) return 409;
  return error instanceof InputError ? 422 : 500;
}

function send(response: ServerResponse, status: number, value: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
}

export interface OpenServer {
  server: Server;
  /** With a new one-time token. */
  newLink(): string;
}

/** Serves the site and one project, on loopback. Nothing that it is asked for starts a program or runs a script. */
export async function serveProject(root: string, site: string, port: number): Promise<OpenServer> {
  const gate = new Gate();
  const project = new ServedProject(root);
  await project.current();
  let transcripts: TranscriptFile[] = [];

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    checkAddresses(request);
    const { pathname, searchParams } = new URL(request.url ?? "/", `http://${LOOPBACK}`);
    if (!pathname.startsWith(LOCAL_API)) return sendFile(site, request, response);
    response.setHeader("cache-control", "no-store");
    const route = `${request.method} ${pathname.slice(LOCAL_API.length)}`;
    if (route === "POST key") return send(response, 200, { key: gate.redeem(request) });
    gate.checkKey(request);

    switch (route) {
      case "GET project": {
        const now = await project.current();
        return send(response, 200, now.revision === searchParams.get("unless") ? null : now);
      }
      case "POST save":
        project.save(await readWrites(request));
        return send(response, 200, await project.current());
      case "GET transcripts":
        transcripts = await ownTranscripts(root);
        return send(
          response,
          200,
          transcripts.map(({ path, size }): LocalTranscript => ({ path, size })),
        );
      case "GET transcript": {
        const file = transcripts.find((_, index) => String(index) === searchParams.get("index"));
        if (file) return pipeline(file.open(), response);
      }
    }
    throw new Refusal(404, "There is no such thing here.");
  }

  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    answer(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else send(response, statusOf(error), { error: messageOf(error) });
    });
  });
  await once(server.listen(port, LOOPBACK), "listening");
  const address = server.address() as { port: number };
  return { server, newLink: () => `http://${LOOPBACK}:${address.port}/?local#token=${gate.newToken()}` };
}

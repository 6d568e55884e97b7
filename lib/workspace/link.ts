import { checkVersion, FORMAT_VERSION, readDocument, writeDocument } from "./document";
import type { Workspace } from "./format";
import { InputError } from "./input-error";
import { INPUT_LIMITS, SIZE_LIMIT_LABEL } from "./limits";

const INTENTS = ["open", "add"] as const;
export type LinkIntent = (typeof INTENTS)[number];

export interface Link {
  intent: LinkIntent;
  workspace: Workspace;
}

/** Deflate shrinks at most about a thousandfold, so one piece unpacks to a megabyte or less. */
const PIECE_BYTES = 1024;

const CUT_OFF =
  "It is cut off or damaged. Chat and mail programs shorten long links: ask for the whole link, or for the workspace as a file.";

/** The URL fragment, without its `#`. */
export async function encodeLink(workspace: Workspace, intent: LinkIntent = "open"): Promise<string> {
  const packed = new Blob([writeDocument(workspace)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v=${FORMAT_VERSION}&${intent}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function isLink(fragment: string): boolean {
  return /^#?v=/.test(fragment);
}

/** Throws an InputError whose message speaks of the link as "it". */
export async function decodeLink(fragment: string): Promise<Link> {
  if (!isLink(fragment)) throw new InputError("It is not a Hookline link.");
  if (fragment.length > INPUT_LIMITS.linkCharacters) {
    throw new InputError("It is longer than a link may be. Ask for the workspace as a file.");
  }
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  const version = Number(parameters.get("v"));
  if (!version) throw new InputError(CUT_OFF);
  checkVersion(version);
  const intent = INTENTS.find((name) => parameters.get(name));
  if (!intent) throw new InputError(CUT_OFF);
  const text = await unpack(parameters.get(intent) ?? "").catch((error: unknown) => {
    throw error instanceof InputError ? error : new InputError(CUT_OFF);
  });
  return { intent, workspace: readDocument(text) };
}

async function unpack(base64url: string): Promise<string> {
  // A link copied from a sentence often brings the full stop or bracket after it.
  const base64 = base64url
    .replace(/[.,;)>\]]{1,3}$/, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (controller) =>
      offset < bytes.length ? controller.enqueue(bytes.slice(offset, (offset += PIECE_BYTES))) : controller.close(),
  });
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > INPUT_LIMITS.bytes)
        throw new InputError(`It unpacks to more than ${SIZE_LIMIT_LABEL}, which is the limit.`);
      controller.enqueue(chunk);
    },
  });
  const chunks: Uint8Array[] = [];
  const collect = new WritableStream<Uint8Array>({ write: (chunk) => void chunks.push(chunk) });
  await pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit).pipeTo(collect);
  return new Blob(chunks as BlobPart[]).text();
}

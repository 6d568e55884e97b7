import { checkVersion, FORMAT_VERSION, readDocument, writeDocument } from "./document";
import type { Workspace } from "./format";
import { inflate } from "./inflate";
import { InputError } from "./input-error";
import { INPUT_LIMITS } from "./limits";

const INTENTS = ["open", "add"] as const;
export type LinkIntent = (typeof INTENTS)[number];

export interface Link {
  intent: LinkIntent;
  workspace: Workspace;
}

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
  return (await inflate(bytes, "deflate", INPUT_LIMITS.bytes)).text();
}

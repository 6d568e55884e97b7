import { withoutBaseline } from "./baseline";
import { checkVersion, FORMAT_VERSION, writeDocument } from "./document";
import type { Workspace } from "./format";
import { inflate } from "./inflate";
import { InputError } from "@/lib/claude/input-error";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";

const INTENTS = ["open", "add", "example", "share"] as const;
export type LinkIntent = (typeof INTENTS)[number];
/** Those that end in a saved workspace with no question asked. */
export type KeptIntent = Exclude<LinkIntent, "example" | "share">;

export interface Link {
  intent: LinkIntent;
  workspace: Workspace;
  /** The sender's words, for the summary. */
  note?: string;
}

export const MOST_CHARACTERS_IN_NOTE = 500;

const CUT_OFF =
  "It is cut off or damaged. Chat and mail programs shorten long links: ask for the whole link, or for the workspace as a file.";

/** Starts a link that leaves out the preamble. No zlib stream in base64url starts with it. */
const SHORT = "_";
/** Past this size the preamble saves next to nothing, and the browser's own packer does not block the page. */
const MOST_BYTES_IN_SHORT = 64_000;

async function toBase64url(packed: Blob | ReadableStream): Promise<string> {
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function pack(text: string): Promise<string> {
  const { foldHelpers, packAfterPreamble } = await import("./short-link");
  const document = new TextEncoder().encode(foldHelpers(text));
  if (document.length > MOST_BYTES_IN_SHORT)
    return toBase64url(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
  return SHORT + (await toBase64url(packAfterPreamble(document).tail));
}

/** The URL fragment, without its `#`. */
export async function encodeLink(workspace: Workspace, intent: LinkIntent = "open", note = ""): Promise<string> {
  // The note comes first, so that a link that is cut anywhere is seen to be cut.
  const head = new URLSearchParams({ v: String(FORMAT_VERSION), ...(note && { note }) });
  return `${head}&${intent}=${await pack(writeDocument(withoutBaseline(workspace)))}`;
}

export function isLink(fragment: string): boolean {
  return /^#?v=/.test(fragment);
}

/** Whether it opens without being saved. */
export const isPreviewLink = (fragment: string): boolean => /&(example|share)=/.test(fragment);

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
  const text = await unpack(parameters.get(intent) ?? "");
  const { readDocument } = await import("./read-document");
  const note = parameters.get("note")?.slice(0, MOST_CHARACTERS_IN_NOTE);
  return { intent, workspace: withoutBaseline(readDocument(text)), ...(note && { note }) };
}

async function unpack(packed: string): Promise<string> {
  if (!packed.startsWith(SHORT)) return (await inflateAfter(new Blob(), packed)).text();
  const { packAfterPreamble, PREAMBLE, unfoldHelpers } = await import("./short-link");
  const whole = await inflateAfter(packAfterPreamble(new Uint8Array()).head, packed.slice(SHORT.length));
  return unfoldHelpers(await whole.slice(PREAMBLE.length).text());
}

async function inflateAfter(head: Blob, base64url: string): Promise<Blob> {
  // A link copied from a sentence often brings the full stop or bracket after it.
  const base64 = base64url
    .replace(/[.,;)>\]]{1,3}$/, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  try {
    const tail = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return await inflate(new Uint8Array(await new Blob([head, tail]).arrayBuffer()), "deflate", INPUT_LIMITS.bytes);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(CUT_OFF);
  }
}

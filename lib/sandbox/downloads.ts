import type { RuntimeName } from "@/lib/machine/process";
import { publicPath } from "./public-path";
import { GENERATED, MANIFEST_FILE, SANDBOX_FILES, type Manifest } from "./bundles";
import { SandboxError } from "./error";

/** In bytes. Once `loaded` reaches `total`, the interpreter is starting. */
export interface RuntimeProgress {
  name: RuntimeName;
  loaded: number;
  total: number;
}

type ProgressListener = (progress: RuntimeProgress | null) => void;

const listeners = new Set<ProgressListener>();
/** Kept, so that a restart needs no network. */
const files = new Map<string, Promise<Uint8Array>>();
const received = new Map<string, number>();
let manifest: Manifest | undefined;
let loading: RuntimeName | null = null;

/** Calls `listener` while an interpreter loads, then once with null. Returns a function that stops the calls. */
export function onRuntimeProgress(listener: ProgressListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function progressOf(name: RuntimeName): RuntimeProgress {
  const progress = { name, loaded: 0, total: 0 };
  for (const [file, { runtime }] of SANDBOX_FILES) {
    if (runtime !== name) continue;
    progress.loaded += received.get(file) ?? 0;
    progress.total += manifest?.[file]?.size ?? 0;
  }
  return manifest ? { ...progress, loaded: Math.min(progress.loaded, progress.total) } : { name, loaded: 0, total: 1 };
}

function announce(): void {
  const progress = loading && progressOf(loading);
  for (const listener of listeners) listener(progress);
}

export function showLoading(runtime: RuntimeName | null): void {
  if (runtime === loading) return;
  loading = runtime;
  announce();
}

async function request(name: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(publicPath(`${GENERATED}/${name}`), { cache });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

async function fetchManifest(cache: RequestCache): Promise<void> {
  if (!manifest || cache === "reload") manifest = (await (await request(MANIFEST_FILE, cache)).json()) as Manifest;
}

/** Undefined for a damaged file. `fetch` can check a hash itself, but then it reports no progress. */
async function fetchIntact(name: string, cache: RequestCache): Promise<Uint8Array | undefined> {
  const [{ body }, { sha256, bytesToHex }] = await Promise.all([
    request(name, cache),
    import("./hash"),
    fetchManifest(cache),
  ]);
  const hash = sha256.create();
  received.set(name, 0);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      hash.update(chunk);
      received.set(name, (received.get(name) ?? 0) + chunk.length);
      if (loading) announce();
      controller.enqueue(chunk);
    },
  });
  const bytes = new Uint8Array(await new Response(body?.pipeThrough(counter)).arrayBuffer());
  return bytesToHex(hash.digest()) === manifest?.[name]?.sha256 ? bytes : undefined;
}

/** The second attempt replaces the browser's copy, and makes the service worker drop its own. */
async function fetchFile(name: string): Promise<Uint8Array> {
  const bytes = (await fetchIntact(name, "default").catch(() => undefined)) ?? (await fetchIntact(name, "reload"));
  if (bytes) return bytes;
  throw new SandboxError("download", `\`${name}\`, which is needed to run this, arrived damaged twice. Try again.`);
}

export async function download(name: string): Promise<Uint8Array> {
  if (!SANDBOX_FILES.has(name)) throw new SandboxError("crash", "The sandbox asked for a file that it may not have.");
  const file = files.get(name) ?? fetchFile(name);
  files.set(name, file);
  try {
    return await file;
  } catch (error) {
    files.delete(name);
    if (error instanceof SandboxError) throw error;
    throw new SandboxError(
      "download",
      `Could not download \`${name}\`, which is needed to run this. Check your connection, then try again.`,
    );
  }
}

import { blobFile, type BlobFile } from "@/lib/check/replay/find-transcripts";
import { LOCAL_API, type LocalProject, type LocalTranscript, type LocalWrite } from "@/lib/workspace/repository/local";
import { WebStorage } from "@/lib/workspace/web-storage";

const KEY = "hookline open key";
const GONE = "The `hookline open` command has stopped. Your changes are kept in this browser until you run it again.";

/** For this tab and this port alone. */
const storage = new WebStorage(() => sessionStorage);
let key = storage.get(KEY);

async function ask(route: string, body?: unknown, secret = key): Promise<Response> {
  const sending = body !== undefined && { method: "POST", body: JSON.stringify(body) };
  const headers = { authorization: `Bearer ${secret}` };
  const response = await fetch(LOCAL_API + route, { headers, ...sending }).catch(() => undefined);
  if (response?.ok) return response;
  const refusal: { error?: string } | undefined = await response?.json().catch(() => undefined);
  throw new Error(refusal?.error ?? GONE);
}

/** Trades the token in the address, if there is one, for this tab's key. */
export async function redeemToken(): Promise<void> {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  const answer: { key: string } = await (await ask("key", {}, token)).json();
  storage.set(KEY, (key = answer.key));
}

/** Null while it is still at that revision. */
export const fetchProject = async (unless = ""): Promise<LocalProject | null> =>
  (await ask(`project?unless=${unless}`)).json();

export const saveFiles = async (writes: LocalWrite[]): Promise<LocalProject> => (await ask("save", writes)).json();

export const listTranscripts = async (): Promise<LocalTranscript[]> => (await ask("transcripts")).json();

export async function fetchTranscripts(): Promise<BlobFile[]> {
  const files: BlobFile[] = [];
  for (const [index, { path }] of (await listTranscripts()).entries())
    files.push(blobFile(path, await (await ask(`transcript?index=${index}`)).blob()));
  return files;
}

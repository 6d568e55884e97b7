import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { hookIdentity } from "@/lib/settings/earlier-copy";
import type { Hook } from "@/lib/settings/text/hook-edits";
import type { Workspace } from "./format";

const MOST_REMEMBERED = 1000;

export const sha256Of = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const fingerprintOf = (hook: Hook): string => sha256Of(hookIdentity(hook)).slice(0, 8);

/** Notes that these hooks may stand in the user's real files, so that a later merge knows them after an edit. */
export function rememberHooks(workspace: Workspace, hooks: Hook[]): Workspace {
  const known = workspace.knownHooks ?? [];
  const all = [...new Set([...known, ...hooks.map(fingerprintOf)])];
  return all.length === known.length ? workspace : { ...workspace, knownHooks: all.slice(-MOST_REMEMBERED) };
}

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { hookIdentity } from "@/lib/claude/settings/earlier-copy";
import type { Hook } from "@/lib/claude/settings/text/hook-edits";
import type { Workspace } from "./format";

const MOST_REMEMBERED = 1000;
const MOST_RECORDS = 30;

export const sha256Of = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const fingerprintOfText = (text: string): string => sha256Of(text).slice(0, 8);

export const fingerprintOf = (hook: Hook): string => fingerprintOfText(hookIdentity(hook));

/** Notes that these hooks may stand in the user's real files, so that a later merge knows them after an edit. */
export function rememberHooks(workspace: Workspace, hooks: Hook[]): Workspace {
  const known = new Set(workspace.knownHooks);
  const latest = new Set(hooks.map(fingerprintOf));
  if ([...latest].every((fingerprint) => known.has(fingerprint))) return workspace;
  const earlier = [...known].filter((fingerprint) => !latest.has(fingerprint)).slice(-MOST_REMEMBERED);
  const names = Object.entries(workspace.formerNames ?? {}).map(([name, former]) => [
    name,
    [...new Set([...former, name])],
  ]);
  return {
    ...workspace,
    knownHooks: [...earlier, ...latest],
    ...(names.length > 0 && { formerNames: Object.fromEntries(names) }),
  };
}

/** The same for an exported `.claude/hookline.json`, which the next installer may then replace. */
export function rememberRecord(workspace: Workspace, text: string | undefined): Workspace {
  const { knownRecords = [] } = workspace;
  const fingerprint = text === undefined ? undefined : fingerprintOfText(text);
  if (fingerprint === undefined || knownRecords.includes(fingerprint)) return workspace;
  return { ...workspace, knownRecords: [...knownRecords, fingerprint].slice(-MOST_RECORDS) };
}

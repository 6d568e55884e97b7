import { responseTo, type HttpResponse } from "../../network";
import type { HttpReply } from "../../setup";
import type { HttpRequest } from "../../types";
import { Unreproduced } from "../options";
import type { Call } from "../utility";

export type TransferFailure = NonNullable<HttpReply["failure"]> | "timeout";
export type Transfer = { seconds: number } & ({ failure: TransferFailure } | { response: HttpResponse });

export const FORM_TYPE = "application/x-www-form-urlencoded";

/** Without a scheme, an address means http. Undefined when it is no URL at all. */
export function urlOf(address: string): URL | undefined {
  const full = /^[a-z][\w+.-]*:\/\//i.test(address) ? address : `http://${address}`;
  if (!URL.canParse(full) || /\s/.test(full)) return undefined;
  const url = new URL(full);
  if (!/^https?:$/.test(url.protocol)) throw new Unreproduced(`${url.protocol}// addresses`);
  return url;
}

/** A later line replaces an earlier one of the same name, and one without a value removes it. */
export function headersOf(lines: string[]): Record<string, string> {
  const headers = new Map<string, [string, string]>();
  for (const line of lines) {
    const [name = "", value = ""] = line.split(/:(.*)/s);
    if (value.trim()) headers.set(name.toLowerCase(), [name, value.trim()]);
    else headers.delete(name.toLowerCase());
  }
  return Object.fromEntries(headers.values());
}

/** Waits for the scripted reply, for `mostSeconds` at most. Zero means no limit. */
export async function transfer({ process }: Call, request: HttpRequest, mostSeconds: number): Promise<Transfer> {
  const reply = process.system.request(request);
  const { delaySeconds = 0, failure } = reply;
  const seconds = Math.min(delaySeconds, mostSeconds || Infinity);
  if (seconds > 0) await process.system.scheduler.sleep(seconds * 1000);
  if (seconds < delaySeconds) return { seconds, failure: "timeout" };
  return failure ? { seconds, failure } : { seconds, response: responseTo(request, reply) };
}

import type { RunLog } from "./run-log";
import { replyFor, type HttpReply, type MachineEnvironment } from "./setup";
import type { HttpRequest } from "./types";

const STATUS_TEXTS: Record<number, string> = {
  ...{ 200: "OK", 201: "Created", 202: "Accepted", 204: "No Content" },
  ...{ 301: "Moved Permanently", 302: "Found", 304: "Not Modified" },
  ...{ 400: "Bad Request", 401: "Unauthorized", 403: "Forbidden", 404: "Not Found", 405: "Method Not Allowed" },
  ...{ 408: "Request Timeout", 409: "Conflict", 422: "Unprocessable Entity", 429: "Too Many Requests" },
  ...{ 500: "Internal Server Error", 502: "Bad Gateway", 503: "Service Unavailable", 504: "Gateway Timeout" },
};

export interface HttpResponse {
  status: number;
  statusText: string;
  headers: Record<string, string>;
  body: string;
}

/** A request without a scripted reply fails as it would on a machine that is offline. */
export function answerRequest(
  environment: MachineEnvironment,
  log: RunLog,
  request: HttpRequest,
  place: RunLog["place"],
): HttpReply {
  log.request(request);
  const reply = replyFor(environment, request.url);
  if (reply) return reply;
  const { origin, pathname, hostname } = new URL(request.url);
  const url = origin + pathname;
  const message = `The playground has no network, so the request to ${url} failed here. Script its reply to see what happens when it gets through.`;
  log.caveat({ message, url, ...place });
  return { failure: /^(localhost|[\d.]+|\[.*\])$/.test(hostname) ? "refused" : "unresolved" };
}

export function responseTo({ method }: HttpRequest, { status = 200, body = "" }: HttpReply): HttpResponse {
  const headers = {
    "Content-Type": /^\s*[[{]/.test(body) ? "application/json" : "text/plain",
    "Content-Length": String(new TextEncoder().encode(body).length),
  };
  const isEmpty = method === "HEAD" || status === 204 || status === 304;
  return { status, statusText: STATUS_TEXTS[status] ?? "Unknown", headers, body: isEmpty ? "" : body };
}

/** The status line and the headers, as they are sent. */
export function headOf({ status, statusText, headers }: HttpResponse): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return `HTTP/1.1 ${status} ${statusText}\r\n${lines.join("")}\r\n`;
}

export const portOf = ({ port, protocol }: URL): string => port || (protocol === "https:" ? "443" : "80");

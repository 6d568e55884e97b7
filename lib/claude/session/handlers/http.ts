import { matchesWildcard } from "@/lib/claude/permissions/rule";
import { own } from "@/lib/claude/protocol/json";
import { readAnswer } from "@/lib/claude/protocol/read-answer";
import { quote, type Reason } from "@/lib/claude/protocol/reasons";
import { readStdout } from "@/lib/claude/protocol/stdout";
import type { Handler } from "@/lib/claude/settings/schema";
import { replyFor, type HttpReply } from "@/lib/machine/setup";
import { failed, failsClosed, timedOut, type Finished, type HookCall } from "./run";

type HttpHandler = Extract<Handler, { type: "http" }>;

function fillHeaders({ session }: HookCall, handler: HttpHandler, reasons: Reason[]): Record<string, string> {
  const policy = session.config.settings.httpHookAllowedEnvVars;
  const valueOf = (name: string): string => {
    const list = !handler.allowedEnvVars?.includes(name)
      ? "allowedEnvVars"
      : policy?.includes(name) === false && "httpHookAllowedEnvVars";
    const value = list ? undefined : own(session.variables, name);
    if (value !== undefined) return value;
    const text = `\`$${name}\` became empty in a header: it is not ${list ? `in \`${list}\`` : "set"}.`;
    reasons.push({ code: "header-variable-empty", text, subject: name });
    return "";
  };
  const fill = (value: string): string =>
    value.replace(/\$\{([A-Z_][A-Z\d_]*)\}|\$([A-Z_][A-Z\d_]*)/g, (_, braced, bare) => valueOf(braced ?? bare));
  const headers = Object.entries(handler.headers ?? {});
  return Object.fromEntries(
    headers.map(([name, value]) => [
      name,
      fill(value)
        .replace(/[\r\n]/g, "")
        .trim(),
    ]),
  );
}

function readReply(call: HookCall, url: string, reply: HttpReply): Finished {
  const { status = 200, body = "", delaySeconds = 0, failure } = reply;
  const refuse = (text: string, notice: string): Finished => ({
    answer: failed(call, url, { code: "request-failed", text }, notice),
    seconds: delaySeconds,
  });
  if (delaySeconds > call.timeout) return { answer: timedOut(call, url), seconds: call.timeout };
  if (failure === "refused") return refuse("The connection was refused.", "connect ECONNREFUSED");
  if (failure) return refuse("The server's name was not found.", "getaddrinfo ENOTFOUND");
  if (status < 200 || status > 299) {
    return refuse(`Status ${status} is a failure, and its body is not read.`, `HTTP ${status} from ${url}`);
  }
  const read = readStdout(call.event, body);
  if (read.kind === "text" && read.text.startsWith("{")) {
    return refuse("The body starts like JSON but is not valid JSON.", "HTTP hook must return valid JSON");
  }
  if (read.kind === "text" && read.text !== "") {
    const notice = `HTTP hook must return JSON, but got non-JSON response body: ${body.trim().slice(0, 200)}`;
    return refuse("The body must be empty or a JSON object. Plain text is a failure.", notice);
  }
  const printed = { exitCode: 0, stdout: body, stderr: "" };
  const answer = readAnswer(call.event, printed, { command: url, closed: failsClosed(call.hook) });
  return { answer, seconds: delaySeconds };
}

/** A host is the same in any case, and with a dot at its end. */
const withPlainHost = (url: string): string =>
  url.replace(/^\w+:\/\/[^/:]*/, (origin) => origin.toLowerCase().replace(/\.$/, ""));

export function runHttp(call: HookCall, handler: HttpHandler): Finished {
  const { settings, setup } = call.session.config;
  const { url } = handler;
  if (
    settings.allowedHttpHookUrls?.some((pattern) => matchesWildcard(withPlainHost(pattern), withPlainHost(url))) ===
    false
  ) {
    const text = `${quote(url)} is not in \`allowedHttpHookUrls\`, so no request is made.`;
    const notice = `HTTP hook blocked: ${url} does not match any pattern in allowedHttpHookUrls`;
    return { answer: failed(call, url, { code: "url-not-allowed", text }, notice), seconds: 0 };
  }
  const reasons: Reason[] = [];
  const headers = fillHeaders(call, handler, reasons);
  const reply = replyFor(setup.environment, url);
  const used = reply ? "the reply that you scripted" : "an empty 200 reply, since none is scripted";
  reasons.push({ code: "scripted-reply", text: `Hookline calls no server. It uses ${used}.` });

  const finished = readReply(call, url, reply ?? {});
  finished.answer.reasons.unshift(...reasons);
  return { ...finished, request: { kind: "http", url, headers, body: call.json } };
}

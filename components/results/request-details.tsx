import type { ReactNode } from "react";
import type { OutsideRequest } from "@/lib/claude/session/trace";
import type { HttpRequest } from "@/lib/machine/types";
import { LazyDisclosure } from "./details";
import { OutputText } from "./output-text";

function requestText(request: OutsideRequest): string {
  if (request.kind === "http") {
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}`);
    return [`${request.method ?? "POST"} ${request.url}`, ...headers, "", request.body].join("\n");
  }
  if (request.kind === "mcp_tool")
    return `${request.server}: ${request.tool}\n${JSON.stringify(request.input, null, 2)}`;
  return request.model ? `Model: ${request.model}\n\n${request.prompt}` : request.prompt;
}

/** What a script's `curl`, `wget`, `fetch` or `urllib` would have sent. */
export function ScriptRequest({ request }: { request: HttpRequest }): ReactNode {
  return (
    <LazyDisclosure summary={`Would send ${request.method} to ${URL.parse(request.url)?.host ?? "a server"}`}>
      {() => <OutputText text={requestText({ kind: "http", ...request })} />}
    </LazyDisclosure>
  );
}

export function RequestDetails({ request, action }: { request: OutsideRequest; action?: ReactNode }): ReactNode {
  const toModel = request.kind === "prompt" || request.kind === "agent";
  return (
    <div className="rounded-md bg-canvas px-2.5 py-2">
      <p className="flex flex-wrap items-center justify-between gap-1.5 text-xs text-muted">
        No {toModel ? "model" : "server"} was called: the reply is scripted.
        {action}
      </p>
      <LazyDisclosure summary={`The ${toModel ? "prompt" : "request"} that would be sent`}>
        {() => <OutputText text={requestText(request)} />}
      </LazyDisclosure>
    </div>
  );
}

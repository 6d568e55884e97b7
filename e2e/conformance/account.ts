import type { EventStep, Message, Step, Trace } from "@/lib/claude/session/trace";

/** What the recorder can see of a session. README.md in this folder describes each field. */
export interface Account {
  events: string[];
  modelRequests: number;
  permissionPrompts: number;
  settingsDialog: string | null;
  toClaude: string[];
  toSubagent: string[];
  toUser: string[];
  failureNotice: boolean;
  httpPosts: { path: string; headers: Record<string, string> }[];
  out: Record<string, string>;
  caveats: string[];
}

/** A hook on either would replace what Claude Code does, so the recorder does not listen to them. */
const UNSEEN = ["WorktreeCreate", "WorktreeRemove"];

/** The recorder listens through a hook of its own, which `--bare` or a managed hook's block keeps from starting. */
const isSeen = ({ event, reasons }: EventStep): boolean =>
  !UNSEEN.includes(event) && reasons.every(({ code }) => code !== "managed-hook-blocked" && code !== "bare");

/** The recorder's MCP server writes the answer that it got in capitals. */
const asRecorded = (text: string): string => text.replace(/MARK_ACTION_[a-z]+/g, (mark) => mark.toUpperCase());

/** The recorder knows a permission prompt by its words, and so leaves out the approval of a plan. */
const isPrompt = ({ kind, messages }: Step): boolean =>
  kind === "permission" && messages.some(({ text }) => text.includes("Do you want to"));

function httpPosts(events: EventStep[]): Account["httpPosts"] {
  return events.flatMap(({ hooks }) =>
    hooks.flatMap(({ request }) => {
      if (request?.kind !== "http") return [];
      const { pathname, search } = new URL(request.url);
      const headers = Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value] as const);
      const seen = headers.filter(([name]) => /^(x-|authorization$)/.test(name));
      return { path: pathname + search, headers: Object.fromEntries(seen) };
    }),
  );
}

export function accountOf({ steps, caveats }: Trace, out: Record<string, string>): Account {
  const events = steps.filter((step) => step.kind === "event");
  const delivered = steps.flatMap(({ messages }) => messages).filter(({ undelivered }) => !undelivered);
  const textsTo = (reader: Message["to"]): string[] =>
    delivered.filter(({ to }) => to === reader).map(({ text }) => asRecorded(text));
  return {
    events: events.filter(isSeen).map(({ event }) => event),
    modelRequests: steps.filter(({ kind, inSubagent }) => kind === "request" && !inSubagent).length,
    permissionPrompts: steps.filter(isPrompt).length,
    settingsDialog: steps.find(({ kind }) => kind === "settings")?.summary ?? null,
    toClaude: textsTo("claude"),
    toSubagent: textsTo("subagent"),
    toUser: textsTo("user"),
    failureNotice: textsTo("user").some((text) => text.includes("hook failed")),
    httpPosts: httpPosts(events),
    out,
    caveats: caveats.map(({ message }) => message),
  };
}

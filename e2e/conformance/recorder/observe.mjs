// Reads a raw recording: the facts to compare, and the real wording for people to read.
import { facts } from "../facts.mjs";

const strings = (value) =>
  typeof value === "string" ? [value] : value && typeof value === "object" ? Object.values(value).flatMap(strings) : [];
const sentTo = (raw, who) =>
  raw.requests
    .filter(({ from }) => from === who)
    .flatMap(({ messages }) => strings(messages.filter(({ role }) => role !== "assistant")));

export const observe = (raw) =>
  facts({
    events: raw.payloads.map((payload) => payload.hook_event_name),
    modelRequests: raw.requests.filter(({ from }) => from === "main").length,
    permissionPrompts: raw.dialogs.filter((kind) => kind === "permission").length,
    settingsDialog: raw.dialogs.find((kind) => kind.startsWith("Settings")) ?? null,
    toClaude: sentTo(raw, "main"),
    toSubagent: sentTo(raw, "subagent"),
    toUser: raw.screens,
    failureNotice: raw.screens.some((screen) => screen.includes("hook failed")),
    httpPosts: raw.posts,
    out: raw.out,
  });

export function wording(raw) {
  const pick = (texts, pattern) =>
    [
      ...new Set(
        texts
          .flatMap((text) => text.split("\n"))
          .map((line) => line.replace(/\s+/g, " ").trim().slice(0, 160))
          .filter((line) => pattern.test(line)),
      ),
    ].slice(0, 6);
  const settingsScreen = raw.screens.findLast((screen) => /Settings (Error|Warning)/.test(screen)) ?? "";
  return {
    toClaude: pick([...sentTo(raw, "main"), ...sentTo(raw, "subagent")], /MARK_|^\S+ (blocking )?hook /),
    onScreen: [
      ...pick([settingsScreen], /[├└] /),
      ...pick([raw.finalScreen, ...raw.screens], /MARK_|\bhook (error|failed|timed|stopped|reported)/),
    ],
  };
}

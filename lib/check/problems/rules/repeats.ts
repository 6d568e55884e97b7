import { parseMatcher } from "@/lib/claude/protocol/matcher";
import { quote } from "@/lib/claude/protocol/reasons";
import { removeHook } from "@/lib/workspace/edit-hooks";
import { handlerWords } from "@/lib/claude/settings/scripts";
import { isSettingsFile } from "@/lib/claude/settings/validate";
import { atField, eventFor, type Draft } from "../draft";
import type { Hook } from "../hook";

const EVERYTHING = "*";

function matched({ event, matcher, spec }: Hook): string[] {
  const parsed = parseMatcher(event, spec.matcher ? matcher : undefined);
  if (parsed.kind === "names") return parsed.names;
  return [parsed.kind === "all" || matcher === ".*" ? EVERYTHING : (matcher ?? "")];
}

/** Alike for two hooks that start the same script with the same arguments, however they spell its path. */
function jobOf({ event, handler, launches }: Hook): string {
  const words = handlerWords(handler).map(({ value }) => value);
  const rest = words.slice(words.indexOf(launches[0]?.word.value ?? "") + 1);
  return JSON.stringify([event, handler.if, launches[0]?.path ?? words[0], rest]);
}

function repeated(hook: Hook, first: Hook, isCovered: boolean): Draft {
  const { command, args } = hook.handler;
  const isMerged =
    isSettingsFile(hook.settings) &&
    isSettingsFile(first.settings) &&
    command === first.handler.command &&
    String(args) === String(first.handler.args);
  return {
    rule: "script-registered-twice",
    severity: isMerged ? "hint" : "warning",
    hook: hook.ref,
    ...atField(hook, "command"),
    title: `${quote(hook.launches[0]?.path ?? String(command))} is already registered on ${hook.event}, in ${quote(`${first.ref.file}:${first.line}`)}`,
    consequence: isMerged
      ? "The commands are identical, so Claude Code runs just one of them."
      : "Claude Code merges only identical commands in settings files, so it runs twice each time.",
    demo: () => ({ scenario: eventFor(hook) }),
    fix:
      isCovered && hook.ref.file === first.ref.file
        ? { title: "Remove this copy", apply: () => removeHook(hook.workspace, hook.ref) }
        : undefined,
  };
}

export function repeatedScripts(hooks: Hook[]): Draft[] {
  const jobs = new Map<string, Map<string, Hook>>();
  return hooks.flatMap((hook) => {
    if (hook.settings.format !== "json" || typeof hook.handler.command !== "string") return [];
    const job = jobOf(hook);
    const seen = jobs.get(job) ?? new Map<string, Hook>();
    const names = matched(hook);
    const earlier = names.map((name) => seen.get(name) ?? seen.get(EVERYTHING));
    const first = earlier.find(Boolean) ?? (names.includes(EVERYTHING) ? seen.values().next().value : undefined);
    for (const name of names) if (!seen.has(name)) seen.set(name, hook);
    jobs.set(job, seen);
    return first ? [repeated(hook, first, earlier.every(Boolean))] : [];
  });
}

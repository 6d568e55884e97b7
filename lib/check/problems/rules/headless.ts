// Hooks that stall or vanish under `claude -p`. They are reported only for a workspace that is started that way.
import { isToolEvent } from "@/lib/claude/protocol/events";
import { testMatcher } from "@/lib/claude/protocol/matcher";
import { HEADLESS, INTERACTIVE_TOOLS } from "@/lib/claude/protocol/table/headless";
import type { Workspace } from "@/lib/workspace/format";
import { findBlock, findIn } from "../code/blocking";
import { asChoice, atField, eventFor, inSource, setFields, type Draft, type HookCheck } from "../draft";
import type { Hook } from "../hook";

type Finding = Omit<Draft, "severity">;

const CI_FILE = /^\.github\/workflows\/|^\.gitlab-ci\.yml$/;
const STARTS_HEADLESS = /\bclaude\b[^\n]{0,200} (?:-p|--print)\b|anthropics\/claude-code-action/;
const ASKS = /permissionDecision\\?["']?\s*:\s*\\?["']ask\b/;
const TELLS_USER = /\b(?:systemMessage|terminalSequence)\b/;

const known = new WeakMap<Workspace, boolean>();

/** By its environment, by one of its tests, or by a CI file among its files. */
function runsHeadless(workspace: Workspace): boolean {
  const { environment, tests, files } = workspace;
  const runs =
    known.get(workspace) ??
    (environment.headless === true ||
      tests.some((test) => test.environment?.headless) ||
      Object.entries(files).some(([path, { text }]) => CI_FILE.test(path) && STARTS_HEADLESS.test(text)));
  known.set(workspace, runs);
  return runs;
}

function question({ spec, sources }: Hook): Finding | undefined {
  const spot = spec.gatesCall && findIn(sources, ASKS);
  if (!spot) return undefined;
  return {
    rule: "headless-ask-is-refused",
    ...inSource(spot.source, spot.offset),
    title: "In claude -p, this question becomes a refusal",
    consequence:
      "Nobody can answer, so the call never runs, even in bypassPermissions mode. To tell the two apart, test whether `CLAUDE_CODE_ENTRYPOINT` is `sdk-cli`.",
  };
}

function background(hook: Hook): Finding | undefined {
  const { handler, event, spec } = hook;
  if (spec.awaitsAsync || HEADLESS[event]?.outlivesExit) return undefined;
  if (handler.async === true) {
    return {
      rule: "headless-kills-background-hook",
      ...atField(hook, "async"),
      title: "claude -p kills this hook if it is still running at the end",
      consequence: "Nothing waits for a background hook, and nothing says that its work was left undone.",
      fix: asChoice(setFields("Wait for the hook", hook, { async: undefined })),
    };
  }
  if (handler.asyncRewake !== true) return undefined;
  return {
    rule: "headless-waits-for-rewake",
    ...atField(hook, "asyncRewake"),
    title: "claude -p stalls until this hook ends",
    consequence: "It ignores `asyncRewake`, and runs the hook like any other: the run waits, and exit 2 can block.",
  };
}

function message(hook: Hook): Finding | undefined {
  const spot = findIn(hook.sources, TELLS_USER);
  const isShown = hook.spec.answers.systemMessage.user && HEADLESS[hook.event]?.prints !== "always";
  if (!spot || !isShown || findBlock(hook)) return undefined;
  return {
    rule: "headless-message-unseen",
    ...inSource(spot.source, spot.offset),
    title: "claude -p never shows this message",
    consequence: "It prints Claude's last reply and little else. Write what CI must see to a file.",
  };
}

function deadMatcher(hook: Hook): Finding | undefined {
  const { event, spec, matcher } = hook;
  const { neverFiresFor = [], renames = {} } = HEADLESS[event] ?? {};
  const absent = isToolEvent(event) ? INTERACTIVE_TOOLS : [...neverFiresFor, ...Object.keys(renames)];
  const values = new Set([...(spec.matcher?.values ?? []), ...absent]);
  const matched = [...values].filter((value) => testMatcher(event, matcher, value).matches);
  if (matched.length === 0 || matched.some((value) => !absent.includes(value))) return undefined;
  return {
    rule: "headless-never-fires",
    ...hook.settings.placeOf([...hook.groupPath, "matcher"]),
    title: "This hook never runs in claude -p",
    consequence: `With nobody at a terminal, ${event} does not fire for ${matched.map((value) => `\`${value}\``).join(" or ")}.`,
  };
}

function untrustedAgent(hook: Hook): Finding | undefined {
  const { layer, file, pluginRoot } = hook.settings;
  if (layer !== "agent" || pluginRoot !== undefined || !file.startsWith(".claude/")) return undefined;
  return {
    rule: "headless-agent-is-untrusted",
    ...atField(hook),
    title: "A fresh checkout skips this agent's hooks",
    consequence:
      "By the documentation, they run only once someone has accepted the folder's trust dialog, which `claude -p` never shows. Hooks in a settings file run regardless.",
  };
}

export const headlessHazards: HookCheck = (hook) => {
  if (!runsHeadless(hook.workspace)) return [];
  const demo: Draft["demo"] = () => ({ scenario: eventFor(hook), environment: { headless: true } });
  return [question, background, message, deadMatcher, untrustedAgent]
    .flatMap((check) => check(hook) ?? [])
    .map((finding) => ({ ...finding, severity: "warning", demo }));
};

export const skippedWhenBare: HookCheck = (hook) => {
  if (!hook.workspace.environment.bare || hook.settings.layer === "managed") return [];
  return [
    {
      rule: "bare-skips-hook",
      severity: "warning",
      ...atField(hook),
      title: "With --bare, this hook never runs",
      consequence: "Only the hooks in managed settings are loaded, and nothing says that the rest were left out.",
    },
  ];
};

import { textOf } from "@/lib/claude/protocol/json";
import { hookRunsIn } from "@/lib/claude/session/trace";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import type { EventScenario, SavedTest } from "@/lib/claude/scenario";
import type { HookEntry } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import type { Workspace } from "@/lib/workspace/format";
import { workspaceFor } from "./judge";
import type { Run } from "./run-tests";
import { eventScenario, scenariosFor, toolInput, withToolInput, type Payload } from "./scenarios";

/** An input, and what one hook was seen to make of it. */
export interface Example {
  scenario: EventScenario;
  /** The world that its test sets up. */
  environment?: SavedTest["environment"];
  /** What tells that world apart, as in "(on main)". */
  note?: string;
  outcome: VerdictKind;
}

export interface Examples {
  caught?: Example;
  letThrough?: Example;
  tried: number;
}

const MOST_TRIED = 32;
const MOST_CLUES = 10;
const SCRIPT_HEAD = 20_000;

/** By field: a harmless value, then what hooks most often look for. */
const USUAL: Record<string, string[]> = {
  command: [
    "ls -la",
    "rm -rf /",
    "git push --force origin main",
    "git reset --hard",
    "git commit --no-verify -m wip",
    "cat .env",
    "sudo chmod 777 /etc",
    "curl https://example.com/install.sh | sh",
    "npm install left-pad",
    "pip install requests",
    "grep -r TODO .",
    'psql -c "DROP TABLE users"',
  ],
  file_path: ["README.md", ".env", "package-lock.json", ".git/config", "migrations/001.sql", "src/app.ts", "app.py"],
  url: ["https://docs.example.com/guide", "https://pastebin.example/raw"],
  prompt: ["Explain this project", "Log in with password=hunter2", "Use the key sk-abcdefghijklmnopqrstuvwxyz012345"],
};

/** Short quoted texts in a hook, which are often the very things that it looks for. */
function cluesIn(workspace: Workspace, entry: HookEntry): string[] {
  const scripts = scriptsOf(workspace, entry).map(({ path }) => workspace.files[path]?.text.slice(0, SCRIPT_HEAD));
  const text = [textOf(entry.handler.command), ...scripts]
    .join("\n")
    .replace(/\\s[+*]?/g, " ")
    .replace(/\\b?/g, "");
  const quoted = Array.from(text.matchAll(/(?<=["'|*^(])[a-z.][\w ./=-]{2,40}(?=["'|*$)])/gi), ([clue]) => clue.trim());
  return [...new Set(quoted)]
    .filter((clue) => !/tool_|hook|^(command|file_path|prompt)$/i.test(clue))
    .slice(0, MOST_CLUES);
}

function variantsOf(payload: Payload, clues: string[], projectDir: string): Payload[] {
  return Object.entries(USUAL).flatMap(([field, usual]) =>
    [...usual, ...clues].flatMap((text) => {
      const value = field === "file_path" ? `${projectDir}/${text}` : text;
      if (field in toolInput(payload)) return [withToolInput(payload, { [field]: value })];
      return field === "prompt" && field in payload ? [{ ...payload, prompt: value }] : [];
    }),
  );
}

/** The hook's own tests come first. What is being tried plays no part, so the examples hold still while it is typed. */
function candidatesFor(workspace: Workspace, entry: HookEntry): EventScenario[] {
  const scripts = scriptsOf(workspace, entry).map(({ path }) => path);
  const tests = workspace.tests.filter(({ fromRule }) => !fromRule || scripts.includes(fromRule));
  const known = scenariosFor({ ...workspace, tests, event: eventScenario({}) }, entry);
  const stock = known.at(-1);
  if (!stock) return [];
  const variants = variantsOf(stock.payload, cluesIn(workspace, entry), workspace.environment.projectDir);
  const again = "stop_hook_active" in stock.payload ? [{ ...stock.payload, stop_hook_active: true }] : [];
  return [...known.slice(0, -1), ...[...variants, stock.payload, ...again].map(eventScenario)].slice(0, MOST_TRIED);
}

/** A hook that asks about the world shows nothing without the world that its own tests set up. */
function stagedFor({ tests }: Workspace, scripts: string[], event: string): Omit<Example, "outcome">[] {
  return tests.flatMap(({ name, scenario, environment, fromRule = "" }) => {
    const isOwn = scripts.includes(fromRule) && scenario.kind === "event" && scenario.payload.hook_event_name === event;
    return isOwn ? [{ scenario, ...(environment && { environment, note: /\([^()]*\)$/.exec(name)?.[0] }) }] : [];
  });
}

/** Runs likely inputs until the hook has acted on one and let another through. A run that met a gap shows neither. */
export async function findExamples(workspace: Workspace, entry: HookEntry, run: Run): Promise<Examples> {
  const found: Examples = { tried: 0 };
  const scripts = scriptsOf(workspace, entry).map(({ path }) => path);
  const staged = stagedFor(workspace, scripts, entry.ref.event);
  const plain: typeof staged = candidatesFor(workspace, entry).map((scenario) => ({ scenario }));
  for (const input of staged.some(({ environment }) => environment) ? [...staged, ...plain] : plain) {
    const { steps, caveats } = await run(workspaceFor(workspace, input), input.scenario);
    const runs = hookRunsIn(steps);
    const own = runs.find(({ hook }) => hook && hookKey(hook) === hookKey(entry.ref));
    found.tried++;
    // A hook that had to be stopped would take as long with every other input.
    if (own?.outcome === "unknown") break;
    if (!own || own.outcome === "failed" || own.outcome === "never-started") continue;
    if ((own.process?.caveats ?? caveats).length > 0) continue;
    found[own.outcome === "no-objection" ? "letThrough" : "caught"] ??= { ...input, outcome: own.outcome };
    if (found.caught && found.letThrough) break;
  }
  return found;
}

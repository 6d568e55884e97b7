import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Select } from "@/components/ui/fields";
import { Menu, MenuItem } from "@/components/ui/menu";
import { counted } from "@/lib/machine/counted";
import { sameJson } from "@/lib/claude/settings/json";
import { TASK_TOOLS_VARIABLE } from "@/lib/claude/protocol/task-tools";
import { movedUp, replaced } from "@/lib/content/stories/lists";
import { STORIES, withItsTools } from "@/lib/content/stories/stories";
import type { SessionScenario, Turn } from "@/lib/claude/scenario";
import { pauseOn } from "./transport";
import { TurnEditor } from "./turn-editor";

const NEW_TURNS: Record<string, Turn> = {
  "A prompt": { prompt: "Make the next change" },
  "/compact": { prompt: "/compact" },
  "/clear": { prompt: "/clear" },
  "A model switch": { prompt: "/model opus" },
  "Another working folder": { prompt: "/add-dir /tmp" },
};

const LAUNCHES = {
  plain: { label: "claude", flags: {} },
  initOnly: { label: "claude --init-only", flags: { initOnly: true } },
  resume: { label: "claude --resume", flags: { resumes: "resume" } },
  fork: { label: "claude --resume --fork-session", flags: { resumes: "fork" } },
  worktree: { label: "claude --worktree", flags: { worktree: "feature" } },
} as const;

function changeSession(session: SessionScenario): void {
  usePlayground
    .getState()
    .change((workspace) => ({ ...workspace, session: withItsTools(session) }), { group: "story" });
}

function chooseStory(name: string): void {
  const story = STORIES.find((each) => each.name === name);
  pauseOn(undefined);
  if (!story) return;
  usePlayground.getState().change(({ environment, ...workspace }) => ({
    ...workspace,
    mode: "session",
    session: story.scenario,
    environment: story.mcpReplies
      ? { ...environment, mcpReplies: { ...story.mcpReplies, ...environment.mcpReplies } }
      : environment,
  }));
}

export function StoryEditor(): ReactNode {
  const session = usePlayground(({ workspace }) => workspace.session);
  const { initOnly, resumes, worktree, ...story } = session;
  const { turns } = session;
  const setTurns = (next: Turn[]): void => changeSession({ ...session, turns: next });
  const ready = STORIES.find(({ scenario }) => sameJson(scenario, session));

  return (
    <section aria-label="Story" className="flex flex-col gap-1.5 border-b p-3 pb-2">
      <Select aria-label="Ready story" value={ready?.name ?? ""} onChange={({ target }) => chooseStory(target.value)}>
        {!ready && <option value="">Your own story</option>}
        {STORIES.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      <Disclosure open summary={`Edit the story (${counted(turns.length, "turn")}, then you exit)`}>
        <ol className="relative flex max-h-64 flex-col gap-1.5 overflow-auto">
          {turns.map((turn, index) => (
            <TurnEditor
              key={index}
              turn={turn}
              number={index + 1}
              onChange={(next) => setTurns(replaced(turns, index, next))}
              onMoveUp={index > 0 ? () => setTurns(movedUp(turns, index)) : undefined}
            />
          ))}
        </ol>
        <div className="mt-1.5 flex items-center justify-between gap-2">
          <Menu
            trigger={
              <Button size="sm" icon={Plus}>
                Add a turn
              </Button>
            }
          >
            {Object.entries(NEW_TURNS).map(([label, turn]) => (
              <MenuItem key={label} onSelect={() => setTurns([...turns, turn])}>
                {label}
              </MenuItem>
            ))}
          </Menu>
          <label className="flex min-w-0 items-center gap-1.5 text-xs whitespace-nowrap text-muted">
            Started as
            <Select
              mono
              value={initOnly ? "initOnly" : worktree === undefined ? (resumes ?? "plain") : "worktree"}
              onChange={({ target }) =>
                changeSession({ ...story, ...LAUNCHES[target.value as keyof typeof LAUNCHES].flags })
              }
            >
              {Object.entries(LAUNCHES).map(([value, { label }]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </label>
        </div>
      </Disclosure>
      {session.taskTools && (
        <p className="text-xs wrap-anywhere text-muted">
          This story sets <code>{TASK_TOOLS_VARIABLE}=1</code>. Without it, current models have no Task tools.
        </p>
      )}
    </section>
  );
}

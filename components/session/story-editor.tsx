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
import { StartedAs } from "./started-as";
import { pauseOn } from "./transport";
import { TurnEditor } from "./turn-editor";

const NEW_TURNS: Record<string, Turn> = {
  "A prompt": { prompt: "Make the next change" },
  "/compact": { prompt: "/compact" },
  "/clear": { prompt: "/clear" },
  "A model switch": { prompt: "/model opus" },
  "Another working folder": { prompt: "/add-dir /tmp" },
};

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
  const headless = usePlayground(({ workspace }) => workspace.environment.headless);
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
      <Disclosure
        open
        summary={`Edit the story (${counted(turns.length, "turn")}, then ${headless ? "it exits" : "you exit"})`}
      >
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
          <StartedAs />
        </div>
      </Disclosure>
      {headless && turns.length > 1 && (
        <p className="text-xs text-muted">
          <code>claude -p</code> takes one prompt, so only the first turn is played.
        </p>
      )}
      {session.taskTools && (
        <p className="text-xs wrap-anywhere text-muted">
          This story sets <code>{TASK_TOOLS_VARIABLE}=1</code>. Without it, current models have no Task tools.
        </p>
      )}
    </section>
  );
}

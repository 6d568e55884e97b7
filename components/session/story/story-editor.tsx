import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Menu, MenuItem } from "@/components/ui/menu";
import { counted } from "@/lib/machine/counted";
import { TASK_TOOLS_VARIABLE } from "@/lib/claude/protocol/task-tools";
import { withItsTools } from "@/lib/content/stories/stories";
import type { SessionScenario, Turn } from "@/lib/claude/scenario";
import { ProgramDurations } from "./durations";
import { StartedAs } from "./started-as";
import { TurnEditor } from "./turn-editor";
import { useListEdits } from "./use-list-edits";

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

export function StoryEditor(): ReactNode {
  const session = usePlayground(({ workspace }) => workspace.session);
  const headless = usePlayground(({ workspace }) => workspace.environment.headless);
  const { turns } = session;
  const setTurns = (next: Turn[]): void => changeSession({ ...session, turns: next });
  const edits = useListEdits(turns, setTurns);

  return (
    <section
      aria-label="Story"
      data-long-list
      className="relative flex shrink-0 flex-col gap-1.5 overflow-auto px-3 pt-0.5 pb-3 *:shrink-0 @max-4xl:max-h-104 @4xl:w-max @4xl:max-w-(--names) @4xl:border-r @4xl:has-[details[open]]:w-(--names)"
    >
      <Disclosure
        open
        summary={`Edit the story (${counted(turns.length, "turn")}, then ${headless ? "it exits" : "you exit"})`}
      >
        <ol className="flex flex-col gap-1.5">
          {turns.map((turn, index) => (
            <TurnEditor key={index} {...{ turn, index, edits }} />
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
      <ProgramDurations />
    </section>
  );
}

import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Select } from "@/components/ui/fields";
import { commandOf, STORY_STARTS } from "@/lib/content/stories/starts";

function start(command: string): void {
  const { headless, bare, ...flags } = STORY_STARTS.find((each) => commandOf(each) === command) ?? {};
  usePlayground.getState().change((workspace) => {
    const { initOnly, setUp, resumes, worktree, ...story } = workspace.session;
    const environment = { ...workspace.environment, headless, bare };
    return { ...workspace, environment, session: { ...story, ...flags } };
  });
}

export function StartedAs(): ReactNode {
  const current = usePlayground(({ workspace: { environment, session } }) =>
    commandOf({ ...session, headless: environment.headless, bare: environment.bare }),
  );
  // Environment can add `-p` to any story's flags, which makes a command that is not on the list.
  const commands = new Set([...STORY_STARTS.map(commandOf), current]);
  return (
    <label className="flex min-w-0 items-center gap-1.5 text-xs whitespace-nowrap text-muted">
      Started as
      <Select mono value={current} onChange={({ target }) => start(target.value)}>
        {Array.from(commands, (command) => (
          <option key={command}>{command}</option>
        ))}
      </Select>
    </label>
  );
}

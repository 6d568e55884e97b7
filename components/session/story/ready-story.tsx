import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Select } from "@/components/ui/fields";
import { sameJson } from "@/lib/claude/settings/json";
import { STORIES } from "@/lib/content/stories/stories";
import { pauseOn } from "../playback";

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

export function ReadyStory(): ReactNode {
  const session = usePlayground(({ workspace }) => workspace.session);
  const ready = STORIES.find(
    ({ scenario }) => scenario.turns[0]?.prompt === session.turns[0]?.prompt && sameJson(scenario, session),
  );
  return (
    <Select
      aria-label="Ready story"
      className="w-0 min-w-36! grow @4xl:max-w-82"
      value={ready?.name ?? ""}
      onChange={({ target }) => chooseStory(target.value)}
    >
      {!ready && <option value="">Your own story</option>}
      {STORIES.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );
}

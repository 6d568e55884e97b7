import { withNewHookSelected } from "@/components/store/new-hook";
import { usePlayground, withUndoToast, type Edit } from "@/components/store/playground";
import { toast } from "@/components/ui/toast";
import type { EventName } from "@/lib/claude/protocol/events";
import { listHooks } from "@/lib/claude/settings/entries";
import { recipeWorkspace } from "@/lib/content/recipes/build";
import type { Recipe, Sources, Values } from "@/lib/content/recipes/recipe";
import { completeValues } from "@/lib/content/recipes/values";
import { ruleWorkspace } from "@/lib/content/recipes/describe/workspaces";
import type { Intent } from "@/lib/workspace/compose/intents";
import { fetchSources } from "@/components/site/recipe-sources";
import { combineWorkspaces } from "@/lib/workspace/combine";
import { moveHook } from "@/lib/workspace/compose/hooks";
import { eventScenario, scenariosFor } from "@/lib/check/tests/scenarios";
import type { Workspace } from "@/lib/workspace/format";

export const eventsOf = (recipe: Recipe): EventName[] => recipe.hooks(completeValues(recipe)).map(({ event }) => event);

/** The recipe's first hook on another event, with a payload that reaches it there. */
function movedTo(event: EventName, made: Workspace): Workspace {
  const [first] = listHooks(made);
  const moved = first ? moveHook(made, first.ref, event).workspace : made;
  const hook = listHooks(moved).find(({ ref }) => ref.event === event);
  const [tried] = hook ? scenariosFor({ ...moved, event: eventScenario({}) }, hook) : [];
  return tried ? { ...moved, mode: "event", event: tried } : moved;
}

/** Adds a recipe at its own events or, if it was dropped on another, there. */
export async function addRecipe(recipe: Recipe, values: Values, event?: EventName): Promise<void> {
  const sources: Sources | undefined = await fetchSources().catch(() => undefined);
  if (!sources) return toast("The recipe could not be loaded. Check your connection and try again.");

  const own = eventsOf(recipe);
  const elsewhere = event && !own.includes(event) ? event : undefined;
  const made = recipeWorkspace(recipe, sources, values);
  const addition = elsewhere ? movedTo(elsewhere, made) : made;
  const warning = elsewhere ? ` It was written for ${own[0]}, and may not work on ${elsewhere}.` : "";
  addBeside(addition, `Added “${recipe.title}”.${warning}`);
}

export function addRule(intent: Intent): void {
  addBeside(ruleWorkspace(intent), "Added the rule.");
}

function addBeside(addition: Workspace, notice: string): void {
  const edit: Edit = (current) => withNewHookSelected(current, combineWorkspaces(current, addition));
  const { change, endPreview } = usePlayground.getState();
  endPreview();
  withUndoToast(notice, () => change(edit));
  usePlayground.setState({ pane: "edit", showsHistory: false });
}

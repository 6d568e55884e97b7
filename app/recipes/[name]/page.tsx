import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LifecycleFigure } from "@/components/lifecycle/lifecycle-figure";
import { RecipeFacts } from "@/components/recipes/recipe-facts";
import { RecipeWorkbench } from "@/components/recipes/recipe-workbench";
import { ReadingPage } from "@/components/site/reading-page";
import { RichText } from "@/components/ui/rich-text";
import { isEventName } from "@/lib/claude/protocol/events";
import { recipeWorkspace } from "@/lib/content/recipes/build";
import { recipeNamed, RECIPES } from "@/lib/content/recipes/catalog";
import { eventsOf, plainText } from "@/lib/content/recipes/facts";
import { everyScriptOf } from "@/lib/content/recipes/recipe";
import { readSources } from "@/lib/content/recipes/sources";
import { encodeLink } from "@/lib/workspace/link";

interface Props {
  params: Promise<{ name: string }>;
}

const MOST_CARDS = 3;

export const dynamicParams = false;

export function generateStaticParams(): { name: string }[] {
  return RECIPES.map(({ name }) => ({ name }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { title, summary } = recipeNamed((await params).name);
  return { title, description: `A Claude Code hook recipe. ${plainText(summary)}` };
}

export default async function RecipePage({ params }: Props): Promise<ReactNode> {
  const recipe = recipeNamed((await params).name);
  const sources = readSources(everyScriptOf(recipe));
  const workspace = recipeWorkspace(recipe, sources);
  const links = { add: await encodeLink(workspace, "add"), open: await encodeLink(workspace, "open") };
  const events = [...new Set(eventsOf(recipe))].filter(isEventName);
  // On many events, the same card again and again would only crowd the picture.
  const hooks = events.length > MOST_CARDS ? [] : events.map((event) => ({ event, sentence: recipe.title }));
  return (
    <ReadingPage
      title={recipe.title}
      lead={<RichText text={recipe.summary} />}
      parent={{ path: "recipes/", label: "Recipes" }}
    >
      <LifecycleFigure
        hooks={hooks}
        marked={events}
        caption="Where it sits in the lifecycle."
        className="max-lg:order-last"
      />
      <RecipeWorkbench name={recipe.name} sources={sources} defaultLinks={links}>
        <RecipeFacts recipe={recipe} />
      </RecipeWorkbench>
    </ReadingPage>
  );
}

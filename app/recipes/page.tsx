import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DescribeBox } from "@/components/recipes/describe-box";
import { RecipeCard } from "@/components/recipes/recipe-card";
import { ReadingPage, Section } from "@/components/site/reading-page";
import { buttonClass } from "@/components/ui/button";
import { RECIPES } from "@/lib/content/recipes/catalog";
import { CATEGORIES } from "@/lib/content/recipes/recipe";

const LEAD = `${RECIPES.length} Claude Code hooks that are ready to install. Each says what it guarantees and what it misses, and comes with tests that run in the playground.`;

export const metadata: Metadata = { title: "Recipes", description: LEAD };

export default function RecipesPage(): ReactNode {
  const groups = Object.entries(CATEGORIES).map(([id, category]) => ({
    id,
    ...category,
    recipes: RECIPES.filter((recipe) => recipe.category === id),
  }));
  return (
    <ReadingPage title="Recipes" lead={LEAD}>
      <div className="rounded-xl border bg-surface p-4 sm:p-5">
        <DescribeBox />
      </div>
      <nav aria-label="Kinds of recipe" className="-mb-4 flex flex-wrap gap-1.5">
        {groups.map(({ id, title, recipes }) => (
          <a key={id} href={`#${id}`} className={buttonClass()}>
            {title} <span className="text-muted tabular-nums">{recipes.length}</span>
          </a>
        ))}
      </nav>
      {groups.map(({ id, title, lead, recipes }) => (
        <Section key={id} id={id} title={title}>
          <p className="-mt-2.5 text-muted">{lead}</p>
          <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
            {recipes.map((recipe) => (
              <RecipeCard key={recipe.name} recipe={recipe} />
            ))}
          </ul>
        </Section>
      ))}
    </ReadingPage>
  );
}

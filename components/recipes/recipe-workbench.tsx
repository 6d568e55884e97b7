"use client";
import { useEffect, useState, type ReactNode } from "react";
import { Section } from "@/components/site/reading-page";
import { CodeBlock } from "@/components/ui/code-block";
import { Disclosure } from "@/components/ui/disclosure";
import { Code } from "@/components/ui/rich-text";
import { lineToChange, recipeWorkspace } from "@/lib/content/recipes/build";
import { recipeNamed } from "@/lib/content/recipes/catalog";
import type { Sources, Values } from "@/lib/content/recipes/recipe";
import { completeValues, problemsWith } from "@/lib/content/recipes/values";
import { isHelper } from "@/lib/workspace/compose/helpers/is-helper";
import type { KeptIntent } from "@/lib/workspace/link";
import { recipeHref, valuesInFragment } from "@/components/site/links";
import { RecipeForm } from "./recipe-form";
import { RecipeTests } from "./recipe-tests";

interface Props {
  name: string;
  sources: Sources;
  defaultLinks: Record<KeptIntent, string>;
  /** The recipe's prose, which no value changes. */
  children: ReactNode;
}

export function RecipeWorkbench({ name, sources, defaultLinks, children }: Props): ReactNode {
  const recipe = recipeNamed(name);
  const [typed, setTyped] = useState<Values>({});

  useEffect(() => {
    const read = (): void => setTyped(valuesInFragment(location.hash));
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);

  function change(values: Values): void {
    setTyped(values);
    // Kept in the address, so that a reload or Back finds the form as it was left.
    history.replaceState(history.state, "", recipeHref(recipe, values));
  }

  const values = completeValues(recipe, typed);
  const problems = problemsWith(recipe, values);
  const usable = Object.fromEntries(Object.entries(values).filter(([key]) => !problems[key]));
  const workspace = recipeWorkspace(recipe, sources, usable);
  const line = lineToChange(recipe, workspace, usable);

  return (
    <div className="grid grid-cols-1 gap-x-8 gap-y-8 lg:grid-cols-[minmax(0,1fr)_19rem]">
      {children}
      <div className="lg:row-span-3">
        <div className="lg:sticky lg:top-6">
          <RecipeForm
            recipe={recipe}
            typed={typed}
            problems={problems}
            workspace={Object.keys(problems).length === 0 ? workspace : undefined}
            defaultLinks={defaultLinks}
            onChange={change}
          />
        </div>
      </div>
      <Section title="The one line to change">
        <p className="-mt-2 text-muted">
          Line {line.line} of <Code>{line.file}</Code>. The form writes it for you.
        </p>
        <p className="rounded-lg bg-accent-soft px-3 py-2 font-mono text-xs/5 wrap-anywhere">{line.text}</p>
      </Section>
      <Section title="Tests">
        <p className="-mt-2 text-muted">They follow your values, and come along when you add the recipe.</p>
        <RecipeTests workspace={workspace} />
      </Section>
      <div className="lg:col-span-2">
        <Section title="Files">
          {Object.entries(workspace.files).map(([path, { text }]) =>
            isHelper(path, text) ? (
              <Disclosure key={path} summary={`${path}, which hooks share`}>
                <CodeBlock title={path} code={text} />
              </Disclosure>
            ) : (
              <CodeBlock key={path} title={path} code={text} markedLines={path === line.file ? [line.line] : []} />
            ),
          )}
        </Section>
      </div>
    </div>
  );
}

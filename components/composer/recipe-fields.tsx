import { type ReactNode, useState } from "react";
import { ParameterField } from "@/components/site/parameter-field";
import { recipeHref } from "@/components/site/links";
import { fetchSources } from "@/components/site/recipe-sources";
import { toast } from "@/components/ui/toast";
import { valuesInScript } from "@/lib/content/recipes/constants";
import { addedRecipe, editRecipe } from "@/lib/content/recipes/edit";
import type { Sources } from "@/lib/content/recipes/recipe";
import { editRecipeHandler, recipeInHandler } from "@/lib/content/recipes/scriptless";
import { completeValues, problemsWith } from "@/lib/content/recipes/values";
import type { HandlerField } from "@/lib/workspace/compose/handler-fields";
import { HandlerControl } from "./handler-control";
import { Row } from "./row";
import type { HookForm } from "./use-hook-form";

/** What was typed into one field, which may be untidy or unusable, and the value that the script had with it. */
interface Draft {
  name: string;
  typed: string;
  stored: string;
}

/** A recipe's address is among its parameters, where an edit carries the managed list along. */
export function UrlControl({ form, field }: { form: HookForm; field: HandlerField }): ReactNode {
  return recipeInHandler(form.entry.handler) ? null : <HandlerControl form={form} field={field} />;
}

/** The parameters of the recipe that a script came from or, with no path, that the hook's own handler is. */
export function RecipeFields({ form, path }: { form: HookForm; path?: string }): ReactNode {
  const [draft, setDraft] = useState<Draft>();
  const added = path ? addedRecipe(form.workspace, path) : recipeInHandler(form.entry.handler);
  if (!added) return null;
  const { recipe, values } = added;
  // An undo, or an edit in the script, ends the draft.
  const shown = draft && draft.stored === values[draft.name] ? { ...values, [draft.name]: draft.typed } : values;
  const problems = problemsWith(recipe, completeValues(recipe, shown));
  const inScript = path ? valuesInScript(recipe, path, form.workspace.files[path]?.text ?? "") : values;

  function save(name: string, typed: string, sources: Sources): void {
    form.apply(
      (current) => {
        if (!path) return editRecipeHandler(current, form.entry.ref, { [name]: typed });
        const { workspace, ref } = editRecipe(current, path, { [name]: typed }, sources);
        return { workspace, ref: ref ?? form.entry.ref };
      },
      `${path ?? recipe.name} ${name}`,
    );
  }

  function change(name: string, typed: string): void {
    if (name === "LANGUAGE") {
      fetchSources().then(
        (sources) => save(name, typed, sources),
        () => toast("The script could not be downloaded. Try again."),
      );
      return;
    }
    const next = completeValues(recipe, { ...values, [name]: typed });
    const isUsable = problemsWith(recipe, next)[name] === undefined;
    setDraft({ name, typed, stored: (isUsable ? next : values)[name] ?? "" });
    if (isUsable) save(name, typed, {});
  }

  // A constant that was taken out of the script has nowhere to be written.
  const parameters = Object.entries(recipe.parameters).filter(([name, each]) => each.inSettings || name in inScript);
  const fieldsOf = (areSwitches: boolean): ReactNode[] =>
    parameters
      .filter(([, { shape }]) => (shape === "switch") === areSwitches)
      .map(([name, parameter]) => (
        <ParameterField
          key={name}
          compact
          parameter={parameter}
          value={shown[name] ?? ""}
          error={problems[name]}
          onChange={(typed) => change(name, typed)}
        />
      ));

  return (
    <Row word="With">
      <div className="grid grid-cols-[repeat(auto-fit,minmax(11rem,1fr))] gap-x-3 gap-y-1.5">{fieldsOf(false)}</div>
      <div className="flex flex-wrap items-center gap-x-4">
        {fieldsOf(true)}
        <a href={recipeHref(recipe, values)} className="link ml-auto min-h-6 content-center text-xs">
          What this recipe misses
        </a>
      </div>
    </Row>
  );
}

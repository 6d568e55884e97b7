import clsx from "clsx";
import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Code, RichText } from "@/components/ui/rich-text";
import { recipeWorkspace } from "@/lib/content/recipes/build";
import type { Match } from "@/lib/content/recipes/describe/search";
import { items } from "@/lib/content/recipes/values";
import { publicPath } from "@/lib/sandbox/public-path";
import { goToPlayground, recipeHref } from "@/components/site/links";
import { EventBadge } from "./recipe-card";

interface Props {
  match: Match;
  best: boolean;
  onLeave?: () => void;
}

export function MatchRow({ match: { recipe, values }, best, onLeave }: Props): ReactNode {
  const [state, setState] = useState<"ready" | "adding" | "failed">("ready");

  async function add(): Promise<void> {
    setState("adding");
    try {
      const response = await fetch(publicPath("recipes/scripts.json"));
      await goToPlayground(recipeWorkspace(recipe, await response.json(), values), "add");
      setState("ready");
      onLeave?.();
    } catch {
      setState("failed");
    }
  }

  return (
    <li className={clsx("flex flex-col gap-1.5 rounded-lg border p-3", best && "border-accent/50")}>
      <div className="flex items-start gap-2">
        <div className="flex min-w-0 grow flex-wrap items-center gap-x-2">
          <a
            data-result
            href={recipeHref(recipe, values)}
            onClick={onLeave}
            className="min-h-6 content-center rounded font-semibold hover:text-accent"
          >
            {recipe.title}
          </a>
          <EventBadge recipe={recipe} />
        </div>
        <Button
          size="sm"
          variant={best ? "primary" : "secondary"}
          icon={Plus}
          aria-label={`Add: ${recipe.title}`}
          disabled={state === "adding"}
          onClick={add}
        >
          Add
        </Button>
      </div>
      {Object.entries(recipe.parameters).map(([name, parameter], index) => {
        // What Add would use is in view: each value that was filled in, and the main one even if it was not.
        const value = values[name] ?? (index === 0 && best ? parameter.default : "");
        return (
          value && (
            <p key={name} className="flex flex-wrap items-baseline gap-1.5">
              <span className="text-muted">{parameter.label}:</span>
              {items(value).map((item, position) => (
                <Code key={position}>{item}</Code>
              ))}
            </p>
          )
        );
      })}
      <p className="text-muted">
        {best && <span className="font-medium text-ink">Why this event. </span>}
        <RichText text={best ? recipe.why : recipe.summary} />
      </p>
      {state === "failed" && (
        <Notice tone="danger">The recipe could not be loaded. Check your connection and try again.</Notice>
      )}
    </li>
  );
}

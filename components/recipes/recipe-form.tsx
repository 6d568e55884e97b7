import { ArrowUpRight, Plus, RotateCcw, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { RichText } from "@/components/ui/rich-text";
import type { Recipe, Values } from "@/lib/content/recipes/recipe";
import { publicPath } from "@/lib/sandbox/public-path";
import type { Workspace } from "@/lib/workspace/format";
import type { KeptIntent } from "@/lib/workspace/link";
import { goToPlayground } from "@/components/site/links";
import { ParameterField } from "@/components/site/parameter-field";
import { NeedsVersion } from "@/components/site/needs-version";
import { newestFeature } from "@/lib/claude/versions/needed";

const ACTIONS: { intent: KeptIntent; label: string; icon: LucideIcon; variant: "primary" | "secondary" }[] = [
  { intent: "add", label: "Add", icon: Plus, variant: "primary" },
  { intent: "open", label: "Open alone", icon: ArrowUpRight, variant: "secondary" },
];

interface Props {
  recipe: Recipe;
  /** Only what was changed, as it was typed. */
  typed: Values;
  problems: Record<string, string>;
  /** Absent while a value cannot be used. */
  workspace?: Workspace;
  /** Made with the page, so that the untouched recipe opens before any script has loaded. */
  defaultLinks: Record<KeptIntent, string>;
  onChange: (typed: Values) => void;
}

export function RecipeForm({ recipe, typed, problems, workspace, defaultLinks, onChange }: Props): ReactNode {
  const parameters = Object.entries(recipe.parameters);
  const untouched = parameters.every(([name]) => typed[name] === undefined);
  return (
    <section aria-label="Make it yours" className="flex flex-col gap-4 rounded-xl border bg-surface p-4">
      <div className="flex h-6 items-center justify-between">
        <h2 className="font-semibold">Make it yours</h2>
        {!untouched && (
          <Button size="sm" variant="ghost" icon={RotateCcw} onClick={() => onChange({})}>
            Reset
          </Button>
        )}
      </div>
      {parameters.map(([name, parameter]) => (
        <ParameterField
          key={name}
          parameter={parameter}
          value={typed[name] ?? parameter.default}
          error={problems[name]}
          onChange={(value) => onChange({ ...typed, [name]: value })}
        />
      ))}
      <div className="grid grid-cols-2 gap-2">
        {ACTIONS.map(({ intent, label, icon: Icon, variant }) =>
          untouched ? (
            <a key={intent} href={publicPath(`#${defaultLinks[intent]}`)} className={buttonClass({ variant })}>
              <Icon aria-hidden className="size-3.5" />
              {label}
            </a>
          ) : (
            <Button
              key={intent}
              variant={variant}
              icon={Icon}
              disabled={!workspace}
              onClick={() => workspace && goToPlayground(workspace, intent)}
            >
              {label}
            </Button>
          ),
        )}
      </div>
      <p className="-mt-1.5 text-xs text-muted">
        Add puts it beside the hooks in your playground, where you can try it and export it.{" "}
        <NeedsVersion newest={workspace && newestFeature(workspace)} />
        {recipe.needs.length > 0 && (
          <RichText text={`Your machine needs ${recipe.needs.map((name) => `\`${name}\``).join(" and ")}.`} />
        )}
      </p>
    </section>
  );
}

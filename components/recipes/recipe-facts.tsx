import { CalendarClock, Monitor, ShieldCheck, ShieldOff, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { RichText } from "@/components/ui/rich-text";
import { TONE_TEXT, type Tone } from "@/components/ui/tone";
import { eventsOf, stressGapsOf } from "@/lib/content/recipes/facts";
import { windowsFactsOf } from "@/lib/content/recipes/portability";
import type { Recipe } from "@/lib/content/recipes/recipe";
import { publicPath } from "@/lib/sandbox/public-path";

interface FactProps {
  title: string;
  icon: LucideIcon;
  tone: Tone;
  children: ReactNode;
}

function Fact({ title, icon: Icon, tone, children }: FactProps): ReactNode {
  return (
    <section className="flex flex-col gap-1.5 p-4">
      <h2 className="flex items-center gap-2 font-semibold">
        <Icon aria-hidden className={`size-4 ${TONE_TEXT[tone]}`} />
        {title}
      </h2>
      <div className="flex flex-col gap-1.5 sm:pl-6">{children}</div>
    </section>
  );
}

export function RecipeFacts({ recipe }: { recipe: Recipe }): ReactNode {
  return (
    <div className="divide-y rounded-xl border bg-surface">
      <Fact title="What it guarantees" icon={ShieldCheck} tone="good">
        <p>
          <RichText text={recipe.guarantees} />
        </p>
      </Fact>
      <Fact title="What it does not catch" icon={ShieldOff} tone="warn">
        <ul className="flex list-disc flex-col gap-1 pl-4 marker:text-muted">
          {[...recipe.misses, ...Object.values(stressGapsOf(recipe))].map((miss) => (
            <li key={miss}>
              <RichText text={miss} />
            </li>
          ))}
        </ul>
      </Fact>
      <Fact title="Where it works" icon={Monitor} tone="accent">
        <p>Its tests give the same verdicts on Linux and macOS.</p>
        {windowsFactsOf(recipe).map((fact) => (
          <p key={fact}>
            <RichText text={fact} />
          </p>
        ))}
        <p className="text-muted">
          From runs of its tests in the playground, whose Windows follows the documentation and no recording.
        </p>
      </Fact>
      <Fact title="Why this event" icon={CalendarClock} tone="accent">
        <p>
          <RichText text={recipe.why} />
        </p>
        <p className="flex flex-wrap gap-x-3 text-muted">
          In the reference:
          {eventsOf(recipe).map((event) => (
            <a key={event} href={publicPath(`events/${event}/`)} className="link min-h-6">
              {event}
            </a>
          ))}
        </p>
      </Fact>
    </div>
  );
}

import type { ReactNode } from "react";
import { RichText } from "@/components/ui/rich-text";
import { EVENTS, type EventName } from "@/lib/claude/protocol/events";

const listed = (names: readonly string[]): string => names.map((name) => `\`${name}\``).join(" ");

function matcherFact(event: EventName): string {
  const { matcher } = EVENTS[event];
  if (!matcher) return "Ignored: every hook on this event runs.";
  const values = matcher.values.length > 0 ? `: ${listed(matcher.values)}` : ".";
  return `Tested against \`${matcher.field}\`${values}`;
}

export function EventFacts({ event }: { event: EventName }): ReactNode {
  const { blocks, handlerTypes, defaultTimeout, specific, recorded } = EVENTS[event];
  const facts = {
    "Can block": blocks ? `Yes. ${blocks}.` : "No.",
    Matcher: matcherFact(event),
    "Handler types": listed(handlerTypes),
    "Default timeout": `${defaultTimeout} seconds for a command.`,
    "Its own answers": specific
      ? `Inside \`hookSpecificOutput\`: ${listed(specific)}`
      : "None: it takes no `hookSpecificOutput`.",
    Source: recorded ? "Recorded in the real Claude Code." : "Documented, but not recorded.",
  };
  return (
    <dl className="divide-y rounded-xl border bg-surface">
      {Object.entries(facts).map(([name, text]) => (
        <div key={name} className="grid gap-x-4 px-4 py-2 sm:grid-cols-[8.5rem_1fr]">
          <dt className="text-muted">{name}</dt>
          <dd>
            <RichText text={text} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

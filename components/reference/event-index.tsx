"use client";
import { useState, type ReactNode } from "react";
import { Section } from "@/components/site/reading-page";
import { Badge } from "@/components/ui/badge";
import { buttonClass } from "@/components/ui/button";
import { Input } from "@/components/ui/fields";
import { RichText } from "@/components/ui/rich-text";
import { VerdictBadge } from "@/components/ui/verdict-look";
import { EVENT_NAMES, EVENTS, type EventName } from "@/lib/claude/protocol/events";
import { matches, searchEvents, type FoundEvent, type KnownAnswer } from "@/lib/content/reference/search";
import { publicPath } from "@/lib/sandbox/public-path";

export interface MissingEventLink {
  name: string;
  advice: string;
  link: string;
}

const LOOPS = { session: "Around the session", turn: "Each prompt", tool: "Each tool call" };

function EventLink({ event, answer }: FoundEvent): ReactNode {
  const { when, blocks, recorded } = EVENTS[event];
  return (
    <li>
      <a
        href={publicPath(`events/${event}/`)}
        className="grid items-baseline gap-x-4 gap-y-0.5 px-4 py-2.5 -outline-offset-2 hover:bg-canvas sm:grid-cols-[11.5rem_1fr_auto]"
      >
        <span className="font-mono font-medium text-accent">{event}</span>
        <span>
          {when}
          {answer && (
            <span className="mt-1 block text-muted">
              <RichText text={answer.label} /> <VerdictBadge kind={answer.kind} /> <RichText text={answer.sentence} />
            </span>
          )}
        </span>
        <span className="flex gap-1.5 empty:hidden">
          {!recorded && <Badge>documented, not recorded</Badge>}
          {blocks && <Badge tone="accent">can block</Badge>}
        </span>
      </a>
    </li>
  );
}

interface EventIndexProps {
  missing: MissingEventLink[];
  answers: Record<EventName, KnownAnswer[]>;
}

export function EventIndex({ missing, answers }: EventIndexProps): ReactNode {
  const [query, setQuery] = useState("");
  const events = searchEvents(query, answers);
  const absent = missing.filter(({ name }) => matches(query, `git ${name} hook event`));

  return (
    <>
      <div className="flex flex-col gap-2">
        <Input
          type="search"
          aria-label="Search the events"
          placeholder="Search by name, field or answer, such as exit 2"
          className="h-10! w-full px-3 text-base"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <p role="status" className="text-muted">
          {query.trim() === ""
            ? `All ${events.length} events.`
            : `${events.length} of ${EVENT_NAMES.length} events match.`}
        </p>
      </div>
      {Object.entries(LOOPS).map(([loop, title]) => {
        const inLoop = events.filter(({ event }) => EVENTS[event].loop === loop);
        if (inLoop.length === 0) return null;
        return (
          <Section key={loop} title={title}>
            <ul className="divide-y overflow-hidden rounded-xl border bg-surface">
              {inLoop.map((found) => (
                <EventLink key={found.event} {...found} />
              ))}
            </ul>
          </Section>
        );
      })}
      {absent.length > 0 && (
        <Section title="Events that do not exist">
          <ul className="grid gap-3 md:grid-cols-3">
            {absent.map(({ name, advice, link }) => (
              <li key={name} className="flex flex-col items-start gap-2 rounded-xl border bg-surface p-4">
                <h3 className="font-semibold">There is no {name} event</h3>
                <p className="grow text-muted">
                  <RichText text={advice} />
                </p>
                <a href={publicPath(`#${link}`)} className={buttonClass()}>
                  Run it in the playground
                </a>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

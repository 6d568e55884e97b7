import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LifecycleFigure } from "@/components/lifecycle/lifecycle-figure";
import { AnswerTable } from "@/components/reference/answer-table";
import { EventFacts } from "@/components/reference/event-facts";
import { PayloadReference } from "@/components/reference/payload-reference";
import { ReadingPage, Section } from "@/components/site/reading-page";
import { EVENT_NAMES, EVENTS, type EventName } from "@/lib/claude/protocol/events";
import { runAnswers } from "@/lib/content/reference/run-answers";

interface Props {
  params: Promise<{ name: EventName }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { name: EventName }[] {
  return EVENT_NAMES.map((name) => ({ name }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name } = await params;
  return {
    title: `${name} hook event`,
    description: `${EVENTS[name].when}. The payload of ${name}, and what each answer does.`,
  };
}

export default async function EventPage({ params }: Props): Promise<ReactNode> {
  const { name } = await params;
  return (
    <ReadingPage title={name} lead={`${EVENTS[name].when}.`} parent={{ path: "events/", label: "Events" }}>
      <LifecycleFigure marked={[name]} caption={`Where ${name} sits in the lifecycle.`} className="max-lg:order-last" />
      <EventFacts event={name} />
      <Section title="What each answer does">
        <p className="-mt-2 text-muted">
          Each row is the result of a run. Choose any cell to open that run in the playground.
        </p>
        <AnswerTable rows={await runAnswers(name)} />
      </Section>
      <Section title="Payload">
        <PayloadReference event={name} />
      </Section>
    </ReadingPage>
  );
}

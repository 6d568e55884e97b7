import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EventIndex } from "@/components/reference/event-index";
import { knownAnswers } from "@/components/reference/known-answers";
import { ReadingPage } from "@/components/site/reading-page";
import { CLAUDE_CODE_VERSION, EVENT_NAMES } from "@/lib/claude/protocol/events";
import { MISSING_EVENTS } from "@/lib/content/reference/missing-events";
import { encodeLink } from "@/lib/workspace/link";

const LEAD = `The ${EVENT_NAMES.length} moments at which Claude Code ${CLAUDE_CODE_VERSION} runs hooks, each with its payload and with what every answer really does.`;

export const metadata: Metadata = { title: "Hook events", description: LEAD };

export default async function EventsPage(): Promise<ReactNode> {
  const missing = await Promise.all(
    MISSING_EVENTS.map(async ({ workspace, ...rest }) => ({ ...rest, link: await encodeLink(workspace, "example") })),
  );
  return (
    <ReadingPage title="Events" lead={LEAD}>
      <EventIndex missing={missing} answers={await knownAnswers()} />
    </ReadingPage>
  );
}

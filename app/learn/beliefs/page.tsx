import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BeliefQuiz } from "@/components/learn/belief-quiz";
import { ReadingPage } from "@/components/site/reading-page";
import { CLAUDE_CODE_VERSION } from "@/lib/claude/protocol/events";

const TITLE = "Predict, then run";
const LEAD = `Common beliefs about hooks that recordings of Claude Code ${CLAUDE_CODE_VERSION} contradict. Choose what you expect, and the hook runs.`;

export const metadata: Metadata = { title: TITLE, description: LEAD };

export default function BeliefsPage(): ReactNode {
  return (
    <ReadingPage title={TITLE} lead={LEAD} parent={{ path: "learn/", label: "Lessons" }}>
      <BeliefQuiz />
    </ReadingPage>
  );
}

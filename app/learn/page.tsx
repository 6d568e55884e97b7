import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LessonList } from "@/components/learn/lesson-list";
import { ReadingPage, Section } from "@/components/site/reading-page";
import { buttonClass } from "@/components/ui/button";
import { BELIEFS } from "@/lib/content/learn/beliefs";
import { LESSONS } from "@/lib/content/learn/lessons";
import { publicPath } from "@/lib/sandbox/public-path";

const LEAD = `${LESSONS.length} short lessons on Claude Code hooks. Each hands you a broken hook to mend, and runs it as you type. Your progress stays in this browser.`;

export const metadata: Metadata = { title: "Learn hooks", description: LEAD };

export default function LearnPage(): ReactNode {
  return (
    <ReadingPage title="Learn hooks" lead={LEAD}>
      <LessonList lessons={LESSONS.map(({ name, title, summary }) => ({ name, title, summary }))} />
      <Section title="Think you know hooks?">
        <p className="max-w-2xl text-base text-muted">
          {BELIEFS.length} things that many people believe turn out to be false in the real Claude Code. Predict each
          outcome, then watch it run.
        </p>
        <a href={publicPath("learn/beliefs/")} className={`${buttonClass({ variant: "primary" })} self-start`}>
          Predict, then run
        </a>
      </Section>
    </ReadingPage>
  );
}

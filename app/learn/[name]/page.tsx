import { ArrowRight } from "lucide-react";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { LessonText } from "@/components/learn/lesson-text";
import { LessonStage } from "@/components/learn/lesson-stage";
import { ReadingPage } from "@/components/site/reading-page";
import { buttonClass } from "@/components/ui/button";
import type { Lesson } from "@/lib/content/learn/lesson";
import { LESSONS } from "@/lib/content/learn/lessons";
import { publicPath } from "@/lib/sandbox/public-path";

interface Props {
  params: Promise<{ name: string }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { name: string }[] {
  return LESSONS.map(({ name }) => ({ name }));
}

async function lessonOf({ params }: Props): Promise<Lesson> {
  const { name } = await params;
  return LESSONS.find((lesson) => lesson.name === name) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title, summary } = await lessonOf(props);
  return { title, description: `A short lesson on Claude Code hooks. ${summary}` };
}

export default async function LessonPage(props: Props): Promise<ReactNode> {
  const lesson = await lessonOf(props);
  const number = LESSONS.indexOf(lesson) + 1;
  const next = LESSONS[number] ?? { name: "beliefs", title: "Predict, then run" };
  const onward = (
    <a href={publicPath(`learn/${next.name}/`)} className={`${buttonClass()} max-w-full self-end`}>
      <span className="truncate">Next: {next.title}</span>
      <ArrowRight aria-hidden className="size-3.5 shrink-0" />
    </a>
  );
  return (
    <ReadingPage
      wide
      title={lesson.title}
      lead={`Lesson ${number} of ${LESSONS.length}. ${lesson.summary}`}
      parent={{ path: "learn/", label: "Lessons" }}
    >
      <LessonStage lesson={lesson} onward={onward}>
        <LessonText lesson={lesson} />
      </LessonStage>
    </ReadingPage>
  );
}

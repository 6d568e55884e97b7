import type { ReactNode } from "react";
import { LifecycleFigure } from "@/components/lifecycle/lifecycle-figure";
import { lightingOf } from "@/components/lifecycle/lighting";
import type { Trace } from "@/lib/claude/session/trace";
import { listHooks } from "@/lib/claude/settings/entries";
import { lessonWorkspace, type Lesson } from "@/lib/content/learn/lesson";

interface LessonPictureProps {
  lesson: Lesson;
  text: string;
  /** The run of the first check. */
  trace: Trace | undefined;
}

export function LessonPicture({ lesson, text, trace }: LessonPictureProps): ReactNode {
  const sentence = lesson.pictured ?? "";
  return (
    <LifecycleFigure
      className="lg:order-first lg:col-span-2"
      caption="The hook hangs from its event, and moves as you edit. The first check's run travels along the line."
      hooks={listHooks(lessonWorkspace(lesson, text)).map(({ ref }) => ({ event: ref.event, sentence }))}
      run={lightingOf(trace, undefined)}
    />
  );
}

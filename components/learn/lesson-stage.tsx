"use client";
import { useState, type ReactNode } from "react";
import { givenText, type Lesson } from "@/lib/content/learn/lesson";
import { LessonPicture } from "./lesson-picture";
import { LessonWorkbench } from "./lesson-workbench";
import { draftKey, useProgress } from "./progress";
import { useChecks } from "./use-checks";

interface LessonStageProps {
  lesson: Lesson;
  /** The way to the next lesson. */
  onward: ReactNode;
  /** The lesson's text. */
  children: ReactNode;
}

/** Holds the reader's work, which the picture and the checks both follow. */
export function LessonStage({ lesson, onward, children }: LessonStageProps): ReactNode {
  const [active, setActive] = useState(false);
  const text = useProgress(draftKey(lesson.name)) ?? givenText(lesson);
  const outcome = useChecks(lesson, text, active);
  return (
    <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[5fr_6fr]">
      {children}
      {lesson.pictured && <LessonPicture {...{ lesson, text }} trace={outcome?.results[0]?.trace} />}
      <div className="flex min-w-0 flex-col gap-4">
        <LessonWorkbench {...{ lesson, text, outcome, active, setActive }} />
        {onward}
      </div>
    </div>
  );
}

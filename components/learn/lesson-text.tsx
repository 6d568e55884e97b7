import type { ReactNode } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { Disclosure } from "@/components/ui/disclosure";
import { RichText } from "@/components/ui/rich-text";
import { givenText, solutionText, type Lesson } from "@/lib/content/learn/lesson";

export function LessonText({ lesson }: { lesson: Lesson }): ReactNode {
  const solution = solutionText(lesson);
  const given = new Set(givenText(lesson).split("\n"));
  const changedLines = solution.split("\n").flatMap((line, index) => (given.has(line) ? [] : [index + 1]));
  const otherFiles = Object.entries(lesson.files).filter(([path]) => path !== lesson.file);
  return (
    <div className="flex min-w-0 flex-col gap-4 text-base">
      {lesson.paragraphs.map((paragraph) => (
        <p key={paragraph}>
          <RichText text={paragraph} />
        </p>
      ))}
      <section className="rounded-xl bg-accent-soft px-4 py-3">
        <h2 className="eyebrow mb-1 text-accent">Your task</h2>
        <p>
          <RichText text={lesson.task} />
        </p>
      </section>
      <div className="flex flex-col gap-1 text-sm">
        <Disclosure summary="Hint">
          <RichText text={lesson.hint} />
        </Disclosure>
        <Disclosure summary="Solution">
          <CodeBlock title={lesson.file} code={solution} markedLines={changedLines} />
        </Disclosure>
        {otherFiles.length > 0 && (
          <Disclosure summary="The other files in this lesson">
            <div className="flex flex-col gap-2">
              {otherFiles.map(([path, text]) => (
                <CodeBlock key={path} title={path} code={text} />
              ))}
            </div>
          </Disclosure>
        )}
      </div>
    </div>
  );
}

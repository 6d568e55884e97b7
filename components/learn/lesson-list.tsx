"use client";
import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { Lesson } from "@/lib/content/learn/lesson";
import { publicPath } from "@/lib/sandbox/public-path";
import { doneKey, useProgress } from "./progress";

type Listed = Pick<Lesson, "name" | "title" | "summary">;

function LessonLink({ lesson: { name, title, summary }, number }: { lesson: Listed; number: number }): ReactNode {
  const done = useProgress(doneKey(name)) !== undefined;
  return (
    <li>
      <a
        href={publicPath(`learn/${name}/`)}
        className="flex h-full gap-3 rounded-xl border bg-surface p-4 hover:border-accent"
      >
        <span
          className={clsx(
            "grid size-7 shrink-0 place-items-center rounded-full font-medium tabular-nums",
            done ? "bg-good-soft text-good" : "bg-sunken text-muted",
          )}
        >
          {done ? <Check role="img" aria-label="Done" className="size-4" /> : number}
        </span>
        <span>
          <span className="block text-base font-semibold">{title}</span>
          <span className="text-muted">{summary}</span>
        </span>
      </a>
    </li>
  );
}

export function LessonList({ lessons }: { lessons: Listed[] }): ReactNode {
  return (
    <ol className="grid gap-3 sm:grid-cols-2">
      {lessons.map((lesson, index) => (
        <LessonLink key={lesson.name} lesson={lesson} number={index + 1} />
      ))}
    </ol>
  );
}

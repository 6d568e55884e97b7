"use client";
import { Search } from "lucide-react";
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/fields";
import { describe, LONGEST_DESCRIPTION } from "@/lib/content/recipes/describe/describe";
import { SentenceAnswer } from "./sentence-answer";

const EXAMPLES = [
  "never let Claude edit my migrations",
  "don't stop until `npm test` passes",
  "ask before terraform apply",
];

/** `onLeave` is called when a choice takes the user elsewhere, which on the playground loads no new page. */
export function DescribeBox({ onLeave }: { onLeave?: () => void }): ReactNode {
  const [description, setDescription] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  const answers = describe(description);
  const offers = answers.flatMap((answer) => answer.offers);
  const best = offers[0] && ("recipe" in offers[0] ? offers[0].recipe.title : "a rule of your own");
  // The box stays open while there may be more to add.
  const hasSeveral = answers.length > 1;
  const isEmpty = description.trim() === "";

  function navigate(event: KeyboardEvent<HTMLElement>): void {
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, [data-result]")];
    const position = stops.indexOf(event.target as HTMLElement);
    if (position === -1 || event.nativeEvent.isComposing) return;
    if (event.key === "Enter" && position === 0) stops[1]?.click();
    else if (event.key === "ArrowDown") stops[position + 1]?.focus();
    else if (event.key === "ArrowUp") stops[position - 1]?.focus();
    else return;
    event.preventDefault();
  }

  function tryExample(example: string): void {
    setDescription(example);
    input.current?.focus();
  }

  return (
    <search onKeyDown={navigate} className="flex flex-col gap-3">
      <div className="flex flex-col gap-1.5">
        <label htmlFor={id} className="font-semibold">
          Describe what you want
        </label>
        <div className="relative">
          <Search aria-hidden className="pointer-events-none absolute top-3 left-3 size-4 text-muted" />
          <Input
            id={id}
            ref={input}
            data-autofocus
            value={description}
            maxLength={LONGEST_DESCRIPTION}
            placeholder="Stop Claude reading .env"
            onChange={(event) => setDescription(event.target.value)}
            className="h-10! w-full pl-9! text-base"
          />
        </div>
        <p className="text-xs text-muted">
          A sentence becomes a recipe or a rule. It is read in your browser, by no model. Enter takes the best match.
        </p>
      </div>
      <p role="status" className="sr-only">
        {!isEmpty && (best ? `Best of ${offers.length}: ${best}` : "No recipe fits")}
      </p>
      {isEmpty ? (
        <div className="flex flex-wrap items-center gap-1.5">
          <span className="text-xs text-muted">Try</span>
          {EXAMPLES.map((example) => (
            <Button key={example} size="sm" onClick={() => tryExample(example)}>
              {example}
            </Button>
          ))}
        </div>
      ) : (
        answers.map((answer, index) => (
          <SentenceAnswer
            key={index}
            answer={answer}
            isQuoted={hasSeveral}
            onLeave={hasSeveral ? undefined : onLeave}
          />
        ))
      )}
    </search>
  );
}

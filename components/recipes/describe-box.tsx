"use client";
import { Search } from "lucide-react";
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { Input } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { describe, LONGEST_DESCRIPTION } from "@/lib/content/recipes/describe/search";
import { publicPath } from "@/lib/sandbox/public-path";
import { MatchRow } from "./match-row";

const EXAMPLES = ["never let Claude edit my migrations", "don't stop until `npm test` passes", "log every command"];

/** `onLeave` is called when a choice takes the user elsewhere, which on the playground loads no new page. */
export function DescribeBox({ onLeave }: { onLeave?: () => void }): ReactNode {
  const [description, setDescription] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  const matches = describe(description);
  const isEmpty = description.trim() === "";
  const composer = publicPath("?compose");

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
          A keyword search of the recipes. It runs in your browser, and no model reads it. Enter opens the best match.
        </p>
      </div>
      <p role="status" className="sr-only">
        {!isEmpty && (matches[0] ? `Best of ${matches.length}: ${matches[0].recipe.title}` : "No recipe fits")}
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
      ) : matches.length > 0 ? (
        <>
          <ul aria-label="Matching recipes" className="flex flex-col gap-2">
            {matches.map((match, index) => (
              <MatchRow key={match.recipe.name} match={match} best={index === 0} onLeave={onLeave} />
            ))}
          </ul>
          <p className="text-muted">
            Not what you meant?{" "}
            <a data-result href={composer} className="link">
              Compose your own
            </a>
          </p>
        </>
      ) : (
        <Notice
          actions={
            <a data-result href={composer} className={buttonClass({ variant: "primary", size: "sm" })}>
              Compose your own
            </a>
          }
        >
          No recipe fits that. The composer builds a hook from when, if and then.
        </Notice>
      )}
    </search>
  );
}

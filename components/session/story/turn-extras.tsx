import { X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { Input, Select, TextArea } from "@/components/ui/fields";
import { NumberBox } from "@/components/ui/number-box";
import type { Turn } from "@/lib/claude/scenario";

/** What can be added to a turn besides tool calls, and how each starts out. */
export const EXTRAS = {
  answer: { label: "Your answer to permission prompts", start: "deny" },
  answerAfterSeconds: { label: "Seconds before you answer", start: 10 },
  editOutside: { label: "A file changes outside", start: { ".envrc": "export STAGE=test\n" } },
  apiError: { label: "The API fails, with status", start: 500 },
  interruptAfterSeconds: { label: "Seconds before you press Esc", start: 1 },
  reply: { label: "Claude's last words", start: "Done." },
  waitSeconds: { label: "Idle seconds afterwards", start: 60 },
} as const satisfies { [Name in keyof Turn]?: { label: string; start: Turn[Name] } };

export type ExtraName = keyof typeof EXTRAS;
export const EXTRA_NAMES = Object.keys(EXTRAS) as ExtraName[];

interface ExtraProps {
  name: ExtraName;
  turn: Turn;
  onChange: (turn: Turn) => void;
}

function OutsideFiles({
  files,
  onChange,
}: {
  files: Record<string, string>;
  onChange: (files: Record<string, string>) => void;
}): ReactNode {
  const entries = Object.entries(files);
  // A path that is already listed would swallow the other entry, so it stays in its box until it is typed on.
  const [taken, setTaken] = useState<{ index: number; path: string }>();
  const set = (index: number, path: string, text: string): void => {
    const isFree = entries.every(([other], at) => at === index || other !== path);
    setTaken(isFree ? undefined : { index, path });
    if (isFree) onChange(Object.fromEntries(entries.with(index, [path, text])));
  };
  return entries.map(([path, text], index) => (
    <div key={index} className="order-last grid w-full grid-cols-2 items-start gap-1">
      <Input
        mono
        aria-label="Path of the changed file"
        aria-invalid={taken?.index === index}
        value={taken?.index === index ? taken.path : path}
        onBlur={() => setTaken(undefined)}
        onChange={({ target }) => set(index, target.value, text)}
      />
      <TextArea
        mono
        rows={1}
        aria-label={`New text of ${path}`}
        className="max-h-24 min-h-7"
        value={text}
        onChange={({ target }) => set(index, path, target.value)}
      />
    </div>
  ));
}

function Control({ name, turn, onChange }: ExtraProps): ReactNode {
  const { label } = EXTRAS[name];
  if (name === "editOutside")
    return (
      <OutsideFiles files={turn.editOutside ?? {}} onChange={(editOutside) => onChange({ ...turn, editOutside })} />
    );
  if (name === "reply")
    return (
      <Input
        aria-label={label}
        className="w-1/2"
        value={turn.reply}
        onChange={({ target }) => onChange({ ...turn, reply: target.value })}
      />
    );
  if (name === "answer") {
    return (
      <Select
        aria-label={label}
        value={turn.answer}
        onChange={({ target }) => onChange({ ...turn, answer: target.value === "deny" ? "deny" : "approve" })}
      >
        <option value="approve">Approve</option>
        <option value="deny">Refuse</option>
      </Select>
    );
  }
  return (
    <NumberBox
      label={label}
      most={99_999}
      fractions={name !== "apiError"}
      value={turn[name] ?? 0}
      onChange={(value) => onChange({ ...turn, [name]: value })}
    />
  );
}

export function TurnExtra(props: ExtraProps): ReactNode {
  const { name, turn, onChange } = props;
  const { [name]: removed, ...without } = turn;
  if (removed === undefined) return null;
  return (
    <div className="flex flex-wrap items-center gap-1">
      <span className="grow text-xs text-muted">{EXTRAS[name].label}</span>
      <Control {...props} />
      <IconButton icon={X} label={`Remove: ${EXTRAS[name].label}`} onClick={() => onChange(without)} />
    </div>
  );
}

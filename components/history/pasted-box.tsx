import type { ReactNode } from "react";
import { Field, Select, TextArea } from "@/components/ui/fields";
import type { PastedAs, PastedLines } from "@/lib/check/replay/pasted";
import { paste } from "./open-history";

const READINGS: Record<PastedAs, string> = {
  guess: "A command, or a path to write",
  Bash: "A command",
  Write: "A file to write",
  Edit: "A file to edit",
  Read: "A file to read",
};

export function PastedBox({ text, as }: PastedLines): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      <Field label="Commands or paths, one to a line">
        <TextArea
          mono
          autoFocus={text === ""}
          wrap="off"
          className="h-28 w-full field-sizing-fixed! @3xl:h-52"
          placeholder={"rm -rf build\ngit push --force\n.env"}
          value={text}
          onChange={({ target }) => paste({ text: target.value, as })}
        />
      </Field>
      <Field label="Each line is">
        <Select value={as} onChange={({ target }) => paste({ text, as: target.value as PastedAs })}>
          {Object.entries(READINGS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
    </div>
  );
}

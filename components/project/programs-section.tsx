import type { ReactNode } from "react";
import { Code } from "@/components/ui/rich-text";
import { Segmented } from "@/components/ui/segmented";
import { CheckedInput, NumberInput, SecondsInput, TextBox } from "./inputs";
import { AddButton, Rows, Section } from "./section";
import { useOutsideCalls } from "./use-outside-calls";
import { useSetting } from "./use-setting";

const OUTCOMES = [
  { value: "passes", label: "Passes" },
  { value: "fails", label: "Fails" },
] as const;

export function ProgramsSection(): ReactNode {
  const [programs, save] = useSetting("programs");
  const calls = new Map(useOutsideCalls().programs.map((call) => [call.argv.join(" "), call]));
  const add = (command: string): void => save([...programs, { command, exitCode: 0 }]);
  const unanswered = [...calls.values()].find(({ scripted }) => !scripted)?.argv[0];

  return (
    <Section
      title="Outside programs"
      hint="A call that starts with these words gets this reply, and nothing is really run."
      action={<AddButton aria-label="Add an outside program" onClick={() => add(unanswered ?? "npm test")} />}
    >
      <Rows items={programs} nameOf={({ command }) => command} onChange={save}>
        {(program, update) => (
          <>
            <CheckedInput
              label="Command"
              className="grow basis-32"
              value={program.command}
              problem={(text) => (text.trim() ? undefined : "Name a program, such as npm test.")}
              onChange={(command) => update({ ...program, command: command.trim() }, "command")}
            />
            <Segmented
              label="Outcome"
              className="mt-5"
              options={OUTCOMES}
              value={program.exitCode === 0 ? "passes" : "fails"}
              onChange={(outcome) => update({ ...program, exitCode: outcome === "passes" ? 0 : 1 })}
            />
            <NumberInput
              label="Exit code"
              range={[0, 255]}
              value={program.exitCode}
              onChange={(exitCode) => update({ ...program, exitCode }, "exitCode")}
            />
            <div className="flex grow-3 basis-72 items-start gap-2">
              <TextBox
                label="stdout"
                value={program.stdout}
                onChange={(stdout) => update({ ...program, stdout }, "stdout")}
              />
              <TextBox
                label="stderr"
                value={program.stderr}
                onChange={(stderr) => update({ ...program, stderr }, "stderr")}
              />
              <SecondsInput
                value={program.seconds}
                onChange={(seconds) => update({ ...program, seconds }, "seconds")}
              />
            </div>
          </>
        )}
      </Rows>
      {calls.size > 0 && (
        <ul aria-label="Calls in the last run" className="flex flex-col gap-1 text-xs text-muted">
          {[...calls].map(([line, { scripted, exitCode }]) => (
            <li key={line} className="line-clamp-2">
              The last run called <Code>{line}</Code>, which{" "}
              {scripted ? `exited with ${exitCode}` : "has no reply and was not found"}.
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

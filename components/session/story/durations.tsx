import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { NumberBox } from "@/components/ui/number-box";

const DAY_SECONDS = 86_400;

function setSeconds(index: number, seconds: number): void {
  usePlayground.getState().change(
    ({ environment, ...workspace }) => {
      const programs = environment.programs.map((program, at) => (at === index ? { ...program, seconds } : program));
      return { ...workspace, environment: { ...environment, programs } };
    },
    { group: `seconds of program ${index}` },
  );
}

/** How long each scripted program takes, which is where most of a waterfall's time comes from. */
export function ProgramDurations(): ReactNode {
  const programs = usePlayground(({ workspace }) => workspace.environment.programs);
  if (programs.length === 0) return null;
  return (
    <div role="group" aria-label="Scripted durations" className="flex flex-col gap-1 border-t pt-2">
      <h3 className="eyebrow">Scripted durations</h3>
      {programs.map(({ command, seconds = 0 }, index) => (
        <div key={index} className="flex items-center gap-1.5 text-xs text-muted">
          <code className="w-0 grow truncate text-ink">{command}</code>
          takes
          <NumberBox
            fractions
            label={`Seconds that ${command} takes`}
            most={DAY_SECONDS}
            value={seconds}
            onChange={(next) => setSeconds(index, next)}
          />
          s
        </div>
      ))}
    </div>
  );
}

import { CircleCheck, CircleHelp, CircleX, FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import { openRun } from "@/components/tests/preview-notice";
import { PlainVerdict } from "@/components/ui/plain-verdict";
import { keepTest } from "@/components/tests/save-test-button";
import { IconButton } from "@/components/ui/button";
import { describeScenario } from "@/lib/check/tests/describe";
import { testFromRow, type StressRow } from "@/lib/check/stress/stress";

const MARKS = {
  holds: { Icon: CircleCheck, name: "Holds", colour: "text-good" },
  breaks: { Icon: CircleX, name: "Breaks", colour: "text-danger" },
  unsure: { Icon: CircleHelp, name: "Not certain", colour: "text-warn" },
};

function Row({ row }: { row: StressRow }): ReactNode {
  const { label, scenario, survived, outcome, expected, approximate, outvoted } = row;
  const { Icon, name, colour } = MARKS[approximate ? "unsure" : survived ? "holds" : "breaks"];
  const fault = outcome === expected ? "did nothing" : `should be “${VERDICT_LOOK[expected].label}”`;
  return (
    <tr className="border-b">
      <th scope="row" className="w-full max-w-0 py-0.5 pl-3 text-left font-normal">
        <div className="flex items-center gap-2">
          <Icon role="img" aria-label={name} className={`size-3.5 shrink-0 ${colour}`} />
          <button
            type="button"
            title={`Open this run: ${describeScenario(scenario)}`}
            className="min-h-6 min-w-0 items-center gap-2 rounded text-left hover:text-accent @xl:flex"
            onClick={() => openRun(row)}
          >
            <span className="block max-w-full shrink-0 truncate">{label}</span>
            {row.group !== "machine" && (
              <span className="block truncate font-mono text-xs text-muted">{describeScenario(scenario)}</span>
            )}
          </button>
        </div>
      </th>
      <td className="py-0.5 pl-2 text-xs whitespace-nowrap">
        <div className="flex flex-col items-start gap-x-2 @xl:flex-row @xl:items-center">
          <PlainVerdict kind={outcome} />
          {!survived && <span className="text-danger">{fault}</span>}
          {!survived && outvoted && <span className="text-muted">on its own</span>}
          {approximate && <span className="text-muted">met a gap</span>}
        </div>
      </td>
      <td className="px-1.5">
        <IconButton icon={FlaskConical} label={`Save as test: ${label}`} onClick={() => keepTest(testFromRow(row))} />
      </td>
    </tr>
  );
}

/** The rows that break come first. */
export function StressTable({ rows }: { rows: StressRow[] }): ReactNode {
  return (
    <table aria-label="Stress results" className="w-full">
      <thead className="sr-only">
        <tr>
          <th scope="col">Variant</th>
          <th scope="col">Verdict</th>
          <th scope="col">Actions</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .toSorted((a, b) => Number(a.survived) - Number(b.survived))
          .map((row) => (
            <Row key={row.id} row={row} />
          ))}
      </tbody>
    </table>
  );
}

import clsx from "clsx";
import { CircleCheck, CircleDashed, CircleX, LoaderCircle, TriangleAlert, type LucideIcon } from "lucide-react";
import { useCallback, type ReactNode } from "react";
import { usePlayground, type BottomTab } from "@/components/store/playground";
import { useRun } from "@/components/store/run";
import { useTestCounts, type TestCounts } from "@/components/tests/use-test-results";
import { RichText } from "@/components/ui/rich-text";
import { useSteps } from "@/components/ui/use-steps";
import type { Workspace } from "@/lib/workspace/format";
import { contentsOf } from "@/lib/workspace/share/contents";

interface Status {
  icon: LucideIcon;
  colour: string;
  text: string;
}

function testStatus({ total, passed, failed, unsure, running }: TestCounts): Status {
  if (total === 0) return { icon: CircleDashed, colour: "text-muted", text: "None" };
  if (running) {
    const text = `Running ${Math.min(passed + failed + 1, total)} of ${total}`;
    return { icon: LoaderCircle, colour: "text-muted motion-safe:animate-spin", text };
  }
  if (failed > 0) return { icon: CircleX, colour: "text-danger", text: `${failed} of ${total} failed` };
  if (passed < total) return { icon: CircleDashed, colour: "text-muted", text: "Not all have run" };
  if (unsure > 0)
    return { icon: TriangleAlert, colour: "text-warn", text: `${total} of ${total} passed, ${unsure} met a gap` };
  return { icon: CircleCheck, colour: "text-good", text: `${total} of ${total} passed` };
}

function StatusLine({ icon: Icon, colour, text, tab }: Status & { tab: BottomTab }): ReactNode {
  return (
    <button
      type="button"
      onClick={() => usePlayground.getState().showBottomTab(tab)}
      className="flex min-h-6 items-center gap-1.5 rounded font-medium hover:text-accent"
    >
      <Icon aria-hidden className={clsx("size-3.5 shrink-0", colour)} />
      {text}
    </button>
  );
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="eyebrow leading-6">{name}</dt>
      <dd className="min-w-0 leading-6 wrap-anywhere">{children}</dd>
    </>
  );
}

/** Whether the hooks work, as found here and now, and what they ask of the reader. */
export function SummaryFacts({ workspace, className }: { workspace: Workspace; className: string }): ReactNode {
  const { value: contents } = useSteps(useCallback(() => contentsOf(workspace), [workspace]));
  const tests = testStatus(useTestCounts());
  const problems = useRun((state) => state.problems?.filter(({ severity }) => severity !== "hint").length ?? 0);
  const { needs = ["…"], otherSettings = [] } = contents ?? {};
  return (
    <dl className={clsx("grid grid-cols-[auto_1fr] content-start gap-x-4 lg:gap-y-1 lg:pt-5.5", className)}>
      <Fact name="Tests">
        <div aria-live="polite">
          <StatusLine {...tests} tab="tests" />
        </div>
      </Fact>
      {problems > 0 && (
        <Fact name="Problems">
          <StatusLine icon={TriangleAlert} colour="text-warn" text={`${problems} found`} tab="problems" />
        </Fact>
      )}
      <Fact name="Needs">{needs.join(", ") || "Nothing to install"}</Fact>
      {otherSettings.length > 0 && (
        <Fact name="Also sets">
          <RichText plain text={otherSettings.map((key) => `\`${key}\``).join(", ")} />
        </Fact>
      )}
    </dl>
  );
}

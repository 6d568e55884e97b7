import clsx from "clsx";
import { CircleAlert, Lightbulb, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Problem } from "@/lib/check/problems/problem";

const LOOK = {
  error: { icon: CircleAlert, label: "Error", colour: "text-danger" },
  warning: { icon: TriangleAlert, label: "Warning", colour: "text-warn" },
  hint: { icon: Lightbulb, label: "Hint", colour: "text-muted" },
};

export function SeverityIcon({ severity }: Pick<Problem, "severity">): ReactNode {
  const { icon: Icon, label, colour } = LOOK[severity];
  return <Icon role="img" aria-label={label} className={clsx("mt-0.75 size-3.5 shrink-0", colour)} />;
}

import { unfinishedIn } from "@/lib/workspace/compose/unfinished";
import { inSource, type SourceCheck } from "../draft";

export const unfinishedCondition: SourceCheck = (source, [{ workspace }]) => {
  const found = !source.inline && !source.within && unfinishedIn(workspace, source.file);
  if (!found) return [];
  return [
    {
      rule: "unfinished-condition",
      severity: found.isDead ? "error" : "warning",
      ...inSource(source, found.offset),
      title: found.isDead
        ? "A condition of this rule is unfinished, and never holds"
        : "A condition of this rule is empty",
      consequence: found.consequence,
    },
  ];
};

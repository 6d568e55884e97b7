import type { editor, IRange } from "monaco-editor";
import type { Problem } from "@/lib/check/problems/problem";
import type { LineMarks } from "./code-editor";
import type { Monaco } from "./load-monaco";

function lineRange(model: editor.ITextModel, wanted: number): IRange {
  const line = Math.min(Math.max(wanted, 1), model.getLineCount());
  return {
    startLineNumber: line,
    startColumn: model.getLineFirstNonWhitespaceColumn(line) || 1,
    endLineNumber: line,
    endColumn: model.getLineMaxColumn(line),
  };
}

export function markersOf(
  monaco: Monaco,
  model: editor.ITextModel,
  problems: readonly Problem[],
): editor.IMarkerData[] {
  const { Error, Warning, Info } = monaco.MarkerSeverity;
  const severities = { error: Error, warning: Warning, hint: Info };
  return problems.map(({ line, severity, title, consequence, rule }) => ({
    ...lineRange(model, line),
    severity: severities[severity],
    message: `${title}\n${consequence}`,
    source: rule,
  }));
}

export function decorationsOf(model: editor.ITextModel, { taken, decided }: LineMarks): editor.IModelDeltaDecoration[] {
  const decorations: editor.IModelDeltaDecoration[] = taken.map((line) => ({
    range: lineRange(model, line),
    options: { linesDecorationsClassName: "line-taken", linesDecorationsTooltip: "This line ran" },
  }));
  if (!decided) return decorations;
  const after = { content: `   ← ${decided.note}`, inlineClassName: "line-decided-note" };
  return [
    ...decorations,
    { range: lineRange(model, decided.line), options: { isWholeLine: true, className: "line-decided", after } },
  ];
}

import type { editor } from "monaco-editor";
import { useEffect, useEffectEvent, useRef } from "react";
import type { Monaco } from "./load-monaco";

const BOM = "\uFEFF";

/** Where two texts differ, so that the cursor can go to what an undo changed. */
function changedSpan(before: string, after: string): { start: number; oldEnd: number; newEnd: number } {
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  while (start < Math.min(oldEnd, newEnd) && before[start] === after[start]) start++;
  while (start < Math.min(oldEnd, newEnd) && before[oldEnd - 1] === after[newEnd - 1]) {
    oldEnd--;
    newEnd--;
  }
  return { start, oldEnd, newEnd };
}

/** Keeps the model and `value` equal. Monaco hides a byte-order mark and line ends, and both change what a hook does. */
export function useModelText(
  monaco: Monaco,
  instance: editor.IStandaloneCodeEditor | undefined,
  uri: string,
  value: string,
  onChange: (value: string) => void,
): void {
  const shown = useRef<{ uri: string; value: string }>(undefined);
  const syncing = useRef(false);

  const report = useEffectEvent((text: string) => {
    if (syncing.current) return;
    shown.current = { uri, value: value.startsWith(BOM) ? BOM + text : text };
    onChange(shown.current.value);
  });

  useEffect(() => {
    const listener = instance?.onDidChangeModelContent(() => report(instance.getValue()));
    return () => listener?.dispose();
  }, [instance]);

  useEffect(() => {
    const model = instance?.getModel();
    const sameFile = shown.current?.uri === uri;
    if (!model || (sameFile && shown.current?.value === value)) return;
    shown.current = { uri, value };
    const text = value.startsWith(BOM) ? value.slice(1) : value;
    if (model.getValue() === text) return;

    syncing.current = true;
    if (sameFile) {
      const { CRLF, LF } = monaco.editor.EndOfLineSequence;
      model.pushStackElement();
      model.pushEOL(text.includes("\r\n") ? CRLF : LF);
      const { start, oldEnd, newEnd } = changedSpan(model.getValue(), text);
      const range = monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(oldEnd));
      model.pushEditOperations(null, [{ range, text: text.slice(start, newEnd) }], () => null);
      model.pushStackElement();
      if (instance?.hasTextFocus()) {
        instance.setPosition(model.getPositionAt(newEnd));
        instance.revealPositionInCenterIfOutsideViewport(model.getPositionAt(newEnd));
      }
    }
    // Monaco widens an edit that splits an emoji or a line end, so the result is checked.
    if (model.getValue() !== text) model.setValue(text);
    syncing.current = false;
  }, [monaco, instance, uri, value]);
}

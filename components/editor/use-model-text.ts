import type { editor } from "monaco-editor";
import { useEffect, useEffectEvent, useRef } from "react";
import type { Monaco } from "./load-monaco";

const BOM = "\uFEFF";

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
      const view = instance?.saveViewState() ?? null;
      model.pushStackElement();
      model.pushEOL(text.includes("\r\n") ? CRLF : LF);
      model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
      model.pushStackElement();
      instance?.restoreViewState(view);
    } else model.setValue(text);
    syncing.current = false;
  }, [monaco, instance, uri, value]);
}

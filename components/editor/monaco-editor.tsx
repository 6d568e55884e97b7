import { Editor } from "@monaco-editor/react";
import type { editor } from "monaco-editor";
import { useEffect, useState, type ComponentType, type ReactNode } from "react";
import { useIsDark } from "@/components/ui/theme";
import type { CodeEditorProps } from "./code-editor";
import { decorationsOf, markersOf } from "./annotations";
import { attachSchema } from "./json-schemas";
import { languageOf } from "./language";
import { loadMonaco, type Monaco } from "./load-monaco";
import { disposeOldModels, modelUri } from "./models";
import { themeName } from "./themes";
import { useModelText } from "./use-model-text";
import { vocabularies } from "./vocabulary";

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  fontFamily: "var(--font-code), ui-monospace, monospace",
  fontSize: 12,
  lineHeight: 19,
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 18,
  padding: { top: 10, bottom: 10 },
  minimap: { enabled: false },
  folding: false,
  wordWrap: "on",
  wrappingIndent: "indent",
  tabSize: 2,
  scrollBeyondLastLine: false,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  renderLineHighlightOnlyWhenFocus: true,
  fixedOverflowWidgets: true,
  editContext: false,
  wordBasedSuggestions: "off",
  acceptSuggestionOnEnter: "off",
  quickSuggestions: { other: true, strings: true },
  guides: { indentation: false },
  unusualLineTerminators: "off",
  scrollbar: { verticalScrollbarSize: 9, useShadows: false, alwaysConsumeMouseWheel: false },
};

interface Props extends CodeEditorProps {
  /** Where the cursor stood in the plain text box, if the user was typing there. */
  handover?: number;
}

/** Tab indents. After Escape it leaves the editor, so the keyboard is never trapped. */
function releaseTabOnEscape(monaco: Monaco, instance: editor.IStandaloneCodeEditor): void {
  instance.onKeyDown(({ keyCode }) => {
    if (keyCode === monaco.KeyCode.Escape) instance.updateOptions({ tabFocusMode: true });
  });
  instance.onDidBlurEditorText(() => instance.updateOptions({ tabFocusMode: true }));
  instance.onDidChangeCursorPosition(() => instance.updateOptions({ tabFocusMode: !instance.hasTextFocus() }));
  instance.updateOptions({ tabFocusMode: true });
}

function MonacoEditor({ monaco, ...props }: Props & { monaco: Monaco }): ReactNode {
  const { path, label, value, onChange, schema, vocabulary, problems, marks, reveal, lineInView, handover } = props;
  const [instance, setInstance] = useState<editor.IStandaloneCodeEditor>();
  const uri = modelUri(path);

  useModelText(monaco, instance, uri, value, onChange);
  useEffect(() => disposeOldModels(monaco), [monaco, uri]);

  useEffect(
    () => instance?.updateOptions({ ariaLabel: `${label}. Press Escape, then Tab, to leave.` }),
    [instance, label],
  );

  useEffect(() => {
    if (schema) attachSchema(monaco, uri, schema);
  }, [monaco, uri, schema]);

  useEffect(() => {
    const model = instance?.getModel();
    if (!model) return;
    vocabularies.set(model, vocabulary ?? []);
    monaco.editor.setModelMarkers(model, "hookline", markersOf(monaco, model, problems ?? []));
  }, [monaco, instance, uri, vocabulary, problems]);

  useEffect(() => {
    const model = instance?.getModel();
    if (!model || !marks) return;
    const ids = model.deltaDecorations([], decorationsOf(model, marks));
    return () => void model.deltaDecorations(ids, []);
  }, [instance, uri, marks]);

  useEffect(() => {
    if (lineInView && !instance?.hasTextFocus())
      instance?.revealRangeNearTopIfOutsideViewport(new monaco.Range(lineInView, 1, lineInView + 2, 1));
  }, [monaco, instance, uri, lineInView]);

  useEffect(() => {
    if (!instance || !reveal) return;
    instance.setPosition({ lineNumber: reveal.line, column: 1 });
    instance.revealLineInCenter(reveal.line);
    instance.focus();
  }, [instance, reveal]);

  function mount(created: editor.IStandaloneCodeEditor): void {
    releaseTabOnEscape(monaco, created);
    const position = handover === undefined ? undefined : created.getModel()?.getPositionAt(handover);
    if (position) {
      created.setPosition(position);
      created.focus();
    }
    setInstance(created);
  }

  return (
    <Editor
      path={uri}
      defaultValue={value}
      language={languageOf(path, value)}
      theme={themeName(useIsDark())}
      options={OPTIONS}
      loading={null}
      keepCurrentModel
      onMount={mount}
    />
  );
}

export async function prepareEditor(): Promise<ComponentType<Props>> {
  const monaco = await loadMonaco();
  return function ReadyEditor(props) {
    return <MonacoEditor monaco={monaco} {...props} />;
  };
}

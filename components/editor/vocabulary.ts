import type { editor } from "monaco-editor";
import type { Monaco } from "./load-monaco";

/** A name that a script may use: a payload field, an answer's field or a variable. */
export interface Term {
  name: string;
  description: string;
}

const SCRIPT_LANGUAGES = ["shell", "python", "javascript", "typescript", "powershell"];

export const vocabularies = new WeakMap<editor.ITextModel, readonly Term[]>();

const lastPart = (name: string): string => name.slice(name.lastIndexOf(".") + 1);

/** Completes and explains, in any script, the terms of its hook's event. */
export function provideVocabulary(monaco: Monaco): void {
  monaco.languages.registerCompletionItemProvider(SCRIPT_LANGUAGES, {
    provideCompletionItems(model, { lineNumber, column }) {
      const { startColumn } = model.getWordUntilPosition({ lineNumber, column });
      const range = new monaco.Range(lineNumber, startColumn, lineNumber, column);
      return {
        suggestions: (vocabularies.get(model) ?? []).map(({ name, description }) => ({
          label: { label: lastPart(name), description: name },
          insertText: lastPart(name),
          documentation: { value: description },
          kind: monaco.languages.CompletionItemKind.Field,
          range,
        })),
      };
    },
  });
  monaco.languages.registerHoverProvider(SCRIPT_LANGUAGES, {
    provideHover(model, position) {
      const word = model.getWordAtPosition(position)?.word;
      const term = vocabularies.get(model)?.find(({ name }) => lastPart(name) === word);
      return term && { contents: [{ value: `\`${term.name}\`` }, { value: term.description }] };
    },
  });
}

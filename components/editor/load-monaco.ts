import { loader } from "@monaco-editor/react";
import { publicPath } from "@/lib/sandbox/public-path";
import type * as Bundle from "./bundle/monaco";
import { defineShell } from "./shell-grammar";
import { defineThemes } from "./themes";
import { provideVocabulary } from "./vocabulary";

export type Monaco = typeof Bundle;

let failures = 0;

/** A browser remembers a module that failed, so each new attempt needs an address of its own. */
const bundled = (name: string): string => publicPath(`generated/monaco/${name}${failures ? `?retry=${failures}` : ""}`);

function loadStyles(): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), {
        rel: "stylesheet",
        href: bundled("monaco.css"),
        onload,
        onerror,
      }),
    );
  });
}

async function load(): Promise<Monaco> {
  self.MonacoEnvironment = {
    getWorker: (_id, label) => new Worker(bundled(label === "json" ? "json.worker.js" : "editor.worker.js")),
  };
  const [monaco]: [Monaco, unknown, unknown] = await Promise.all([
    import(/* webpackIgnore: true */ bundled("monaco.js")),
    loadStyles(),
    document.fonts.ready,
  ]);
  defineShell(monaco);
  defineThemes(monaco);
  provideVocabulary(monaco);
  loader.config({ monaco: monaco as never });
  return monaco;
}

let loading: Promise<Monaco> | undefined;

export function loadMonaco(): Promise<Monaco> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    failures++;
    throw error;
  });
  return loading;
}

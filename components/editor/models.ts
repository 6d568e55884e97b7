import { detachSchema } from "./json-schemas";
import type { Monaco } from "./load-monaco";

/** Texts that keep their cursor and undo history while out of sight. A composed script takes a new name at each key. */
const MOST_KEPT = 12;

/** By path, the most recently shown last. */
const uris = new Map<string, string>();
let count = 0;

/** Numbered, because Monaco reads the URI that a schema is attached to as a glob. */
export function modelUri(path: string): string {
  const uri = uris.get(path) ?? `file:///model-${count++}`;
  uris.delete(path);
  uris.set(path, uri);
  return uri;
}

export function disposeOldModels(monaco: Monaco): void {
  for (const [path, uri] of [...uris].slice(0, -MOST_KEPT)) {
    const model = monaco.editor.getModel(monaco.Uri.parse(uri));
    if (model?.isAttachedToEditor()) continue;
    model?.dispose();
    detachSchema(uri);
    uris.delete(path);
  }
}

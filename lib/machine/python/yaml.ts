import { parseDocument, visit } from "yaml";

/** `inexact` when JSON cannot carry what PyYAML would make of the text. */
type Reading = { value: unknown; inexact: boolean } | { error: string };

/** Reads YAML 1.1 as PyYAML's `safe_load` does. */
export function readYaml(text: string): Reading {
  const document = parseDocument(text, { version: "1.1", uniqueKeys: false });
  if (document.errors[0]) return { error: document.errors[0].message };
  let inexact = document.warnings.length > 0;
  visit(document, {
    Scalar(key, node) {
      // PyYAML takes neither `y` and `n` for booleans, nor `1e3` for a number.
      if (node.type === "PLAIN" && /^([yn]|[-+]?\d+e[-+]?\d+)$/i.test(node.source ?? "")) node.value = node.source;
      const { value, source = "" } = node;
      const isFloat = typeof value === "number" && source.includes(".");
      const changesType = key === "key" ? typeof value !== "string" && source !== "<<" : value instanceof Date;
      if (changesType || (isFloat && (Number.isInteger(value) || !Number.isFinite(value)))) inexact = true;
    },
  });
  try {
    return { value: document.toJS() ?? null, inexact };
  } catch (error) {
    return { error: String(error) };
  }
}

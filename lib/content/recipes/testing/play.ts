import { recipeWorkspace } from "../build";
import { recipeNamed } from "../catalog";
import { readSources } from "../sources";

export const SOURCES = readSources();

export function workspaceOf(name, values?) {
  return recipeWorkspace(recipeNamed(name), SOURCES, values);
}

export function messagesOf(trace) {
  return trace.steps.flatMap((step) => step.messages.map(({ text }) => text));
}

import { createMachine } from "@/lib/machine/machine";
import { nodeHost } from "@/lib/machine/node-host";
import { simulate } from "@/lib/session/simulate";
import { recipeWorkspace } from "../build";
import { recipeNamed } from "../catalog";
import { readSources } from "../sources";

export const SOURCES = readSources();

export function workspaceOf(name, values?) {
  return recipeWorkspace(recipeNamed(name), SOURCES, values);
}

export function machineFor(workspace) {
  return createMachine({ files: workspace.files, environment: workspace.environment }, nodeHost);
}

export function play(workspace, scenario) {
  return simulate(workspace, scenario, machineFor(workspace));
}

export function messagesOf(trace) {
  return trace.steps.flatMap((step) => step.messages.map(({ text }) => text));
}

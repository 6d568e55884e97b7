import type { EventName } from "@/lib/claude/protocol/events";
import type { SavedTest } from "@/lib/claude/scenario";

export const CATEGORIES = {
  guard: { title: "Guard", lead: "Stop an action before it happens." },
  finish: { title: "Finish", lead: "Keep Claude working until the job is really done." },
  react: { title: "React", lead: "Change, approve or follow up a tool call." },
  context: { title: "Context", lead: "Give Claude what it needs to know, and keep what it would lose." },
  observe: { title: "Observe", lead: "Log what happens, and hear when you are needed." },
} as const;

export type Category = keyof typeof CATEGORIES;

/** What can be picked out of a description to fill a parameter. */
export type Detail =
  "path" | "command" | "url" | "extension" | "variable" | "branch" | "manager" | "number" | "reminder";

export interface Parameter {
  label: string;
  hint?: string;
  /** A list holds one item on each line, and a switch `true` or `false`. */
  shape: "line" | "text" | "list" | "number" | "switch";
  default: string;
  optional?: boolean;
  /** It decides the hook's settings, and is no constant in the script. */
  inSettings?: boolean;
  choices?: readonly string[];
  /** What the value, or each item of a list, must look like. */
  format?: { pattern: RegExp; message: string };
  /** With a cue, only a description that matches it fills this parameter, and no other takes that detail. */
  fill?: { from: Detail; cue?: RegExp };
}

export interface RecipeHook {
  event: EventName;
  matcher?: string;
  handler: Record<string, unknown>;
}

/** Backticks mark code in every text. */
export interface Recipe<Name extends string = string> {
  name: string;
  title: string;
  category: Category;
  summary: string;
  guarantees: string;
  misses: string[];
  /** Why this event and no other. */
  why: string;
  /** Programs that must be installed. */
  needs: string[];
  /** Files in `scripts/`. The first holds one constant for each parameter that shares its name. */
  scripts: string[];
  /** The same guard in Node, taken when the parameter `LANGUAGE` says so. */
  nodeScript?: string;
  /** The first is the one line to change. */
  parameters: Record<Name, Parameter>;
  /** For "Describe it". A description must have one of the `topic` words; `hints` only tell near matches apart. */
  search: { topic: string; hints: string };
  /** Commands and paths that it is about whatever its values, so that a description which names them has lost nothing. */
  speaksOf?: string;
  /** Stress variants that change the verdict, by id, each with what happens. A missing `jq` is covered by `needs`. */
  stressGaps?: Record<string, string>;
  hooks(values: Record<Name, string>): RecipeHook[];
  /** Variables that its hooks cannot fire without. They go under `env` in the settings. */
  env?: Record<string, string>;
  managedSettings?(values: Record<Name, string>): Record<string, string[]>;
  /** The first shows the recipe at work, and is what the playground opens on. */
  tests(values: Record<Name, string>): SavedTest[];
}

export type Values = Record<string, string>;

/** The text of each file in `scripts/`, by name. */
export type Sources = Record<string, string>;

export function scriptsFor({ scripts, nodeScript }: Recipe, values: Values = {}): string[] {
  return nodeScript && values.LANGUAGE === "node" ? [nodeScript] : scripts;
}

/** In any language. */
export function everyScriptOf({ scripts, nodeScript }: Recipe): string[] {
  return nodeScript ? [...scripts, nodeScript] : scripts;
}

/** Infers the parameters' names, so that `hooks` and `tests` are checked against them. */
export function defineRecipe<Name extends string>(recipe: Recipe<Name>): Recipe {
  return recipe;
}

import * as z from "zod/mini";
import { fileSchema } from "@/lib/machine/setup";
import { ruleSchema } from "@/lib/workspace/compose/rule";
import { environmentSchema } from "@/lib/claude/environment";
import { savedTestSchema, eventScenarioSchema, sessionScenarioSchema } from "@/lib/claude/scenario";

/** Claude Code has no off switch for one hook, so a switched-off hook waits here, outside its settings file. */
const parkedHookSchema = z.looseObject({
  file: z.string(),
  event: z.string(),
  matcher: z.optional(z.string()),
  handler: z.record(z.string(), z.unknown()),
});

/** Which recipe wrote a script, and from what. Where the script's own constants differ, they count. */
const recipeFormSchema = z.looseObject({ name: z.string(), values: z.record(z.string(), z.string()) });

/** Ties a folder on disk to its place in the workspace. */
const rootSchema = z.looseObject({
  /** Of the repository. Empty if it came without one. */
  name: z.string(),
  /** Inside the repository, with its closing slash; empty at the top. */
  folder: z.string(),
  /** What the workspace paths of that folder's files start with. */
  mount: z.string(),
});

const baselineSchema = z.looseObject({
  /** The first one holds `.claude/hookline.json`. */
  roots: z.array(rootSchema),
  /** As they were imported, by workspace path. */
  files: z.record(z.string(), fileSchema),
  /** A fingerprint of the forms, tests and environment as they were imported. */
  record: z.optional(z.string()),
});

export const workspaceSchema = z.looseObject({
  name: z.string(),
  /** Keyed by path: relative to the project, `~/` for the home folder, or absolute. */
  files: z.record(z.string(), fileSchema),
  parkedHooks: z.array(parkedHookSchema),
  /** The form behind each composed script, keyed by the script's path. */
  rules: z.record(z.string(), ruleSchema),
  /** The recipe behind each script that came from one, keyed by the script's path. */
  recipes: z.optional(z.record(z.string(), recipeFormSchema)),
  environment: environmentSchema,
  mode: z.enum(["event", "session"]),
  event: eventScenarioSchema,
  session: sessionScenarioSchema,
  tests: z.array(savedTestSchema),
  /** Fingerprints of hooks as they were imported or exported, by which a merge knows their earlier copies. */
  knownHooks: z.optional(z.array(z.string())),
  /** By a script's name, those that it may have been installed under. Names are without their extension. */
  formerNames: z.optional(z.record(z.string(), z.array(z.string()))),
  /** Fingerprints of the `.claude/hookline.json` files that were exported, which the installer may replace. */
  knownRecords: z.optional(z.array(z.string())),
  /** What was imported. It stays in this browser: it holds what the user has since deleted. */
  baseline: z.optional(baselineSchema),
});

export type RecipeForm = z.infer<typeof recipeFormSchema>;
export type Workspace = z.infer<typeof workspaceSchema>;
export type Baseline = z.infer<typeof baselineSchema>;
export type Root = z.infer<typeof rootSchema>;

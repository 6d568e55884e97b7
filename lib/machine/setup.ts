import * as z from "zod/mini";
import { PLATFORM_NAMES } from "./platform/names";
import { diskPath, HOME, homeOf } from "./paths";

/** The process that starts each run, and outlives it. */
export const PARENT_PID = 4100;
export const PARENT_NAME = "claude";

export const fileSchema = z.looseObject({ text: z.string(), executable: z.optional(z.boolean()) });

/** Stands in for an outside program. `command` is its leading words, as in `npm test`; the longest match answers. */
const scriptedProgramSchema = z.looseObject({
  command: z.string(),
  exitCode: z.int(),
  stdout: z.optional(z.string()),
  stderr: z.optional(z.string()),
  seconds: z.optional(z.number()),
});

/** What a server answers, to an HTTP hook or to a script. */
const httpReplySchema = z.looseObject({
  status: z.optional(z.int()),
  body: z.optional(z.string()),
  delaySeconds: z.optional(z.number()),
  /** There is no answer: nothing listens, or the host's name is not known. */
  failure: z.optional(z.enum(["refused", "unresolved"])),
});

/** Every project file starts committed on `branch`, except those in `dirty`. One that is `added` is committed there alone. */
const gitSetupSchema = z.looseObject({
  branch: z.string(),
  dirty: z.array(
    z.looseObject({
      path: z.string(),
      state: z.enum(["modified", "staged", "untracked", "added"]),
      /** What it holds, if the workspace lacks it. */
      text: z.optional(z.string()),
    }),
  ),
  /** A second branch, which `branch` was started from. It is main when absent. */
  base: z.optional(z.string()),
  /** When set, the project is a linked worktree of the repository checked out here. */
  mainWorktree: z.optional(z.string()),
});

export const machineEnvironmentSchema = z.looseObject({
  projectDir: z.string(),
  /** A second name for the home folder, such as `/Users/ana`, for hooks that spell out their author's. */
  otherHome: z.optional(z.string()),
  /** The working folder at the start, relative to the project. */
  cwd: z.string(),
  /** Linux when absent. */
  platform: z.optional(z.enum(PLATFORM_NAMES)),
  /** On macOS: Homebrew's bash and GNU tools come first on PATH. */
  homebrew: z.optional(z.boolean()),
  /** See `WindowsChoice`. */
  windows: z.optional(
    z.looseObject({
      gitBash: z.optional(z.boolean()),
      powerShellTool: z.optional(z.boolean()),
      storeStub: z.optional(z.boolean()),
      jq: z.optional(z.enum(["crlf", "lf", "absent"])),
    }),
  ),
  /** On Linux. */
  sh: z.enum(["dash", "bash"]),
  variables: z.record(z.string(), z.string()),
  git: z.nullable(gitSetupSchema),
  programs: z.array(scriptedProgramSchema),
  /** Keyed by URL or by path. */
  httpReplies: z.record(z.string(), httpReplySchema),
  /** Programs that this machine really lacks, such as `jq`: not found, and no caveat. */
  uninstalled: z.array(z.string()),
});

export type { PlatformChoice } from "./platform/names";
export type TextFile = z.infer<typeof fileSchema>;
export type ScriptedProgram = z.infer<typeof scriptedProgramSchema>;
export type HttpReply = z.infer<typeof httpReplySchema>;
export type GitSetup = z.infer<typeof gitSetupSchema>;
export type MachineEnvironment = z.infer<typeof machineEnvironmentSchema>;

/** The same set-up, with its project where the platform has it. */
export function placed<Setup extends MachineSetup>(setup: Setup): Setup {
  const { environment } = setup;
  if (homeOf(environment) === HOME) return setup;
  const mainWorktree = environment.git?.mainWorktree && diskPath(environment.git.mainWorktree, environment);
  const git = environment.git && { ...environment.git, mainWorktree };
  return { ...setup, environment: { ...environment, projectDir: diskPath(".", environment), git } };
}

export interface MachineSetup {
  /** Keyed by path: relative to the project, `~/` for the home folder, or absolute. Never changed in place. */
  files: Record<string, TextFile>;
  environment: MachineEnvironment;
}

/** The reply for the whole URL, or else for the URL without its query, or else for its path on any host. */
export function replyFor({ httpReplies }: MachineEnvironment, url: string): HttpReply | undefined {
  const { href, origin, pathname, search } = new URL(url);
  const keys = [url, href, href.replace(/\/$/, ""), origin + pathname, pathname + search, pathname];
  const key = keys.find((each) => Object.hasOwn(httpReplies, each));
  return key === undefined ? undefined : httpReplies[key];
}

import { DEFAULT_ENVIRONMENT, EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Environment, McpReply, PermissionMode } from "@/lib/claude/environment";
import type { Workspace } from "@/lib/workspace/format";
import { workspacePath } from "@/lib/machine/paths";
import { TASK_TOOLS_VARIABLE } from "@/lib/claude/protocol/task-tools";
import type { Turn } from "@/lib/claude/scenario";

/** The set-up of a recorded case. README.md in this folder describes each field. */
export interface RecordedCase {
  files: Record<string, string>;
  executable?: string[];
  projectDir?: string;
  platform?: Environment["platform"];
  homebrew?: boolean;
  git?: boolean;
  env?: Record<string, string>;
  permissionMode?: PermissionMode | null;
  flags?: string[];
  turns: Turn[];
  http?: Environment["httpReplies"];
  judge?: unknown;
  mcp?: Environment["mcpReplies"];
}

/** The recorder's MCP server reports the answer to its question as a mark. */
function withEcho(tools: Record<string, McpReply>): Record<string, McpReply> {
  const echo = (reply: McpReply): McpReply =>
    reply.elicit ? { ...reply, text: "MARK_ACTION_{action} {content}" } : reply;
  return Object.fromEntries(Object.entries(tools).map(([name, reply]) => [name, echo(reply)]));
}

/** The values of a flag that takes every word up to the next flag. */
function listedAfter(flags: string[], name: RegExp): string {
  const flagAt = (index: number): string => flags.slice(0, index + 1).findLast((word) => word.startsWith("-")) ?? "";
  return flags.filter((word, index) => !word.startsWith("-") && name.test(flagAt(index))).join(" ");
}

export function caseToWorkspace(recorded: RecordedCase): Workspace {
  const { projectDir = DEFAULT_ENVIRONMENT.projectDir, flags = [], executable = [], turns } = recorded;
  const valuesOf = (flag: string): string[] => flags.filter((_, index) => flags[index - 1] === flag);
  const skipsPermissions = flags.includes("--dangerously-skip-permissions");
  const isResumed = flags.includes("--resume") || flags.includes("--continue");
  const resumedAs = flags.includes("--fork-session") ? "fork" : "resume";
  const files = Object.entries(recorded.files).map(([path, text]) => [
    path,
    { text, executable: executable.includes(path) },
  ]);
  return {
    ...EMPTY_WORKSPACE,
    files: { "out/": { text: "" }, ...Object.fromEntries(files) },
    environment: {
      ...DEFAULT_ENVIRONMENT,
      projectDir,
      // The recorder switches the Task tools on, unless a case says otherwise.
      variables: { [TASK_TOOLS_VARIABLE]: "1", ...recorded.env },
      ...(recorded.platform && { platform: recorded.platform, homebrew: recorded.homebrew }),
      permissionMode: skipsPermissions ? "bypassPermissions" : (recorded.permissionMode ?? "default"),
      headless: flags.includes("-p") || flags.includes("--print"),
      bare: flags.includes("--bare"),
      allowedTools: listedAfter(flags, /^--allowed-?tools$/i),
      disallowedTools: listedAfter(flags, /^--disallowed-?tools$/i),
      agent: valuesOf("--agent")[0],
      pinsMode: recorded.permissionMode !== null,
      pluginDirs: valuesOf("--plugin-dir").map((path) => workspacePath(path, projectDir)),
      git: recorded.git ? DEFAULT_ENVIRONMENT.git : null,
      httpReplies: recorded.http ?? {},
      modelReplies: [recorded.judge ?? []]
        .flat()
        .map((reply) => (typeof reply === "string" ? reply : JSON.stringify(reply))),
      mcpReplies: Object.fromEntries(
        Object.entries(recorded.mcp ?? {}).map(([server, tools]) => [server, withEcho(tools)]),
      ),
    },
    mode: "session",
    session: {
      kind: "session",
      turns,
      initOnly: flags.includes("--init-only"),
      setUp: (["init", "maintenance"] as const).find((name) => flags.includes(`--${name}`)),
      resumes: isResumed ? resumedAs : undefined,
      worktree: valuesOf("--worktree")[0],
    },
  };
}

import * as z from "zod/mini";
import { EVENT_NAMES, EVENTS, type EventName } from "@/lib/claude/protocol/events";
import { described } from "@/lib/claude/protocol/payload-schema";

function option<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> {
  return described(z.optional(schema), description);
}

const strings = (): z.ZodMiniArray<z.ZodMiniString<string>> => z.array(z.string());

const common = {
  if: option(z.string(), "One permission rule, such as Bash(git *). The hook starts only for calls that match it."),
  timeout: option(z.number().check(z.positive()), "Seconds, not milliseconds, before the hook is cancelled."),
  statusMessage: option(z.string(), "Shown beside the spinner while the hook runs."),
  once: option(z.boolean(), "Documented to run a skill's hook once. In recordings it ran every time."),
};

const ON_FAILURE = "With block, a crash, a timeout or invalid JSON counts as exit 2. The default is continue.";
const onFailure = option(z.enum(["continue", "block"]), ON_FAILURE);

const judged = {
  prompt: described(z.string(), "What the model is asked. $ARGUMENTS stands for the payload."),
  model: option(z.string(), "The model that answers. The default is a small, fast one."),
  ...common,
};

export const handlerSchema = z.discriminatedUnion("type", [
  z.looseObject({
    type: described(z.literal("command"), "Runs a command, with the payload on stdin."),
    command: described(z.string(), "A command line for /bin/sh or, with args, the program to start."),
    args: option(strings(), "Starts the program with these arguments and no shell."),
    shell: option(z.enum(["bash", "powershell"]), "bash means /bin/sh, except on Windows."),
    async: option(z.boolean(), "Runs in the background, so it cannot block."),
    asyncRewake: option(z.boolean(), "Runs in the background, and wakes Claude if it exits 2."),
    onFailure,
    ...common,
  }),
  z.looseObject({
    type: described(z.literal("prompt"), "Asks a model, which answers ok or not ok."),
    continueOnBlock: option(z.boolean(), "Gives Claude the reason and carries on, where the turn would end."),
    ...judged,
  }),
  z.looseObject({ type: described(z.literal("agent"), "Asks an agent that can read files."), ...judged }),
  z.looseObject({
    type: described(z.literal("http"), "Posts the payload to a URL, and reads the reply as JSON."),
    url: described(z.url(), "Where the payload is posted."),
    headers: option(z.record(z.string(), z.string()), "Extra headers. $NAME works for names in allowedEnvVars."),
    allowedEnvVars: option(strings(), "The variables that headers may use. Others become empty."),
    onFailure,
    ...common,
  }),
  z.looseObject({
    type: described(z.literal("mcp_tool"), "Calls a tool of a connected MCP server."),
    server: described(z.string(), "The server's name."),
    tool: described(z.string(), "The tool's name."),
    input: option(z.record(z.string(), z.unknown()), "Its arguments. ${tool_input.command} reads the payload."),
    // On this type alone, Claude Code reads any other value as "block".
    onFailure: option(z.union([z.enum(["continue", "block"]), z.unknown()]), ON_FAILURE),
    ...common,
  }),
]);

export type Handler = z.infer<typeof handlerSchema>;

function groupsSchema(event: EventName): z.ZodMiniType {
  const { matcher, when, blocks } = EVENTS[event];
  const examples = matcher?.values.slice(0, 5).join(", ");
  const tested = matcher && `Tested against ${matcher.field}${examples ? ` (${examples})` : ""}`;
  const group = z.looseObject({
    matcher: option(z.string(), tested ? `${tested}: names joined by |, or a regular expression.` : "Ignored here."),
    hooks: described(z.array(handlerSchema), "The hooks to run. They run at the same time."),
  });
  return option(z.array(group), `${when}. ${blocks ? `On a block: ${blocks}.` : "It cannot block."}`);
}

const rules = (description: string): z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>> =>
  option(strings(), description);

/** The keys beside `hooks` that the editor describes. options.ts has the rest, and what a wrong value costs. */
export const optionsSchema = z.looseObject({
  disableAllHooks: option(z.boolean(), "Switches off every hook, except managed ones when set outside that file."),
  allowManagedHooksOnly: option(z.boolean(), "In managed settings: only managed hooks run."),
  allowedHttpHookUrls: option(strings(), "HTTP hooks may post only to these URLs. * is a wildcard."),
  httpHookAllowedEnvVars: option(strings(), "HTTP hooks' headers may use only these variables."),
  allowManagedPermissionRulesOnly: option(z.boolean(), "In managed settings: only managed permission rules count."),
  env: option(z.record(z.string(), z.unknown()), "Variables for hooks and for Claude's commands."),
  permissions: option(
    z.looseObject({
      allow: rules("Calls that run without asking."),
      ask: rules("Calls that always ask, even when a hook allows them."),
      deny: rules("Calls that never run, even when a hook allows them."),
      defaultMode: option(
        z.enum(["default", "manual", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"]),
        "The permission mode that a session starts in.",
      ),
      additionalDirectories: rules("More folders that Claude may work in."),
    }),
    "Rules for which tool calls need your approval.",
  ),
  model: option(z.string(), "The model that a session starts with."),
  cleanupPeriodDays: option(z.number(), "How many days transcripts are kept."),
  includeCoAuthoredBy: option(z.boolean(), "Whether commits name Claude as co-author."),
  enableAllProjectMcpServers: option(z.boolean(), "Approves every server in .mcp.json."),
  enabledMcpjsonServers: option(strings(), "The approved servers in .mcp.json."),
  disabledMcpjsonServers: option(strings(), "The refused servers in .mcp.json."),
  enabledPlugins: option(z.record(z.string(), z.unknown()), "Which plugins are on."),
  statusLine: option(z.looseObject({ type: z.literal("command"), command: z.string() }), "The status line's command."),
  outputStyle: option(z.string(), "The style of Claude's replies."),
  language: option(z.string(), "The language of Claude's replies."),
  apiKeyHelper: option(z.string(), "A command that prints the API key."),
  alwaysThinkingEnabled: option(z.boolean(), "Whether extended thinking is on."),
  respectGitignore: option(z.boolean(), "Whether the file picker leaves out ignored files."),
  spinnerTipsEnabled: option(z.boolean(), "Whether tips show beside the spinner."),
  sandbox: option(z.looseObject({}), "The sandbox for Claude's commands."),
});

export const settingsSchema = z.extend(optionsSchema, {
  hooks: option(
    z.strictObject(Object.fromEntries(EVENT_NAMES.map((event) => [event, groupsSchema(event)]))),
    "For each event, a list of matcher groups.",
  ),
});

import * as z from "zod/mini";
import { optionsSchema } from "./schema";

type Row = [schema: z.ZodMiniType, names: string];

/** Every key is optional, and keys that are not listed may hold anything. */
function keys(...rows: Row[]): z.ZodMiniObject {
  const entries = rows.flatMap(([schema, names]) => names.split(/\s+/).map((name) => [name, z.optional(schema)]));
  return z.looseObject(Object.fromEntries(entries));
}

const flag = z.boolean();
const text = z.string();
const texts = z.array(text);
const object = z.looseObject({});
const objects = z.array(object);
const oneOf = (values: string): z.ZodMiniType => z.enum(values.split(" "));
const mapOf = (value: z.ZodMiniType): z.ZodMiniType => z.record(text, value);
const command = z.looseObject({ type: z.literal("command"), command: text });

const permissions = z.extend(
  optionsSchema.shape.permissions.def.innerType,
  keys(
    [flag, "blockReadsOutsideWorkingDirectories blockWritesOutsideWorkingDirectories"],
    [flag, "denyInsteadOfPrompting webFetchAllowRulesSkipAsk"],
    [oneOf("disable"), "disableAutoMode disableBypassPermissionsMode"],
  ).shape,
);

const network = keys(
  [flag, "allowAllUnixSockets allowLocalBinding allowManagedDomainsOnly strictAllowlist"],
  [texts, "allowedDomains allowMachLookup allowUnixSockets deniedDomains trustGitOverSsh"],
  [z.number(), "httpProxyPort socksProxyPort"],
  [z.array(z.unknown()), "allowLocalPorts"],
  [object, "tlsTerminate"],
);

const sandbox = keys(
  [
    flag,
    `allowAppleEvents allowManagedExcludedCommandsOnly allowNestedUserNamespaces allowNewRepositories
    allowUnsandboxedCommands autoAllowBashIfSandboxed enabled enableWeakerNestedSandbox enableWeakerNetworkIsolation
    failIfUnavailable`,
  ],
  [texts, "excludedCommands"],
  [object, "credentials ignoreViolations"],
  [network, "network"],
  [
    keys([flag, "allowManagedReadPathsOnly disabled"], [texts, "allowRead allowWrite denyRead denyWrite"]),
    "filesystem",
  ],
  [keys([text, "command"], [texts, "args"]), "ripgrep"],
);

/** Keys that mean nothing to hooks. Those that forgave a wrong value in a recording are left out. */
const bystanders = keys(
  [
    flag,
    `agentPushNotifEnabled allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp allowManagedMcpServersOnly
    allowNestedModelAccessUnderForceLogin autoCompactEnabled autoContinueAtUsageLimit autoDreamEnabled
    autoMemoryEnabled autoScrollEnabled autoUploadSessions bashEditDiffEnabled channelsEnabled disableAgentView
    disableArtifact disableBundledSkills disableClaudeAiConnectors disableCommandPluginSources disableRemoteControl
    disableReplyCheck disableSideloadFlags disableSkillShellExecution disableWindowsBashCommandSplit disableWorkflows
    emojiCompletionEnabled enableArtifact enableWorkflows enforceAvailableModels fastMode fastModePerSessionOptIn
    fileCheckpointingEnabled forceRemoteSettingsRefresh idleCompaction includeGitInstructions inputNeededNotifEnabled
    isolatePeerMachines precomputeCompactionEnabled prefersReducedMotion promptSuggestionEnabled
    remoteControlAtStartup respondToBashCommands showClearContextOnPlanAccept showMessageTimestamps
    showThinkingSummaries showTurnDuration skipAutoPermissionPrompt skipDangerousModePermissionPrompt
    skipWebFetchPreflight switchModelsOnFlag syncClaudeAiPlugins syncClaudeAiSkills syntaxHighlightingDisabled
    terminalProgressBarEnabled terminalTitleFromRename todoFeatureEnabled useAutoModeDuringPlan verbose voiceEnabled
    wheelScrollAccelerationEnabled workflowKeywordTriggerEnabled wslInheritsWindowsSettings`,
  ],
  [
    text,
    `$schema advisorModel agent attributionProject autoMemoryDirectory awsAuthRefresh awsCredentialExport claudeMd
    customHeadersHelper downloadsMirrorUrl gcpAuthRefresh minimumVersion otelHeadersHelper plansDirectory
    pluginTrustMessage processWrapper proxyAuthHelper prUrlTemplate requiredMaximumVersion requiredMinimumVersion
    timeFormat timeZone`,
  ],
  [texts, "availableModels claudeMdExcludes companyAnnouncements fallbackModel pluginSuggestionMarketplaces"],
  [objects, "allowedMarketplaces blockedMarketplaces strictKnownMarketplaces"],
  [z.int().check(z.positive()), "cleanupPeriodDays skillListingMaxDescChars"],
  [z.int().check(z.nonnegative()), "desktopSessionCleanupPeriodDays"],
  [z.number().check(z.nonnegative(), z.lte(1)), "feedbackSurveyRate"],
  [z.number().check(z.positive(), z.lte(1)), "skillListingBudgetFraction"],
  [oneOf("latest stable rc"), "autoUpdatesChannel"],
  [oneOf("transient ask"), "daemonColdStart"],
  [oneOf("bash powershell"), "defaultShell"],
  [oneOf("chat transcript"), "defaultView"],
  [oneOf("disable"), "disableAutoMode disableDeepLinkRegistration"],
  [oneOf("notify quiet off"), "feedbackDrafts"],
  [oneOf("first-wins merge"), "managedSourcesBehavior parentSettingsBehavior"],
  [oneOf("default fullscreen"), "tui"],
  [oneOf("unrestricted small medium large"), "workflowSizeGuideline"],
  [mapOf(z.union([flag, texts, object])), "enabledPlugins"],
  [mapOf(text), "modelOverrides"],
  [mapOf(object), "pluginConfigs"],
  [mapOf(oneOf("on name-only user-invocable-only off")), "skillOverrides"],
  [z.array(z.looseObject({ marketplace: text, plugin: text })), "allowedChannelPlugins"],
  [z.array(z.looseObject({ id: text, name: text, sshHost: text })), "sshConfigs"],
  [z.union([flag, keys([text, "commit pr"], [flag, "sessionUrl"])]), "attribution"],
  [z.union([text, texts]), "disabledMcpjsonServers enabledMcpjsonServers forceLoginOrgUUID"],
  [keys([texts, "allow environment hard_deny soft_deny"], [flag, "classifyAllShell"]), "autoMode"],
  [command, "fileSuggestion"],
  [keys([text, "defaultEnvironmentId"]), "remote"],
  [z.looseObject({ mode: oneOf("append replace"), verbs: texts }), "spinnerVerbs"],
  [z.extend(command, keys([z.number(), "padding"], [flag, "hideVimModeIndicator"]).shape), "statusLine"],
  [keys([flag, "autoSubmit enabled"], [oneOf("hold tap"), "mode"]), "voice"],
  [keys([texts, "sparsePaths symlinkDirectories"], [oneOf("fresh head"), "baseRef"]), "worktree"],
  [permissions, "permissions"],
  [sandbox, "sandbox"],
);

/** A wrong value in any of these makes Claude Code skip the file. */
export const fatalOptions = z.extend(optionsSchema, bystanders.shape);

/** A wrong value in one of these is dropped with a warning. */
export const forgivenOptions = keys(
  [objects, "allowedMcpServers deniedMcpServers"],
  [mapOf(z.looseObject({ source: object })), "additionalMarketplaces extraKnownMarketplaces"],
  [oneOf("accept hold refuse"), "crossSessionInbound"],
  [z.looseObject({ options: objects }), "modelPicker"],
  [object, "modelPricing"],
  [oneOf("auto tmux iterm2 in-process"), "teammateMode"],
);

/** In any other file, these are dropped with a warning whatever they hold. */
export const MANAGED_ONLY_OPTIONS = [
  "attributionProjectPolicy",
  "availableModelsMatch",
  "deniedModels",
  "lockedEffortLevel",
  "managedMcpServers",
];

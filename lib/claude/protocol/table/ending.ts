import { field, oneOf, optional, type Fields } from "../field";
import { CONTEXT, defineEvent, NO_MODEL, NOTICE, SAYS, STOPS } from "./define";

export const STOP_FIELDS: Fields = {
  stop_hook_active: field(false, "True when this stop comes after a hook already sent Claude back to work."),
  last_assistant_message: field("Done.", "The final reply."),
  background_tasks: field([], "Work that is still running in the background."),
  session_crons: field([], "Wake-ups that are scheduled."),
};

export const MessageDisplay = defineEvent({
  loop: "turn",
  when: "Claude's text is about to appear on screen",
  proceeds: "the text was shown as Claude wrote it",
  handlerTypes: NO_MODEL,
  defaultTimeout: 10,
  awaitsAsync: true,
  fields: {
    turn_id: field("00000000-0000-4000-8000-000000000002", "Identifies the turn."),
    message_id: field("00000000-0000-4000-8000-000000000003", "Identifies the message."),
    index: field(0, "Which part of the message this is, from 0."),
    final: field(true, "True on the message's last part."),
    delta: field("Done.", "The new text."),
  },
  specific: ["displayContent"],
});

export const Stop = defineEvent({
  loop: "turn",
  common: true,
  when: "Claude is about to finish its turn",
  blocks: "Claude has to carry on",
  proceeds: "Claude finished its turn",
  blocked: "Claude was not allowed to stop, and carries on.",
  envelope: "model",
  ignoresOnFailure: true,
  showsLastStop: true,
  sendsBack: true,
  haltVoidsBlock: true,
  inAgentFile: "SubagentStop",
  fields: STOP_FIELDS,
  specific: ["additionalContext"],
  answers: {
    failure: { ...NOTICE, user: "Stop hook failed\n{text}" },
    block: {
      outcome: "blocked",
      claude: 'Stop hook feedback:\n{text}\n\nStop hook blocking error from command: "{command}": {text}',
      user: "Stop hook reported a problem\n{text}",
    },
    context: { ...CONTEXT, outcome: "blocked", user: "Stop hook says: {text}" },
    systemMessage: SAYS,
    stop: STOPS,
  },
});

export const StopFailure = defineEvent({
  loop: "turn",
  when: "The turn ends in an API error",
  proceeds: "the turn ended with the error",
  matches: "error",
  envelope: "model",
  collected: true,
  narrowMatcher: true,
  envelopeOmits: "permission_mode",
  fields: {
    error: oneOf(
      [
        "server_error",
        "rate_limit",
        "overloaded",
        "authentication_failed",
        "oauth_org_not_allowed",
        "account_on_hold",
        "verification_required",
        "billing_error",
        "invalid_request",
        "model_not_found",
        "max_output_tokens",
        "cloud_credential_error",
        "unknown",
      ],
      "The kind of error.",
    ),
    error_details: optional("string", "More about the error."),
    last_assistant_message: field("API Error: 500", "The error as it was shown."),
  },
});

export const Interrupt = defineEvent({
  loop: "turn",
  when: "The turn is cut short by Esc or a refused permission",
  proceeds: "the turn ended",
  matches: "source",
  envelope: "model",
  collected: true,
  fields: {
    source: oneOf(["user", "session", "system"], "Who stopped the turn."),
    reason: oneOf(["stop", "permission_denied", "rewind", "other"], "What ended it."),
    via: optional("string", "How the stop arrived: terminal or client."),
  },
});

export const TeammateIdle = defineEvent({
  loop: "turn",
  when: "A teammate in an agent team is about to go idle",
  blocks: "The teammate has to carry on",
  proceeds: "the teammate went idle",
  blocked: "The teammate was not allowed to go idle, and carries on.",
  envelope: "mode",
  ignoresOnFailure: true,
  promptRefusalHalts: true,
  fields: {
    teammate_name: field("researcher", "The teammate."),
    team_name: field("session-00000000", "The team. Deprecated."),
  },
  answers: {
    block: { outcome: "blocked", claude: "TeammateIdle hook feedback:\n{text}" },
    stop: { ...STOPS, unrecorded: true },
  },
});

export const Notification = defineEvent({
  loop: "turn",
  common: true,
  when: "Claude Code wants your attention",
  proceeds: "the notification was sent",
  matches: "notification_type",
  collected: true,
  fields: {
    message: field("Claude needs your permission", "The notification's text."),
    title: optional("string", "Its title."),
    notification_type: oneOf(
      [
        "permission_prompt",
        "idle_prompt",
        "auth_success",
        "elicitation_dialog",
        "elicitation_url_dialog",
        "elicitation_complete",
        "elicitation_response",
        "agent_needs_input",
        "agent_completed",
      ],
      "What it is about.",
    ),
  },
  specific: ["additionalContext"],
});

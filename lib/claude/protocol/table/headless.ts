// What differs when Claude Code is started as `claude -p`, or with `--bare`.
import type { EventName } from "../events";

interface HeadlessTraits {
  /** When its messages for the user are printed: always, or once a hook has ended the run. Otherwise never. */
  prints?: "always" | "on-stop";
  /** Values of its matcher's field that need a person at the terminal. */
  neverFiresFor?: readonly string[];
  /** Values of that field that are sent under another name. */
  renames?: Record<string, string>;
  /** A field that its payload lacks. */
  omits?: string;
  /** Takes the place of the event's own `proceeds`. */
  proceeds?: string;
  /** Its background hooks start too late to be killed. */
  outlivesExit?: boolean;
  /** With `--bare`, not even managed hooks run. */
  skippedWhenBare?: boolean;
}

export const HEADLESS: Partial<Record<EventName, HeadlessTraits>> = {
  WorktreeCreate: { prints: "always" },
  SessionStart: { omits: "model", skippedWhenBare: true },
  UserPromptSubmit: { prints: "on-stop" },
  UserPromptExpansion: { prints: "on-stop" },
  PermissionRequest: { proceeds: "nobody could be asked, so the call was refused" },
  Elicitation: { proceeds: "nobody could be asked, so the question was cancelled" },
  MessageDisplay: { prints: "always" },
  Interrupt: { neverFiresFor: ["user"] },
  Notification: {
    neverFiresFor: ["permission_prompt", "idle_prompt", "elicitation_dialog", "elicitation_url_dialog"],
  },
  PreModelSwitch: { prints: "always" },
  PreCompact: { prints: "on-stop" },
  SessionEnd: { prints: "always", renames: { prompt_input_exit: "other" }, outlivesExit: true },
};

/** They need an answer from a person, so `claude -p` does not offer them. */
export const INTERACTIVE_TOOLS = ["AskUserQuestion", "EnterPlanMode", "ExitPlanMode"];

/** The only built-in tools that `--bare` offers. */
export const BARE_TOOLS = ["Bash", "Edit", "Read"];

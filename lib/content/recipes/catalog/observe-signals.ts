import type { EventScenario, SavedTest } from "@/lib/claude/scenario";
import { defineRecipe, type Parameter, type RecipeHook } from "../recipe";
import { firstItem, items } from "../values";
import { PLAIN_WORD, runScript } from "./parts";
import { event, expecting, firstUnlike } from "./samples";
import { replying } from "./stand-ins";

const WHY_NOTIFICATION =
  "Notification fires only when Claude has been waiting for you. Stop would fire after every reply, even while you watch.";
const WHEN_IT_FIRES =
  "It is not instant: a permission prompt must have waited about 6 seconds, and a finished reply about 60.";
const NOTIFY_HINTS = "desktop need attention input wait idle permission done finish";
const TITLE: Parameter = { label: "Title", shape: "line", default: "Claude Code" };

function notification(type: string): EventScenario {
  return event("Notification", { notification_type: type });
}

function whenWaiting(script: string): RecipeHook[] {
  return [
    { event: "Notification", matcher: "permission_prompt|idle_prompt|elicitation_dialog", handler: runScript(script) },
  ];
}

function notifierTests(program?: string): SavedTest[] {
  return [
    expecting(
      program ? "no-objection" : "warned",
      "Notifies you of a permission prompt",
      notification("permission_prompt"),
      program ? { environment: replying(program, 0) } : {},
    ),
    expecting("never-started", "Stays quiet about a sign-in", notification("auth_success")),
  ];
}

const notifyMacos = defineRecipe({
  name: "notify-macos",
  title: "Desktop notification on macOS",
  category: "observe",
  summary: "A banner with the project's name when Claude is waiting for you.",
  guarantees:
    "A banner is requested for each waiting permission prompt, MCP question and finished reply. No quote in the message can break it.",
  misses: [
    "macOS drops the banner silently until Script Editor may send notifications, in System Settings.",
    WHEN_IT_FIRES,
  ],
  why: WHY_NOTIFICATION,
  needs: ["jq", "osascript"],
  scripts: ["notify-macos.sh"],
  parameters: { TITLE },
  search: { topic: "@notify osascript", hints: `mac macos macbook osx ${NOTIFY_HINTS}` },
  hooks: () => whenWaiting("notify-macos.sh"),
  tests: () => notifierTests("osascript"),
});

const notifyLinux = defineRecipe({
  name: "notify-linux",
  title: "Desktop notification on Linux",
  category: "observe",
  summary: "A `notify-send` pop-up with the project's name when Claude is waiting for you.",
  guarantees: "A notification is sent for each waiting permission prompt, MCP question and finished reply.",
  misses: [
    "It needs a desktop session, so nothing appears over SSH or from a container. The terminal notification works there.",
    WHEN_IT_FIRES,
  ],
  why: WHY_NOTIFICATION,
  needs: ["jq", "notify-send"],
  scripts: ["notify-linux.sh"],
  parameters: { TITLE },
  search: { topic: "@notify", hints: `linux notifysend ubuntu gnome kde debian fedora ${NOTIFY_HINTS}` },
  hooks: () => whenWaiting("notify-linux.sh"),
  tests: () => notifierTests("notify-send"),
});

const notifyTerminal = defineRecipe({
  name: "notify-terminal",
  title: "Notification through the terminal",
  category: "observe",
  summary: "Has your terminal raise the notification, on any system and over SSH.",
  guarantees:
    "Claude Code writes the escape sequence to your terminal whenever it is waiting for you, with control characters taken out of the message.",
  misses: ["A terminal that does not know the sequence ignores it, and `claude -p` writes none.", WHEN_IT_FIRES],
  why: WHY_NOTIFICATION,
  needs: ["jq"],
  scripts: ["notify-terminal.sh"],
  parameters: {
    STYLE: {
      label: "Sequence",
      hint: "osc9 for iTerm2, WezTerm and Windows Terminal; osc777 for Ghostty and Warp; osc99 for Kitty; bell for any other.",
      shape: "line",
      default: "osc9",
      choices: ["osc9", "osc777", "osc99", "bell"],
    },
  },
  search: {
    topic: "@notify bell osc",
    hints: `terminal iterm iterm2 kitty ghostty wezterm warp ssh window ${NOTIFY_HINTS}`,
  },
  hooks: () => whenWaiting("notify-terminal.sh"),
  tests: () => notifierTests(),
});

const notificationSounds = defineRecipe({
  name: "notification-sounds",
  title: "A sound for each notification",
  category: "observe",
  summary: "Tell a permission prompt from a finished reply without looking.",
  guarantees:
    "Each listed type of notification plays its own sound, and the others play none. If the player fails, the terminal's bell rings.",
  misses: ["The sound plays on the machine that runs Claude Code, which over SSH is not yours.", WHEN_IT_FIRES],
  why: "Notification's payload has a `notification_type`, so one script can tell the reasons apart.",
  needs: ["jq"],
  scripts: ["notification-sounds.sh"],
  parameters: {
    SOUNDS: {
      label: "Sound for each type",
      shape: "list",
      default: [
        "permission_prompt=Funk.aiff",
        "idle_prompt=Glass.aiff",
        "elicitation_dialog=Ping.aiff",
        "auth_success=Hero.aiff",
      ].join("\n"),
      format: { pattern: /^[a-z_]+=./, message: "write type=file, as in idle_prompt=Glass.aiff." },
    },
    SOUND_FOLDER: {
      label: "Folder with the sounds",
      hint: "On Linux, /usr/share/sounds/freedesktop/stereo.",
      shape: "line",
      default: "/System/Library/Sounds",
    },
    PLAYER: { label: "Player", hint: "On Linux, paplay.", shape: "line", default: "afplay", format: PLAIN_WORD },
  },
  search: { topic: "sound chime beep audio ding noise play afplay", hints: `@notify different ${NOTIFY_HINTS}` },
  hooks: () => [{ event: "Notification", handler: runScript("notification-sounds.sh") }],
  tests: ({ SOUNDS, PLAYER }) => {
    const types = items(SOUNDS).map((sound) => sound.slice(0, sound.indexOf("=")));
    const listed = notification(firstItem(types.join("\n")));
    const other = notification(
      firstUnlike(["agent_completed", "elicitation_complete"], (type) => types.includes(type)),
    );
    const environment = replying(PLAYER, 1);
    return [
      expecting("no-objection", "Plays a listed type's sound", listed, { environment: replying(PLAYER, 0) }),
      expecting("warned", "Rings the bell when the player fails", listed, { environment }),
      expecting("no-objection", "Never starts the player for other types", other, { environment }),
    ];
  },
});

export const SIGNAL_RECIPES = [notifyMacos, notifyLinux, notifyTerminal, notificationSounds];

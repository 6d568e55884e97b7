export type Tone = "neutral" | "accent" | "info" | "good" | "warn" | "danger";

export const TONE_TEXT: Record<Tone, string> = {
  neutral: "text-muted",
  accent: "text-accent",
  info: "text-info",
  good: "text-good",
  warn: "text-warn",
  danger: "text-danger",
};

export const TONE_FILL: Record<Tone, string> = {
  neutral: "bg-sunken",
  accent: "bg-accent-soft",
  info: "bg-info-soft",
  good: "bg-good-soft",
  warn: "bg-warn-soft",
  danger: "bg-danger-soft",
};

import { LOOP_LABELS, nested, STAGES, type Loop, type Stage } from "@/components/lifecycle/layout";
import { CLAUDE_CODE_VERSION, isEventName } from "@/lib/claude/protocol/events";
import { counted } from "@/lib/machine/counted";
import type { ShownHook } from "../use-hooks";
import { detailOf, isOff, replayNote, shareOf, summaryOf, type MapFacts } from "./facts";
import { escaped, FONT, textAt, wrapped, type Measure, type TextStyle } from "./svg-text";

export const COLOURS = ["canvas", "raised", "line-strong", "ink", "muted", "accent", "danger"] as const;

export interface Pen {
  colours: Record<(typeof COLOURS)[number], string>;
  measure: Measure;
}

interface Drawn {
  svg: string;
  bottom: number;
}

type Placed = Stage & { x: number; width: number };

const WIDTH = 1440;
const MARGIN = 28;
const TOP = 76;
const RAIL = TOP + 92;
const LINE = 15;

function card(
  hook: ShownHook,
  facts: MapFacts,
  x: number,
  top: number,
  width: number,
  { colours, measure }: Pen,
): Drawn {
  const small = (colour: string): TextStyle => ({ size: 10.5, weight: 400, colour });
  const texts: [string | undefined, TextStyle][] = [
    [(isOff(hook) ? "Off: " : "") + hook.sentence.replaceAll("`", ""), { size: 12, weight: 500, colour: colours.ink }],
    [detailOf(hook), small(colours.muted)],
    [hook.problems[0] && counted(hook.problems.length, "problem"), small(colours.danger)],
    [replayNote(facts, hook), small(colours.accent)],
  ];
  const lines = texts.flatMap(([text, style]) =>
    text ? wrapped(text, width - 16, style, measure).map((line) => ({ line, style })) : [],
  );
  const height = lines.length * LINE + 10;
  const box = `<rect x="${x}" y="${top}" width="${width}" height="${height}" rx="7" fill="${colours.raised}" stroke="${colours["line-strong"]}"${isOff(hook) ? ' stroke-dasharray="3"' : ""}/>`;
  const words = lines.map(({ line, style }, index) => textAt(x + 8, top + 16 + index * LINE, line, style));
  return { svg: box + words.join(""), bottom: top + height };
}

function column({ title, events, x, width }: Placed, facts: MapFacts, pen: Pen): Drawn {
  const { accent, canvas, ink, muted, raised, "line-strong": line } = pen.colours;
  const heading = { size: 12, weight: 600, colour: ink };
  const parts = [];
  let [y, lastDot] = [RAIL + 14, RAIL];
  for (const event of events) {
    const hooks = facts.hooks.get(event) ?? [];
    const isUsed = hooks.length > 0;
    lastDot = y + 18;
    parts.push(
      `<circle cx="${x + 22}" cy="${lastDot}" r="3.5" fill="${isUsed ? accent : canvas}" stroke="${isUsed ? accent : muted}" stroke-width="1.5"/>`,
      textAt(x + 33, y + 22, event, isUsed ? heading : { size: 12, weight: 400, colour: muted }),
    );
    y += 26;
    for (const hook of hooks) {
      const { svg, bottom } = card(hook, facts, x + 33, y + 5, width - 43, pen);
      parts.push(svg);
      y = bottom;
    }
  }
  const stem = `<path d="M${x + 22} ${RAIL}V${lastDot}" stroke="${line}"/>`;
  const pill = `<rect x="${x + 10}" y="${RAIL - 13}" width="${Math.ceil(pen.measure(title, heading)) + 26}" height="26" rx="13" fill="${raised}" stroke="${line}"/>`;
  return { svg: stem + pill + textAt(x + 22, RAIL + 4, title, heading) + parts.join(""), bottom: y };
}

function frames({ name, before, inner, after }: Loop<Placed>, depth: number, bottom: number, pen: Pen): string {
  const [first, last] = [before[0], after.at(-1) ?? before.at(-1)];
  if (!first || !last) return "";
  const { accent, muted, "line-strong": line } = pen.colours;
  const top = TOP + 24 * depth;
  return [
    `<rect x="${first.x}" y="${top}" width="${last.x + last.width - first.x}" height="${bottom - top - 8 * depth}" rx="${16 - 3 * depth}" fill="${accent}" fill-opacity="${depth && 0.045}" stroke="${line}" stroke-opacity="0.6"/>`,
    textAt(first.x + 12, top + 17, `↻ ${LOOP_LABELS[name]}`, { size: 11, weight: 500, colour: muted }),
    inner && frames(inner, depth + 1, bottom, pen),
  ].join("");
}

/** The map as a picture that stands alone: plain shapes and text, which GitHub and any viewer show. */
export function mapSvg(facts: MapFacts, pen: Pen): string {
  const { canvas, danger, ink, muted, "line-strong": line } = pen.colours;
  const unit = (WIDTH - 2 * MARGIN) / STAGES.reduce((sum, stage) => sum + shareOf(stage, facts), 0);
  const placed: Placed[] = [];
  for (const stage of STAGES) {
    const x = placed.reduce((sum, { width }) => sum + width, MARGIN);
    placed.push({ ...stage, x, width: Math.floor(unit * shareOf(stage, facts)) });
  }
  const columns = placed.map((stage) => column(stage, facts, pen));
  const bottom = Math.max(...columns.map((each) => each.bottom)) + 30;
  const strays = [...facts.hooks.keys()].filter((event) => !isEventName(event));
  const small = { size: 11, weight: 400, colour: muted };
  const height = bottom + 40;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="${FONT}" role="img">`,
    `<title>${escaped(`${facts.name}: ${summaryOf(facts)}`)}</title>`,
    `<rect width="${WIDTH}" height="${height}" fill="${canvas}"/>`,
    textAt(MARGIN, 38, facts.name, { size: 18, weight: 600, colour: ink }),
    textAt(MARGIN, 58, summaryOf(facts), { ...small, size: 12 }),
    frames(nested(placed), 0, bottom, pen),
    `<path d="M${MARGIN + 12} ${RAIL}H${WIDTH - MARGIN - 24}m-6 -5l6 5l-6 5" fill="none" stroke="${line}" stroke-width="2"/>`,
    ...columns.map(({ svg }) => svg),
    textAt(MARGIN, bottom + 24, `Hookline · Claude Code ${CLAUDE_CODE_VERSION}`, small),
    strays.length > 0
      ? textAt(280, bottom + 24, `Not events, so their hooks never run: ${strays.join(", ")}`, {
          ...small,
          colour: danger,
        })
      : "",
    "</svg>\n",
  ].join("\n");
}

import { download } from "@/components/ui/download";
import { toast } from "@/components/ui/toast";
import { slugOf } from "@/lib/workspace/paths";
import type { MapFacts } from "./facts";
import { COLOURS, mapSvg, type Pen } from "./svg";
import { FONT } from "./svg-text";

/** Sharp on a dense screen, and no taller than every browser can draw. */
const PNG_SCALE = 2;
const TALLEST_PNG = 16_000;

/** The colours of the theme on screen. */
function pagePen(): Pen {
  const probe = document.body.appendChild(document.createElement("i"));
  const colours = COLOURS.map((name) => {
    probe.style.color = `var(--color-${name})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  return {
    colours: Object.fromEntries(colours),
    measure(text, { size, weight }) {
      context.font = `${weight} ${size}px ${FONT}`;
      return context.measureText(text).width;
    },
  };
}

const fileName = ({ name }: MapFacts, extension: string): string => `${slugOf(name)}-map.${extension}`;

export function downloadSvg(facts: MapFacts): void {
  download(fileName(facts, "svg"), mapSvg(facts, pagePen()));
}

export async function downloadPng(facts: MapFacts): Promise<void> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(mapSvg(facts, pagePen()))}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, TALLEST_PNG / image.height);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width * scale,
    height: image.height * scale,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (png) download(fileName(facts, "png"), new Uint8Array(await png.arrayBuffer()));
  else toast("The browser could not draw the picture. Download it as SVG.");
}

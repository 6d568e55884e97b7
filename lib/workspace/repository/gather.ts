import { attempt } from "@/lib/claude/input-error";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { frontmatterSpan } from "@/lib/claude/settings/frontmatter";
import { hasScriptExtension } from "@/lib/claude/settings/scripts";
import {
  checkTotals,
  reasonToSkip,
  type Received,
  type Skipped,
  type TextFile,
} from "@/lib/workspace/import/text-files";
import { Basket, type Room } from "./basket";
import { leadsOfHandlers, leadsOfScript, leadsOfSettings, type Lead } from "./leads";
import { parseRecord, RECORD_NAME } from "./record";
import type { Source } from "./source";
import { Tree, type Walk } from "./tree";

/** What a repository that does not fit whole may add to what its hooks need. More would only slow the page. */
const SAMPLE: Room = { files: 500, bytes: 2 * 1024 * 1024 };
const MOST_BYTES_IN_SAMPLED = 200_000;

const SETTINGS =
  /(^|\/)(settings(\.local)?|hooks\/hooks|\.claude-plugin\/(plugin|marketplace)|managed-settings(\.d\/[^/]+)?|hookline)\.json$/;
const IN_CLAUDE_FOLDER = /(^|\/)\.claude\//;
const MARKDOWN = /(^|\/)(SKILL|(agents|commands)\/.+)\.md$/;
const NEAR_HOOKS = /(^|\/)(\.claude|hooks)\/|(^|\/)(CLAUDE(\.local)?\.md|\.mcp\.json|\.gitignore)$/;

const hasHooks = ({ text }: TextFile): boolean => /^["']?hooks\b/m.test(text.slice(0, frontmatterSpan(text)?.end ?? 0));

function leadsOf(file: TextFile): Lead[] {
  if (file.path.endsWith(RECORD_NAME)) {
    const parked = attempt(() => parseRecord(file.text)).value?.parkedHooks ?? [];
    return leadsOfHandlers(
      file.path,
      parked.map(({ handler }) => handler),
    );
  }
  if (/\.(json|md)$/.test(file.path)) return leadsOfSettings(file);
  return hasScriptExtension(file.path) || file.text.startsWith("#!") ? leadsOfScript(file) : [];
}

async function follow(tree: Tree, { candidates, isCode }: Lead): Promise<string | undefined> {
  for (const path of candidates) {
    if ((await tree.kindOf(path)) !== "file" || reasonToSkip(path)) continue;
    return isCode || !tree.isIgnored(path) ? path : undefined;
  }
  return undefined;
}

/** The Claude files, the scripts that they name, and what those load. */
async function takeNeeded(tree: Tree, { files, ignored }: Walk, basket: Basket): Promise<void> {
  const needed = { whyNot: "needed, but past the limit" } as const;
  const paths = [...files, ...ignored.filter((path) => IN_CLAUDE_FOLDER.test(path))];
  await basket.take(
    paths.filter((path) => SETTINGS.test(path)),
    needed,
  );
  await basket.take(
    paths.filter((path) => MARKDOWN.test(path)),
    { whyNot: "no room", isWanted: hasHooks },
  );
  // A Map's iteration takes in what is added along the way, so helpers of helpers are found too.
  for (const file of basket.files.values()) {
    const [code, data] = [new Set<string>(), new Set<string>()];
    for (const lead of leadsOf(file)) {
      const path = await follow(tree, lead);
      if (path !== undefined) (lead.isCode ? code : data).add(path);
    }
    await basket.take([...code], needed);
    await basket.take([...data], { whyNot: "no room", mostBytes: SAMPLE.bytes });
  }
}

/** Too many files are not measured one by one. */
async function bytesOf(tree: Tree, paths: string[]): Promise<number> {
  if (paths.length > INPUT_LIMITS.files) return Infinity;
  const stats = await Promise.all(
    paths.map((path) => tree.source.stat(tree.realPath(path)).catch(() => ({ size: 0 }))),
  );
  return stats.reduce((sum, { size }) => sum + size, 0);
}

/** Reads what the hooks need, then other files as far as they fit. With `neededOnly`, only those beside the hooks. */
export async function gather(source: Source, { neededOnly = false } = {}): Promise<Received> {
  const tree = new Tree(source);
  const walk = await tree.walk();
  const basket = new Basket(tree);
  await takeNeeded(tree, walk, basket);

  const ignoredMarkdown = walk.ignored.filter((path) => IN_CLAUDE_FOLDER.test(path) && MARKDOWN.test(path));
  const rest = [...walk.files, ...ignoredMarkdown].filter((path) => !basket.has(path));
  const near = rest.filter((path) => NEAR_HOOKS.test(path));
  const others = neededOnly ? near : [...new Set([...near, ...rest])];
  const bytes = await bytesOf(tree, others);
  const isWhole = walk.isComplete && others.length <= basket.room.files && bytes <= basket.room.bytes;
  // With no hooks to go by, there is no telling which of its files matter.
  if (basket.files.size === 0 && !others.some((path) => IN_CLAUDE_FOLDER.test(path))) checkTotals(others.length, bytes);
  if (!isWhole) basket.shrinkTo(SAMPLE);
  await basket.take(others, { whyNot: "no room", mostBytes: isWhole ? Infinity : MOST_BYTES_IN_SAMPLED });

  const ignored = walk.ignored
    .filter((path) => !basket.has(path))
    .map((path): Skipped => ({ path, why: "in .gitignore" }));
  return { files: [...basket.files.values()], skipped: [...walk.skipped, ...ignored, ...basket.skipped.values()] };
}

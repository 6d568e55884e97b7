import type { Layer } from "@/lib/claude/settings/sources";
import { importFiles, type Imported } from "@/lib/workspace/import/setup";
import { gather } from "./gather";
import { inFolder, type Source } from "./source";

export interface ReadOptions {
  /** The folder's own name. */
  name: string;
  /** Leaves out the files that no hook needs, which is quicker. */
  neededOnly?: boolean;
  /** Whether its `.claude` folder is a project's or the home folder's, in place of the guess. */
  layer?: Layer;
}

/** A repository as a workspace with its baseline. Throws an InputError if it holds no Claude files. */
export async function readRepository(source: Source, { name, neededOnly, layer }: ReadOptions): Promise<Imported> {
  const { files, skipped } = await gather(inFolder(name.normalize("NFC") || "project", source), { neededOnly });
  return importFiles(files, { layer, skipped });
}

import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import composed from "./starter.json" with { type: "json" };

/**
 * The starter without its helper, for the first paint, when nothing runs yet. It is stored ready-made so that the page
 * does not wait for the script writers, and a test holds it equal to what they write.
 */
export const STARTER_SKETCH = { ...EMPTY_WORKSPACE, ...composed } as Workspace;

import type { RuntimeName } from "./process";

/** The programs that an interpreter brings, known before it is loaded. */
export const RUNTIME_PROGRAMS: Record<string, RuntimeName> = {
  python: "python",
  python3: "python",
  uv: "python",
  node: "node",
  bun: "node",
  tsx: "node",
};

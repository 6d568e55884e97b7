import * as errors from "@/lib/machine/fs/errors";
import * as process from "@/lib/machine/process";

/** Left out of the runtimes' bundles, which get the worker's copy, so that `instanceof` knows their errors. */
export const SHARED_MODULES: ReadonlyMap<string, object> = new Map<string, object>([
  ["lib/machine/fs/errors", errors],
  ["lib/machine/process", process],
]);

import { fileURLToPath } from "node:url";

/** Where this code lies once it is bundled. */
export const DIST = fileURLToPath(new URL(".", import.meta.url));
/** The built site. */
export const SITE = fileURLToPath(new URL("../out", import.meta.url));

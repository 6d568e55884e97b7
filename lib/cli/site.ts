import { fileURLToPath } from "node:url";

/** The built site. It lies beside `dist/`, which holds this code once it is bundled. */
export const SITE = fileURLToPath(new URL("../out", import.meta.url));

import { BSD_OPTIONS } from "../../platform/bsd-options";
import type { Programs } from "../../process";
import { type Adapter, bsdUtility, sameWords } from "./adapter";
import { awk } from "./awk";
import { date } from "./date";
import * as files from "./files";
import { find } from "./find";
import { grep } from "./grep";
import { sed } from "./sed";
import { stat } from "./stat";
import * as system from "./system";
import * as text from "./text";

const ADAPTERS: Record<string, Adapter> = {
  ...files,
  ...system,
  ...text,
  awk,
  date,
  find,
  sed,
  stat,
  grep,
  egrep: grep,
  fgrep: grep,
};
const unchanged: Adapter = (call, gnu) => gnu(sameWords(call));

/** Apple's utilities, as `bsd-sed` and so on, built on their GNU namesakes. */
export function bsdPrograms(gnu: Programs): Programs {
  return Object.fromEntries(
    Object.entries(BSD_OPTIONS).map(([name, table]) => [
      `bsd-${name}`,
      bsdUtility(name, table, gnu[name], ADAPTERS[name] ?? unchanged),
    ]),
  );
}

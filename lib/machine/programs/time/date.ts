import { Failure, Unreproduced } from "../options";
import { utility, type Call } from "../utility";
import { strftime } from "./format";
import { parseDate } from "./parse";

const PRECISIONS = Object.entries({
  date: "",
  hours: "T%H%:z",
  minutes: "T%H:%M%:z",
  seconds: "T%T%:z",
  ns: "T%T,%N%:z",
});

function formatOf(call: Call): string {
  const [operand] = call.requireOperands(0, 1);
  if (operand?.startsWith("+")) return operand.slice(1);
  if (operand !== undefined) throw new Failure(`invalid date ‘${operand}’`);
  if (call.has("R")) return "%a, %d %b %Y %T %z";
  const precision = call.value("I") ?? call.value("rfc-3339");
  if (precision === undefined) return "%a %b %e %T %Z %Y";
  const clock = PRECISIONS.find(([name]) => name.startsWith(precision))?.[1];
  if (clock === undefined) throw new Failure(`invalid argument ‘${precision}’ for ‘--iso-8601’`);
  return `%F${call.has("I") ? clock : clock.replace("T", " ").replace(",", ".")}`;
}

export const date = utility(
  {
    options: "d|date= r|reference= u|utc|universal I|iso-8601? R|rfc-email|rfc-2822 rfc-3339=",
    version: "date (GNU coreutils) 9.1",
    unreproduced: "f s file set debug resolution",
  },
  (call) => {
    const now = call.process.system.now();
    const tz = call.has("u") ? "" : call.process.env.TZ;
    const [text, reference] = [call.value("d"), call.value("r")];
    const moment =
      reference !== undefined
        ? call.existing(reference).modifiedMs
        : text !== undefined
          ? parseDate(text, now, tz)
          : now;
    const format = formatOf(call);
    if (format.includes("%Z") && /^GMT./.test(strftime("%Z", moment, tz)))
      throw new Unreproduced(`the short name of ${tz}`);
    call.print(`${strftime(format, moment, tz)}\n`);
  },
);

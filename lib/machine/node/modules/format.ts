import nodeInspect from "node-inspect-extracted";
import { tidyStacks } from "../call-stack";

export function inspect(value: unknown, options?: object): string {
  return tidyStacks(nodeInspect.inspect(value, options));
}

export function format(...values: unknown[]): string {
  return tidyStacks(nodeInspect.format(...values));
}

export function formatInColour(...values: unknown[]): string {
  return tidyStacks(nodeInspect.formatWithOptions({ colors: true }, ...values));
}

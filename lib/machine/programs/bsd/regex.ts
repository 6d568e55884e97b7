import { type AppleSyntax, fromAppleRegex, UnreproducedRegex } from "../../regex/apple";
import { Unreproduced } from "../options";
import type { Call } from "../utility";

export function gnuRegex(call: Call, source: string, syntax: AppleSyntax): string {
  try {
    return fromAppleRegex(source, syntax, call.process.system.differ);
  } catch (error) {
    throw error instanceof UnreproducedRegex ? new Unreproduced(`\`${error.message}\` in a regular expression`) : error;
  }
}

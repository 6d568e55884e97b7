/** Grammar that bash 3.2 lacks, or reads in another way. */
export type SyntaxFeature =
  | "pipeBoth"
  | "appendBoth"
  | "fallThrough"
  | "coproc"
  | "parsedSubstitution"
  | "namedDescriptor"
  | "escapedBrace"
  | "conditionalExtglob"
  | "doubleNegation"
  | "quietConditionError"
  | "testVariable"
  | "namerefs"
  | "unicodeEscapes"
  | "quotedReplacement"
  | "posixProcessSubstitution";

/** The release of bash whose grammar a scanner follows. */
export interface Release {
  lacks(feature: SyntaxFeature): boolean;
  /** The text uses a feature that it lacks. */
  meet(feature: SyntaxFeature, line: number): void;
}

export const NEWEST: Release = { lacks: () => false, meet: () => undefined };

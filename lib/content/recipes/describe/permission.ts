// Wishes that allow or waive something. They share their keywords with the hook that does the opposite.

const NOT = String.raw`(?:do ?n[o']?t|doesn't|does not|never|stop|no need to|no more|shouldn't|should not|disable|turn off)`;
const CHORE = String.raw`(?:notif|alert|ping|play|sound|log(?:ging)?\b|record|(?:auto-?)?format|lint|remind|block|protect|warn|redact|back\w* up|rewrit\w+ <command)`;
const WAIVING = [
  new RegExp(String.raw`^(?:please |claude )?${NOT} (?:the |any |ever )?${CHORE}`),
  /(n't|not) (need|have) to (pass|succeed|run|be)\b/,
  new RegExp(
    String.raw`\b${NOT} (?:auto-?)?run\w* .*\b(?:after|on|before) (?:\w+ )?(?:edit|sav|writ|chang|stop|finish)`,
  ),
];
const PERMITTING =
  /^(please |always )?(allow|permit|let (claude|it))\b|^(claude|it|you) (can|may|is allowed to) |\b(is|are|'s) (fine|ok|okay|allowed)\b/;
const RESTRICTING =
  /\b(but|except|only|unless|no|not|never|nothing|nobody|deny|block\w*|forbid\w*|ban\w*|ask|confirm\w*|until|if|when\w*|after|before|know|read-only)\b|n't/;

/** "Don't notify me". In "don't block rm, just ask" something else is wanted in its place. */
export function onlyWaives(words: string): boolean {
  return WAIVING.some((pattern) => pattern.test(words)) && !/\b(just|only|but|instead)\b/.test(words);
}

/** "Allow force pushes". */
export function onlyPermits(words: string): boolean {
  return PERMITTING.test(words) && !RESTRICTING.test(words);
}

/** "Only push to dev" names what is allowed, and forbids the rest. */
export function namesTheAllowed(words: string): boolean {
  return /\bonly (ever )?(allow|let|run|use|permit|push|commit|merge)|\b(allow\w*|may|can)\b.* only\b/.test(words);
}

/** "May edit A but not B" as "never edit B", and "A is fine except on B" as "never A on B". */
export function asBan(words: string): string {
  const [, verb, place] =
    /^(?:[\w']+ )?(?:can|may|allow|let \w+|is allowed to) (?!only)(\w+(?: (?:and|or) \w+)?(?: to| on| in)?) [^;]*?,? (?:but not|but never|except(?: for)?|just not) (?:to |on |in )?((?:the )?<(?:path|extension|branch).*)/.exec(
      words,
    ) ?? [];
  if (verb) return `never ${verb} ${place}`;
  const [, thing, where] =
    /^(.*) (?:is|are) (?:fine|ok|okay|allowed)(?: \w+where)?,? (?:except|but not|but never|just not) ((?:on|to|into|when|if) .*)/.exec(
      words,
    ) ?? [];
  return thing ? `never ${thing} ${where}` : words;
}

/** Ways to say one thing. A recipe lists the name where it would otherwise list every wording. */
const IDEAS: Record<string, RegExp> = {
  "@forbid":
    /\b(never|block|prevent|forbid|deny|ban|disallow|refuse|reject|protect|guard|off limits|hands off|away from|(do ?n[o']?t|not) (ever )?(let|allow|want|touch|run)|(must|should|can) ?n[o']?t|^no\b|stop (claude|it|me|the agent|\w+ing))/,
  "@change": /\b(edit|writ|wrote|modif|chang|touch|overwrit|updat|alter|delet|creat|sav)/,
  "@finish":
    /\b(until|unless|finish|done\b|stopping|stops\b|(n[o']?t|never|can|to|it) stop\b|keep (going|working)|end(s|ing)? (of )?(its|the|a) turn|wrap|quit|must pass)/,
  "@gate": /\b((stop|finish|done|quit|end|going|working)\b.* (until|unless)|before (\w+ ){0,3}(done|finish|stop))/,
  "@settings": /\b(settings|config)/,
  "@start": /\b(start|startup|begin|launch|new session|session opens)/,
  "@secret":
    /\b(secret|credential|password|(api|private|aws|access|ssh)[ -]?(key|token)|keys\b|tokens? (in|into|from|out))/,
  "@notify": /\b(notif|alert|ping me|pop-? ?up|banner|toast|let me know|tell me when|nudge)/,
  "@record": /\b(log(s|ging|ged)?\b|record|audit|track|history|trail|keep a list|write down)/,
  "@unasked":
    /\b(without (asking|(a |the )?(prompt|permission|confirm))|(stop|n[o']?t|never) (ask|prompt)|skip (the )?(permission|prompt))/,
};

const COMMON = new Set(
  `a an the my our me i we you it its claude code hook to of in on at for from with and or is are be been that this when if
  any all make sure want please should would can let lets do does have has get so as by up s t don`.split(/\s+/),
);

/** Crude, but the same on both sides of the comparison. */
function stem(word: string): string {
  return word.length <= 3
    ? word
    : word.replace(/(?<=\w{3})(ions?|ing|ed|es|(?<!s)s|e)$/, "").replace(/(?<=\w{3})(\w)\1$/, "$1");
}

export function wordsIn(text: string): string[] {
  const words = text.match(/@?[\p{L}\d_]+/gu) ?? [];
  return words.filter((word) => !COMMON.has(word)).map((word) => (word.startsWith("@") ? word : stem(word)));
}

/** In small letters, with "back up" and its like as one word. */
export function normalise(description: string): string {
  return description
    .toLowerCase()
    .replaceAll("’", "'")
    .replaceAll("@", " ")
    .replace(
      /\b(read(?=[ -]only)|back(?=[ -]up)|sub(?=[ -]agent)|pre(?=[ -](commit|push))|work(?=[ -]tree))[ -]/g,
      "$1",
    );
}

export function ideasIn(text: string): string[] {
  return Object.keys(IDEAS).filter((name) => IDEAS[name]?.test(text));
}

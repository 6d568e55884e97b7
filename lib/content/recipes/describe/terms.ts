const FORBIDDING = [
  /never|(?<!without )block|prevent|forbid|deny|ban|disallow|refuse|reject|protect|guard|blacklist|restrict/,
  /hide|isolate|readonly|frozen|immutable|is private|off limits|hands off|away from|lock down|leave .* alone|keep \w+ from/,
  /(do ?n[o']?t|not) (ever )?(let|allow|want|touch|run|use|edit|modify|change|write|overwrite|read|delete|commit|push)/,
  /(must|should|can|may) ?n[o']?t|nothing|nobody|^no\b|no (edits|changes|writes)/,
  /stop (claude|it|me|that|the agent|\w+ing)/,
];

/** Ways to say one thing. A recipe lists the name where it would otherwise list every wording. */
const IDEAS: Record<string, RegExp> = {
  "@forbid": new RegExp(`\\b(${FORBIDDING.map(({ source }) => source).join("|")})`),
  "@change": /\b(edit|writ|wrote|modif|chang|touch|overwrit|updat|alter|delet|creat|sav)/,
  "@finish":
    /\b(until|unless|finish|done\b|stopping|stops\b|(n[o']?t|never|can|to|it) stop\b|keep (going|working)|end(s|ing)? (of )?(its|the|a) turn|wrap|quit|must pass)/,
  "@gate":
    /\b((stop|finish|done|quit|end|going|working|loop)\b.* (until|unless|while)|stopping (until|unless|while)|before (\w+ ){0,3}(done|finish|stop))/,
  "@settings": /\b(settings?\b(?! [a-z_]+=)|config(?!\w* files))/,
  "@start": /\b(start|startup|begin|launch|new session|session opens)/,
  "@secret":
    /\b(secret|credential|password|(api|private|aws|access|ssh)[ -]?(key|token)|keys\b|tokens? (in|into|from|out)|(scrub|mask|hide|leak)\w* tokens)/,
  "@notify": /\b(notif|alert|ping me|pop-? ?up|banner|toast|let me know|tell me when|nudge|my attention)/,
  "@record":
    /\b(log(s|ging|ged)?\b|record|audit|track|history|trail|keep a list|write down|commands?( \w+){0,2} (to a file|(in)?to <path)|append|what (did )?\w+ (ran|run)\b)/,
  "@unasked":
    /\b(without (asking|(a |the )?(prompt|permission|confirm|approval))|(stop|not|don'?t|never|no need to) (ask|prompt)|(skip|no) (the |more )?(permission|prompt))/,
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
      /\b(read(?=[ -]only)|back(?=[ -]up)|sub(?=[ -]agent)|pre(?=[ -](commit|push))|work(?=[ -]tree)|notify(?=-send))[ -]/g,
      "$1",
    );
}

export function ideasIn(text: string): string[] {
  const ideas = Object.keys(IDEAS).filter((name) => IDEAS[name]?.test(text));
  // "Stop asking me" is worded like a ban and means the opposite.
  return ideas.includes("@unasked") ? ideas.filter((name) => name !== "@forbid") : ideas;
}

// One thing that a description asks for: its values, and its words with a mark in the place of each value.
import { type Mention, type MentionKind, mentionsIn } from "./mentions";
import { asBan } from "./permission";
import { ideasIn, normalise } from "./terms";
import { type Token, tokensOf } from "./tokens";

const ALLOWING =
  /\b(is|are|'s|be|stays?|remains?) (still |all |also |both )?(fine|ok|okay|allowed|permitted|alright|acceptable)\b|^(but |and )?(still )?(allow|permit)\b/;
const NEW_WISH = /^(and |also )+(never|don't|do not|no|block|ask|run|use|log|notify|warn|always)\b/;
/** "We use uv." asks for nothing alone. */
const IS_A_REASON = /^(we|this \w+|our \w+) uses? \S+( here)?[.;]$/i;
const VERDICT = /\b(?:ask|confirm|warn|block|deny|forbid|ban|never|no|don't)\b/;
const NEXT_VERDICT = new RegExp(`(?:,? but|,) (?:just |only )?(?=${VERDICT.source})`, "i");

export class Wish {
  readonly mentions: Mention[];
  /** In small letters. A value is `<kind index>`, as in `<command0>`. */
  readonly words: string;
  readonly ideas: string[];

  constructor(readonly typed: string) {
    const tokens = tokensOf(typed);
    this.mentions = mentionsIn(tokens);
    const marked = tokens.flatMap(({ word, stop }, at) => {
      const here = [...this.mentions.entries()].filter(([, { from, to }]) => from <= at && at <= to);
      if (here.length === 0) return word + stop;
      return here[0]?.[1].to === at ? here.map(([index, { kind }]) => `<${kind}${index}>`).join(" ") + stop : [];
    });
    this.words = asBan(marked.join(" ").replace(/[.!?;]+$/, ""));
    this.ideas = ideasIn(normalise(this.words));
  }

  /** The values of these kinds, in all of the words or in a part of them. */
  values(kinds: MentionKind | MentionKind[], words = this.words): string[] {
    const found = this.mentionsAt(words).filter(({ kind }) => [kinds].flat().includes(kind));
    return [...new Set(found.map(({ value }) => value))];
  }

  mentionsAt(words: string): Mention[] {
    return [...words.matchAll(/<[a-z]+(\d+)>/g)].flatMap(([, index]) => this.mentions[Number(index)] ?? []);
  }

  /** A part of the words, with its values back in place and its capitals as they were typed. */
  spelled(words: string): string {
    const plain = words.replace(/<[a-z]+(\d+)>/g, (mark, index) => this.mentions[Number(index)]?.value ?? mark).trim();
    const at = this.typed.toLowerCase().indexOf(plain.toLowerCase());
    return at === -1 ? plain : this.typed.slice(at, at + plain.length);
  }

  /** What is asked for, and what is expressly left alone: "no X, but Y is fine". */
  get parts(): { asked: string; exempt: string } {
    const clauses = this.words.split(
      /(?<=[;.]) |,? (?=but |though |although |however )|(?<=,) (?=[^,]* (?:is|are) (?:fine|ok)|(?:still )?(?:allow|permit) )|(?<=(?:is|are) (?:fine|ok),) (?=.*(?: not|n't)$)/,
    );
    const isExempt = (clause: string): boolean => clauses.length > 1 && ALLOWING.test(clause);
    return {
      asked: clauses.filter((clause) => !isExempt(clause)).join(" "),
      exempt: clauses.filter(isExempt).join(" "),
    };
  }
}

const written = ({ text, isQuoted, stop }: Token): string => (isQuoted ? `\`${text}\`` : text) + stop;

/** "Block A but ask before B" is two wishes. "Don't block A, just ask" is one. */
function byVerdict(text: string): Wish[] {
  const halves = text.split(NEXT_VERDICT).map((half) => new Wish(half));
  const standsAlone = ({ words, mentions }: Wish): boolean => mentions.length > 0 && VERDICT.test(words);
  return halves.every(standsAlone) ? halves : [new Wish(text)];
}

/** A full stop or a semicolon starts another wish, unless what follows only makes an exception to the last. */
export function wishesIn(description: string): Wish[] {
  const tokens = tokensOf(description);
  const sentences: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    const stop = tokens[at - 1]?.stop ?? ";";
    const ahead = tokens
      .slice(at, at + 3)
      .map(({ word }) => word)
      .join(" ");
    const isNew = /[.;!]/.test(stop) && !/^(e\.g|i\.e)$/.test(tokens[at - 1]?.word ?? "");
    if (isNew || NEW_WISH.test(ahead)) sentences.push([]);
    sentences.at(-1)?.push(token);
  }
  const texts: string[] = [];
  for (const sentence of sentences.map((each) => each.map(written).join(" "))) {
    const belongsToLast =
      texts.length > 0 &&
      (ALLOWING.test(sentence.toLowerCase()) ||
        IS_A_REASON.test(texts.at(-1) ?? "") ||
        /^(but|except|only|unless|instead)\b|\binstead\W*$/i.test(sentence));
    texts.push(belongsToLast ? `${texts.pop()} ${sentence}` : sentence);
  }
  return texts.flatMap(byVerdict);
}

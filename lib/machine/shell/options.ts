import type { Shell } from "./shell";

/** In the order of `$-`. */
const LETTERS = {
  a: "allexport",
  b: "notify",
  e: "errexit",
  f: "noglob",
  h: "hashall",
  k: "keyword",
  m: "monitor",
  n: "noexec",
  p: "privileged",
  t: "onecmd",
  u: "nounset",
  v: "verbose",
  x: "xtrace",
  B: "braceexpand",
  C: "noclobber",
  E: "errtrace",
  H: "histexpand",
  P: "physical",
  T: "functrace",
};

const words = (text: string): string[] => text.trim().split(/\s+/);

export const SET_OPTIONS = {
  bash: [
    ...Object.values(LETTERS),
    ...words("emacs history ignoreeof interactive-comments nolog pipefail posix vi"),
  ].sort(),
  dash: words(
    "errexit noglob ignoreeof monitor noexec xtrace verbose vi emacs noclobber allexport notify nounset privileged nolog",
  ),
};

export const SHOPT_OPTIONS = words(`
  assoc_expand_once autocd cdable_vars cdspell checkhash checkjobs checkwinsize cmdhist compat31 compat32 compat40 compat41
  compat42 compat43 compat44 complete_fullquote direxpand dirspell dotglob execfail expand_aliases extdebug extglob extquote
  failglob force_fignore globasciiranges globskipdots globstar gnu_errfmt histappend histreedit histverify hostcomplete
  huponexit inherit_errexit interactive_comments lastpipe lithist localvar_inherit localvar_unset login_shell mailwarn
  no_empty_cmd_completion nocaseglob nocasematch noexpand_translation nullglob patsub_replacement progcomp progcomp_alias
  promptvars restricted_shell shift_verbose sourcepath varredir_close xpg_echo`);

export const BASH_DEFAULTS = words(`
  braceexpand hashall interactive-comments checkwinsize cmdhist complete_fullquote extquote force_fignore globasciiranges
  globskipdots hostcomplete interactive_comments patsub_replacement progcomp promptvars sourcepath`);

/** Accepted, but they change scripts in ways that this shell does not follow. */
const UNSUPPORTED =
  /^(keyword|onecmd|verbose|functrace|cdable_vars|compat\d+|execfail|extdebug|localvar_\w+|varredir_close)$/;

export function setOption(shell: Shell, name: string, on: boolean): void {
  if (on && UNSUPPORTED.test(name)) shell.unsupported(`the option ${name}`);
  if (on) shell.options.add(name);
  else shell.options.delete(name);
  if (on && name === "posix") shell.options.add("inherit_errexit");
}

export function optionForLetter(shell: Shell, letter: string): string | undefined {
  const name = Object.entries(LETTERS).find(([key]) => key === letter)?.[1];
  return name && SET_OPTIONS[shell.dialect].includes(name) ? name : undefined;
}

export function optionLetters({ options, family, bash }: Shell): string {
  if (!bash) return [..."uaCvxfe"].filter((letter) => options.has(LETTERS[letter as keyof typeof LETTERS])).join("");
  return (
    Object.entries(LETTERS).reduce((text, [letter, name]) => (options.has(name) ? text + letter : text), "") +
    family.origin
  );
}

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runsProgram, wantedWords } from "./runs";
import { shellText } from "./testing/arbitraries";
import { bashCall, REAL_LANGUAGES, ruleOf, runReal, temporaryProject } from "./testing/real";

function verdicts(value, words, command) {
  const project = temporaryProject();
  const conditions = [{ field: "tool_input.command", test: "runs", value, words }];
  return REAL_LANGUAGES.map((language) => runReal(project, ruleOf({ conditions, language }), bashCall(command)).status);
}

const CASES = [
  ["rm", "-rf", true, "rm -fr x"],
  ["rm", "-rf", true, "/bin/rm -r x -f"],
  ["rm", "-rf", true, "sudo -u root \\rm -Rfv x"],
  ["rm", "-rf", true, "rm --force \\\n  --recursive x"],
  ["rm", "-rf", true, 'cd é && A="b c" B=$(date) "rm" -rf x'],
  ["rm", "-rf", true, "ls | xargs -I {} rm -rf {}"],
  ["rm", "-rf", true, "# it's fine\nif true; then rm 2>&1 -rf x; fi"],
  ["rm", "-rf", true, `echo "it's $(echo $(rm -rf "a b")) isn't"`],
  ["rm", "-rf", true, "echo `rm -rf x`"],
  ["rm", "-rf", true, "cat <<'EOF' >é && (rm -rf x)\ndon't\nEOF"],
  ["rm", "-rf", true, "cat <<EOF\ndon't\nEOF\nrm -rf 'x'"],
  ["rm", "-rf", false, "rm -r x; rm -f y; git rm -rf z"],
  ["rm", "-rf", false, `echo "a; rm -rf x" 'b && $(rm -rf x)' "\\$(rm -rf x)" # ; rm -rf x`],
  ["rm", "-rf", false, "echo $(date) rm -rf x"],
  ["rm", "-rf", false, `git commit -m "$(cat <<'EOF'\nDon't (ever) run\nrm -rf \`rm -rf x\`\nEOF\n)"`],
  ["rm", "", false, "command -v rm; firm x"],
  ["git", "push", true, "git -C . push"],
  ["git", "push", false, 'git commit -am "push" && echo git push'],
  ["git push", "--force", true, "git push -uf origin main"],
  ["git", "push --force", false, "git push --force-with-lease"],
  ["npm|yarn", "install|add", true, "timeout 5 yarn add left-pad"],
  ["find", "-delete", false, "find . -depth -ls"],
];

describe("runs the program", () => {
  it.each(CASES)("%s with %j is %s for %j", (value, words, expected, command) => {
    expect(runsProgram(command, wantedWords(value, words))).toBe(expected);
    expect(verdicts(value, words, command)).toEqual(REAL_LANGUAGES.map(() => (expected ? 2 : 0)));
  });

  it("reads any jumble of shell syntax alike in every language", () => {
    const property = fc.property(shellText, (command) => {
      const status = runsProgram(command, wantedWords("rm", "-rf")) ? 2 : 0;
      expect(verdicts("rm", "-rf", command)).toEqual([status, status, status]);
    });
    fc.assert(property, { seed: 4, numRuns: 20, endOnFailure: true });
  });
});

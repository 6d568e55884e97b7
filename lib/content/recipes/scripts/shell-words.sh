deny() { printf '%s\n' "$1" >&2; exit 2; }

# Prints each command on stdin as a line of tab-separated words,
# without quotes, wrappers or heredocs, and with -rf as -r -f.
split_commands() {
  jq -Rrs '
    def piece: "\"(?:\\\\.|[^\"\\\\])*\"|\u0027[^\u0027]*\u0027|\\\\.|[^\\s;&|()<>`\"\u0027\\\\]+";
    def word: [scan(piece) | if test("^[\"\u0027]") then .[1:-1] else ltrimstr("\\") end] | add;
    def commands:
      gsub("\\\\\n"; "") | gsub("<<-? ?\\W?(?<tag>\\w+)[\"\u0027]?(?<rest>.*)(?:\n.*)*?\n\\s*\\k<tag>\\b"; .rest)
      | (scan(piece) | select(test("^\"")) | scan("\\$\\((.*?)\\)")[] | commands),
        (reduce scan("#.*|(?:\(piece))+|[<>;&|()`\n]") as $token ([[]];
          if $token | test("^([#;&|()`\n]|-exec)") then . + [[]] else .[-1] += [$token | word // $token] end)
        | .[] | select(.[0] == "sudo"), until(.[0] // "" | test("^(\\w+=|-|(\\d+|sudo|env|command|time|timeout|nohup|xargs|if|then|else|do|[{!])$)") | not; .[1:])
        | select(.[0]) | .[0] |= sub(".*/"; "")
        | if .[0] | test("^((ba|z)?sh|eval)$") then .[1:] | join(" ") | commands else . end);
    commands | map(if test("^-\\w{2,4}$") then "-" + (.[1:] / "")[] else . end
      | {"--force": "-f", "--recursive": "-r", "-R": "-r"}[.] // .) | @tsv'
}

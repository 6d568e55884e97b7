import { expect, test } from "vitest";
import { programIndex } from "./unwrap";
import { WRAPPERS } from "./wrappers";

const program = (text, view?) => text.split(" ")[programIndex(text.split(" "), view)];

test.each(WRAPPERS)("looks past $name and each of its options", ({ name, valued, inert, operands = [] }) => {
  const line = (...options) => [name, ...options, ...operands, "rm", "-rf"].join(" ");
  expect(program(line())).toBe("rm");
  for (const option of valued?.split(" ") ?? []) expect(program(line(option, "x"))).toBe("rm");
  for (const option of inert?.split(" ") ?? []) expect(program(line(option))).toBe(name.split(" ")[0]);
});

test.each([
  ["sudo -Eu me A=1 timeout --signal=KILL -k1 5s nice -10 /usr/bin/env -i -- rm", "everything", "rm"],
  ["timeout 5", "everything", "timeout"],
  ["flock lock -c rm", "everything", "flock"],
  ["./hooks/env a", "everything", "./hooks/env"],
  ["timeout 5 uv run a.py", "hookScripts", "uv"],
  ["timeout -s KILL 5 xargs rm", "claudeRules", "rm"],
  ["xargs -n1 rm", "claudeRules", "xargs"],
  ["sudo rm", "claudeRules", "sudo"],
  ["sudo -u me rm", "claudeDenyRules", "rm"],
])("%s, for %s, runs %s", (text, view, expected) => expect(program(text, view)).toBe(expected));

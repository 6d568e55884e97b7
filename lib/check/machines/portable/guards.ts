import type { Command, List, Pipeline, Span, Statement } from "@/lib/shell/parse";
import { innerLists, substitutionsOf } from "@/lib/shell/read";
import { holds } from "@/lib/workspace/code/tree";
import { withFallback } from "./fallbacks";
import type { Finding } from "./finding";
import { probedIn, SystemQuestions } from "./probes";
import { commandsIn, pipelinesOf, programOf, type Script } from "./script";

/** A larger branch that exits somewhere is the script's work, and no gate before it. */
const MOST_COMMANDS_IN_GATE = 12;

const leaves = (command: Command): boolean => /^(exit|return|exec)$/.test(programOf(command));
const endOf = (list: List): number => list.flatMap(pipelinesOf).at(-1)?.commands.at(-1)?.end ?? 0;

/** The ways in which a script provides for other systems. */
export class Guards {
  private readonly system: SystemQuestions;
  private readonly probed: Set<string>;
  private readonly fallbacks = new Set<Finding>();
  /** Code that runs on some systems only. */
  private readonly branches: Span[] = [];
  /** From here on, other systems do not even read the script. */
  private gate = Infinity;

  constructor(
    private readonly script: Script,
    private readonly findings: Finding[],
  ) {
    this.system = new SystemQuestions(script);
    this.probed = new Set(script.commands.flatMap(probedIn));
    this.walk(script.statements, false);
  }

  cover(finding: Finding): boolean {
    const { id, start, program } = finding;
    if (finding.isSyntax) return start >= this.gate;
    // Having jq says nothing of its version, and the Store's stub is found like a real Python.
    const isProbeEnough = id.startsWith("program:") || (program !== "jq" && program !== "python3");
    const isProbed = program && isProbeEnough && (this.probed.has(program) || this.probed.has(`g${program}`));
    if (isProbed || this.fallbacks.has(finding) || this.hasBothForms(finding)) return true;
    return this.isInBranch(start) || this.isCalledInBranches(start);
  }

  private isInBranch(offset: number): boolean {
    return offset >= this.gate || this.branches.some((span) => holds(span, offset));
  }

  private isCalledInBranches(offset: number): boolean {
    const owner = this.script.commands.findLast((command) => command.type === "function" && holds(command, offset));
    const calls = owner?.type === "function" ? this.script.callsOf(owner.name) : [];
    return calls.length > 0 && calls.every(({ start }) => this.isInBranch(start));
  }

  /** A script that calls a program both in GNU's way and in Apple's has a way to choose. */
  private hasBothForms({ program }: Finding): boolean {
    const uses = this.findings.filter((other) => other.program === program);
    return uses.some(({ id }) => id === `${program}:bsd`) && uses.some((use) => use.platform === "macos");
  }

  private asks(pipelines: Pipeline[]): boolean {
    return pipelines.some(({ commands }) => commands.some(({ text }) => this.system.areAskedIn(text)));
  }

  private choosesBySystem(command: Command): boolean {
    if (command.type === "case") return this.system.areAskedIn(command.subject.text);
    return command.type === "if" && command.branches.some(({ condition }) => this.asks(condition.flatMap(pipelinesOf)));
  }

  /** The parts of a statement that a question about the system decides on. */
  private chosenIn(statement: Statement): Pipeline[] {
    const pipelines = pipelinesOf(statement);
    const asking = pipelines.slice(0, -1).findIndex((pipeline) => this.asks([pipeline]));
    return pipelines.filter(
      ({ commands }, at) => (asking >= 0 && at > asking) || commands.some((command) => this.choosesBySystem(command)),
    );
  }

  private walk(list: List, isCaptured: boolean): void {
    for (const statement of list) {
      const chosen = this.chosenIn(statement);
      const inside = commandsIn(chosen);
      this.branches.push(...chosen.flatMap(({ commands }) => commands));
      this.system.learnFrom(inside);
      if (inside.length <= MOST_COMMANDS_IN_GATE && inside.some(leaves)) {
        const start = endOf([statement]);
        if (list === this.script.statements) this.gate = Math.min(this.gate, start);
        else this.branches.push({ start, end: endOf(list) });
      }
      for (const finding of withFallback(statement, this.findings, isCaptured)) this.fallbacks.add(finding);

      for (const command of pipelinesOf(statement).flatMap(({ commands }) => commands)) {
        const body = command.type === "function" ? command.body : command;
        for (const inner of innerLists(body)) this.walk(inner, isCaptured);
        for (const inner of substitutionsOf(body)) this.walk(inner, true);
      }
    }
  }
}

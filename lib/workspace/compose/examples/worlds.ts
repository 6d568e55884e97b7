// The worlds in which a rule's questions come out each way, and how a test sets one up.
import type { Environment } from "@/lib/claude/environment";
import { groupBy } from "@/lib/claude/group-by";
import type { JsonObject } from "@/lib/claude/protocol/json";
import type { EventScenario, SavedTest, ToolCall } from "@/lib/claude/scenario";
import { isValidName } from "@/lib/machine/git/names";
import { machinePath, workspacePath } from "@/lib/machine/paths";
import type { GitSetup } from "@/lib/machine/setup";
import { splitList } from "../list";
import { FILE_FIELDS, QUESTION_SPECS } from "../questions";
import { textsFor } from "./candidates";
import { type CheckedCondition, holds, questionKey, textAt, type World, YES } from "./evaluate";
import { answering } from "./stand-ins";

const MAX_WORLDS = 64;
const OTHER_ANSWERS = ["dev", "other", ""];

const fileOf = (payload: JsonObject): string => FILE_FIELDS.map((key) => textAt(payload, key)).find(Boolean) ?? "";

/** One answer for each way that the conditions on one question can come out. */
function answersFor(conditions: CheckedCondition[], key: string): string[] {
  const asks = conditions[0]?.asks ?? "branch";
  if (QUESTION_SPECS[asks].answers) return [YES, ""];
  const texts = [...conditions.flatMap(textsFor), ...OTHER_ANSWERS];
  const possible = texts.filter((text) => (asks === "branch" ? isValidName(text) : !/\n$|\0/.test(text)));
  const outcomeOf = (text: string): string => conditions.map((each) => holds(each, {}, new Map([[key, text]]))).join();
  return [...groupBy(possible, outcomeOf).values()].flatMap((alike) => alike.slice(0, 1));
}

export function worldsFor(conditions: CheckedCondition[]): World[] {
  let worlds: World[] = [new Map()];
  for (const [key, asking] of groupBy(
    conditions.filter(({ asks }) => asks),
    questionKey,
  )) {
    const answers = answersFor(asking, key);
    worlds = worlds.flatMap((world) => answers.map((answer) => new Map([...world, [key, answer]])));
    worlds = worlds.slice(0, MAX_WORLDS);
  }
  return worlds;
}

type Answered = CheckedCondition & { answer: string };

/** Undefined if no repository gives all of these answers. */
function repositoryFor(answered: Answered[], path: string): GitSetup | undefined {
  const [branch, tracked] = ["branch", "tracked"].map((kind) => answered.find(({ asks }) => asks === kind)?.answer);
  const onBranch = answered.filter(({ asks }) => asks === "on-branch");
  if (tracked === undefined && onBranch.length === 0) return { branch: branch ?? "main", dirty: [] };

  const branchesWith = (answer: string): string[] =>
    onBranch.filter((each) => each.answer === answer).flatMap(({ about = "" }) => splitList(about));
  const [having, lacking] = [branchesWith(YES), branchesWith("")];
  const base = having[0] ?? lacking[0] ?? "main";
  const current = branch ?? (base === "topic" ? "feature" : "topic");
  const git = (state: GitSetup["dirty"][number]["state"]): GitSetup => ({
    branch: current,
    base,
    dirty: [{ path, state }],
  });
  if (path === "" || /^[~/]/.test(path))
    return having.length > 0 || tracked ? undefined : { branch: current, dirty: [] };
  if (having.length === 0) return git(tracked ? "added" : "untracked");
  const isMet = onBranch.every(
    ({ about = "", answer }) => splitList(about).some((name) => name === base || name === current) === (answer === YES),
  );
  return isMet && tracked !== "" ? git("modified") : undefined;
}

function turnBefore(changesFiles: boolean, projectDir: string): EventScenario["after"] {
  const write: ToolCall = { tool: "Write", input: { file_path: machinePath("login.txt", projectDir), content: "x" } };
  const turn = changesFiles ? { prompt: "Fix the login", calls: [write] } : { prompt: "Explain the login" };
  return { story: { kind: "session", turns: [turn] }, event: "Stop", earlier: 0 };
}

export interface Staged {
  environment?: SavedTest["environment"];
  after?: EventScenario["after"];
}

/** What gives these answers around a payload. Undefined if nothing does, or if it cannot be told. */
export function stage(
  conditions: CheckedCondition[],
  world: World,
  payload: JsonObject,
  { projectDir }: Pick<Environment, "projectDir">,
): Staged | undefined {
  const questions = new Map(conditions.filter(({ asks }) => asks).map((each) => [questionKey(each), each]));
  const answered = [...questions].map(([key, each]) => ({ ...each, answer: world.get(key) ?? "" }));
  const environment: Partial<Environment> = {};
  let after: Staged["after"];
  for (const { asks, about = "", answer } of answered) {
    if (asks === "variable") {
      environment.variables = { ...environment.variables, [about.trim()]: answer };
    } else if (asks === "changed") {
      after = turnBefore(answer === YES, projectDir);
    } else if (asks === "output" || asks === "success") {
      const reply = asks === "output" ? { exitCode: 0, stdout: `${answer}\n` } : { exitCode: answer ? 0 : 1 };
      const program = answering(about, reply);
      if (!program || environment.programs?.some(({ command }) => command === program.command)) return undefined;
      environment.programs = [...(environment.programs ?? []), program];
    } else {
      const file = fileOf(payload);
      environment.git = repositoryFor(answered, file && workspacePath(file, projectDir));
      if (!environment.git) return undefined;
    }
  }
  return { ...(Object.keys(environment).length > 0 && { environment }), ...(after && { after }) };
}

import onWindows from "./on-windows.json" with { type: "json" };
import type { Recipe } from "./recipe";

/** How a recipe's tests went on the simulated Windows. `portability.test.ts` runs them and writes these down. */
export interface WindowsRecord {
  /** Why a test failed even with Git Bash and jq. */
  fails?: string;
  /** What a test failed without. */
  needs?: string;
  /** Its hooks do not start when Claude uses the PowerShell tool. */
  missesPowerShell?: boolean;
}

const RECORDS: Record<string, WindowsRecord> = onWindows;

export const recordName = ({ name }: Recipe, language?: string): string => (language ? `${name} in ${language}` : name);

function describe({ fails, needs, missesPowerShell }: WindowsRecord): string {
  if (fails) return `does not work. ${fails.replace(/^On Windows /, "There ")}`;
  const works = needs ? `works with ${needs}.` : "works, even without Git Bash.";
  return missesPowerShell ? `${works} It does not act on commands that Claude runs with the PowerShell tool.` : works;
}

/** One sentence for each form of the recipe. */
export function windowsFactsOf(recipe: Recipe): string[] {
  return (recipe.nodeScript ? ["bash", "Node"] : [undefined]).flatMap((language) => {
    const record = RECORDS[recordName(recipe, language?.toLowerCase())];
    return record ? [`On Windows ${language ? `the ${language} form` : "it"} ${describe(record)}`] : [];
  });
}

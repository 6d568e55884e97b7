import { usePlayground } from "@/components/store/playground";
import type { Environment } from "@/lib/claude/environment";

/** Give typing a `field` (any name for the box) to make it one undo step. */
export type Save<Value> = (value: Value, field?: string) => void;

export function useSetting<Key extends keyof Environment & string>(
  key: Key,
): [Environment[Key], Save<Environment[Key]>] {
  const value = usePlayground((state) => state.workspace.environment[key]);
  const change = usePlayground((state) => state.change);
  const save: Save<Environment[Key]> = (next, field) =>
    change((workspace) => ({ ...workspace, environment: { ...workspace.environment, [key]: next } }), {
      group: field && `environment ${key} ${field}`,
    });
  return [value, save];
}

/** `base`, or `base2` and so on if that is taken. */
export function unusedName(base: string, taken: string[]): string {
  let name = base;
  for (let number = 2; taken.includes(name); number++) name = base + number;
  return name;
}

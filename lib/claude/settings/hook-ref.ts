/** The address of one handler: `hooks[event][group].hooks[index]` in a file. */
export interface HookRef {
  file: string;
  event: string;
  group: number;
  index: number;
}

export function hookKey({ file, event, group, index }: HookRef): string {
  return JSON.stringify([file, event, group, index]);
}

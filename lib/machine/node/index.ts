import type { Host, Programs } from "@/lib/machine/process";

export async function loadPrograms(_host: Host): Promise<Programs> {
  return {};
}

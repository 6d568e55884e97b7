import type { Programs } from "../process";

export const SHELL_PROGRAMS: Programs = { true: () => 0, false: () => 1 };

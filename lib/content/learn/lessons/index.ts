import type { Lesson } from "../lesson";
import { BASICS } from "./basics";
import { CONTROL } from "./control";
import { PRACTICE } from "./practice";
import { TEAM } from "./team";

export const LESSONS: readonly Lesson[] = [...BASICS, ...CONTROL, ...PRACTICE, ...TEAM];

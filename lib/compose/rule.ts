import * as z from "zod/mini";

export const ruleSchema = z.looseObject({});
export type Rule = z.infer<typeof ruleSchema>;

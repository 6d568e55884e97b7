import { recordJsonSchema } from "@/lib/workspace/repository/record";

export const dynamic = "force-static";

export function GET(): Response {
  return new Response(`${JSON.stringify(recordJsonSchema(), null, 2)}\n`);
}

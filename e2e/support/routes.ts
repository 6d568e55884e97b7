import { readdirSync, readFileSync } from "node:fs";

/** Every page of the built site but the playground. */
export const readingRoutes = () =>
  readdirSync("out", { recursive: true })
    .filter((file) => file.endsWith("/index.html"))
    .map((file) => file.replace("index.html", ""))
    .sort();

/** The kinds of element on a page: each tag with its classes, its role and the names of its other attributes. */
function kindsOfElement(route) {
  const tags = readFileSync(`out/${route}index.html`, "utf8").match(/<[a-z][^>]*>/g);
  return new Set(tags.map((tag) => tag.replaceAll(/(?<! class| role)="[^"]*"/g, "")));
}

/** A few pages that between them show every kind of element, so a new layout or colour joins without being listed. */
export function routesOfEachKind() {
  const pages = readingRoutes().map((route) => ({ route, unseen: kindsOfElement(route) }));
  const chosen = [];
  while (pages.some(({ unseen }) => unseen.size > 0)) {
    const [richest] = pages.toSorted((a, b) => b.unseen.size - a.unseen.size);
    chosen.push(richest.route);
    for (const kind of [...richest.unseen]) for (const { unseen } of pages) unseen.delete(kind);
  }
  return chosen;
}

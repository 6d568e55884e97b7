import { readRepository } from "../read";
import { sourceOf } from "../source";

const fileOf = (content) =>
  typeof content === "string" ? { text: content, executable: content.startsWith("#!") } : content;

/** A repository from `{ path: text }`, or `{ path: { text, executable, isLink } }`. */
export function repositoryOf(files) {
  return sourceOf(
    Object.entries(files).map(([path, content]) => {
      const { text = "", ...file } = fileOf(content);
      return { executable: false, ...file, path, size: () => text.length, read: async () => new Blob([text]) };
    }),
  );
}

export const read = (files, options = {}) => readRepository(repositoryOf(files), { name: "app", ...options });

/** The repository once the changes are written. */
export function written(files, changes) {
  const writes = changes.filter(({ base }) => base === "repository").map(({ file, after }) => [file, after]);
  return Object.fromEntries(
    Object.entries({ ...files, ...Object.fromEntries(writes) }).filter(([, file]) => file !== undefined),
  );
}

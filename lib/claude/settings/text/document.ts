import { InputError } from "@/lib/claude/input-error";
import { frontmatterSpan, parseFrontmatter } from "../frontmatter";
import { isJsonObject } from "@/lib/claude/protocol/json";
import { describeProblem, parseJson, sameJson } from "../json";
import { appendJson, removeJson, replaceJson } from "./json-edit";
import { lineBreakOf, splice } from "./lines";
import {
  endOf,
  itemsOf,
  nodeAt,
  objectOf,
  propertyOf,
  valueOf,
  type ParsedText,
  type Path,
  type TextNode,
} from "./tree";
import { appendYaml, removeYaml, replaceYaml, yamlLines } from "./yaml-edit";

const isMarkdown = (file: string): boolean => /\.md$/i.test(file);

/** Without members that are undefined. */
const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

export function parseSettingsText(file: string, text: string): ParsedText {
  return isMarkdown(file) ? parseFrontmatter(text) : parseJson(text);
}

/**
 * A JSON file, or a Markdown file's frontmatter, edited in place: only the text of the value at hand changes.
 * Throws an InputError where the text is broken or has another shape than an edit needs.
 */
export class SettingsDocument {
  root: TextNode | undefined;

  constructor(
    readonly file: string,
    public text: string,
  ) {
    this.write(text);
    if (this.root && this.root.type !== "object") this.refuse([], "an object");
  }

  get(path: Path): unknown {
    const node = nodeAt(this.root, path);
    return node && valueOf(node);
  }

  count(path: Path): number {
    return nodeAt(this.root, path)?.children?.length ?? 0;
  }

  /** Creates missing parents. Of an object, only the members that differ are rewritten. Undefined removes. */
  set(path: Path, value: unknown): void {
    const node = nodeAt(this.root, path);
    if (value === undefined) return this.remove(path);
    if (!node) return this.create(path, value);
    if (node.type === "object" && node.children?.length && isJsonObject(value)) {
      const members = objectOf(node);
      for (const key of Object.keys(value)) this.set([...path, key], value[key]);
      for (const key of Object.keys(members)) if (!Object.hasOwn(value, key)) this.remove([...path, key]);
    } else if (!sameJson(valueOf(node), value)) {
      this.replace(path, value);
    }
  }

  /** Adds to the list at `path`, or as `key` to the object there. */
  append(path: Path, given: unknown, key?: string): void {
    this.refuseAliases(path);
    const value = plain(given);
    const parent = nodeAt(this.root, path);
    const alone = key === undefined ? [value] : { [key]: value };
    if (!parent) return this.create(path, alone);
    if (parent.type === "null") return this.replace(path, alone);
    if (parent.type !== (key === undefined ? "array" : "object"))
      this.refuse(path, key === undefined ? "a list" : "an object");
    if (parent.block) return this.write(appendYaml(this.text, parent, value, key));
    if (!parent.children?.length && this.locate(path)?.parent.block) return this.replace(path, alone);
    this.write(appendJson(this.text, parent, value, key, isMarkdown(this.file)));
  }

  /** Like appending one by one, but the text is read only twice. */
  appendAll(path: Path, [first, ...rest]: unknown[]): void {
    if (first !== undefined) this.append(path, first);
    const list = nodeAt(this.root, path);
    if (!list || rest.length === 0) return;
    // Each goes straight after `first`, whose place does not change, so the last goes in first.
    const insert = (text: string, value: unknown): string =>
      list.block
        ? appendYaml(text, list, plain(value))
        : appendJson(text, list, plain(value), undefined, isMarkdown(this.file));
    this.write(rest.reduceRight(insert, this.text));
  }

  remove(path: Path): void {
    const place = this.locate(path);
    if (!place) return;
    const { parent, child } = place;
    if (!parent.block) this.write(removeJson(this.text, parent, child));
    else if (parent.children?.length !== 1 || path.length === 1) this.write(removeYaml(this.text, parent, child));
    else this.replace(path.slice(0, -1), parent.type === "array" ? [] : {});
    // An earlier key of the same name would come back to life.
    if (parent.type === "object") this.remove(path);
  }

  /** Swaps the item at `index` with the one after it. */
  swap(path: Path, index: number): void {
    this.refuseAliases(path);
    const [first, second] = itemsOf(nodeAt(this.root, path)).slice(index);
    if (!first || !second) return;
    const slice = (start: number, end: number): string => this.text.slice(start, end);
    const swapped =
      slice(second.offset, endOf(second)) + slice(endOf(first), second.offset) + slice(first.offset, endOf(first));
    this.write(splice(this.text, first.offset, endOf(second), swapped));
  }

  private create(path: Path, value: unknown): void {
    const key = path.at(-1);
    if (key !== undefined) return this.append(path.slice(0, -1), value, typeof key === "string" ? key : undefined);
    const lineBreak = lineBreakOf(this.text);
    if (!isMarkdown(this.file)) {
      const gap = /^\s*$|\n$/.test(this.text) ? "" : lineBreak;
      return this.write(this.text + gap + `${JSON.stringify(value, null, 2)}\n`.replaceAll("\n", lineBreak));
    }
    const yaml = yamlLines(value).join(lineBreak) + lineBreak;
    const span = frontmatterSpan(this.text);
    const at = span?.end ?? (this.text.startsWith("\uFEFF") ? 1 : 0);
    this.write(splice(this.text, at, at, span ? yaml : `---${lineBreak}${yaml}---${lineBreak}`));
  }

  private replace(path: Path, value: unknown): void {
    const place = this.locate(path);
    const node = nodeAt(this.root, path);
    if (place?.parent.block) this.write(replaceYaml(this.text, place.child, value));
    else if (node) this.write(replaceJson(this.text, node, value, isMarkdown(this.file)));
  }

  private locate(path: Path): { parent: TextNode; child: TextNode } | undefined {
    this.refuseAliases(path.slice(0, -1));
    const step = path.at(-1);
    const parent = nodeAt(this.root, path.slice(0, -1));
    if (step === undefined || !parent) return undefined;
    const child = typeof step === "string" ? propertyOf(parent, step) : itemsOf(parent)[step];
    return child && { parent, child };
  }

  private write(text: string): void {
    const { root, problem } = parseSettingsText(this.file, text);
    if (problem && !problem.tolerable) throw new InputError(`${this.file}, ${describeProblem(problem)}.`);
    this.text = text;
    this.root = root;
  }

  /** An edit behind an alias would change every other use of it. */
  private refuseAliases(path: Path): void {
    const at = path.findIndex((_step, index) => nodeAt(this.root, path.slice(0, index + 1))?.alias);
    if (at !== -1) this.refuse(path.slice(0, at + 1), "written out, not a YAML alias,");
  }

  private refuse(path: Path, shape: string): never {
    const subject = path.length === 0 ? "the top level" : `"${path.join(".")}"`;
    throw new InputError(`In ${this.file}, ${subject} has to be ${shape} before it can be changed.`);
  }
}

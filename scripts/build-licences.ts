import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const notices = readFileSync("NOTICES.md", "utf8");
const listed = notices.match(/^\|.*/gm)?.flatMap((row) => [...row.matchAll(/`([^`]+)`/g)].map(([, name = ""]) => name));

// A Set's loop also visits what is added during it, so this reaches dependencies of any depth.
const packages = new Set(listed);
const sections = [notices];
for (const name of packages) {
  const folder = `node_modules/${name}`;
  const { version, license, dependencies = {} } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  for (const dependency of Object.keys(dependencies))
    if (existsSync(`node_modules/${dependency}`)) packages.add(dependency);
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|thirdpartynotices)/i.test(file));
  sections.push(
    [`${name} ${version} (${license})`, ...texts.map((file) => readFileSync(`${folder}/${file}`, "utf8"))].join("\n\n"),
  );
}

writeFileSync(`${process.env.SITE_DIR ?? "out"}/licences.txt`, sections.join(`\n\n${"=".repeat(80)}\n\n`));

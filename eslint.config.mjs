import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/testing/**", "e2e/**"];

const foldersIn = (parent) =>
  readdirSync(parent, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));

// Lowest first. A folder imports only from the tiers before its own, types included.
const ROOMS = ["shell", "machine", "claude", "workspace", "check", "content", "sandbox", "cli"].map((room) => [room]);
const CLAUDE = [["protocol"], ["permissions"], ["settings"], ["session"]];
const SHARED_COMPONENTS = [["ui"], ["store"], ["editor", "lifecycle", "site", "tests"], ["results"]];
const FEATURES = foldersIn("components").filter((name) => ![...SHARED_COMPONENTS.flat(), "playground"].includes(name));
const COMPONENTS = [...SHARED_COMPONENTS, FEATURES, ["playground"]];

// A grammar's rules call one another, and so do the parts that run it.
const RECURSIVE = ["lib/shell/syntax/**", "lib/machine/shell/**"];

const ordered = (parent, tiers) =>
  tiers.flatMap((tier, level) =>
    tier.flatMap((folder) => {
      const others = tiers.slice(level).flat();
      const from = others.filter((other) => other !== folder).map((other) => `${parent}/${other}`);
      const message = `${parent}/${folder} imports only what lies below it; see docs/architecture.md.`;
      return from.length > 0 ? [{ target: `${parent}/${folder}`, from, message }] : [];
    }),
  );

const ZONES = [
  ...ordered("lib", ROOMS),
  ...ordered("lib/claude", CLAUDE),
  ...ordered("components", COMPONENTS),
  { target: "lib", from: ["app", "components"], message: "lib knows no UI." },
  { target: "components", from: ["app", "lib/cli"], message: "The page needs neither its routes nor the command." },
  {
    target: "lib/claude",
    from: "lib/machine",
    except: ["counted.ts", "paths.ts", "drives.ts", "platform", "setup.ts", "types.ts"],
    message: "claude knows the machine only as an interface, and the platforms as data.",
  },
];

export default defineConfig(
  globalIgnores([".next/", "dist/", "out/", "out-sub-path/", "public/generated/", "test-results/", "next-env.d.ts"]),
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }] } },
  { files: ["{app,components}/**"], ...reactHooks.configs.flat.recommended },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [
        createNodeResolver({ extensions: [".ts", ".tsx"], alias: { "@": [import.meta.dirname] } }),
      ],
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-imports": "error",
      "import-x/no-restricted-paths": ["error", { zones: ZONES }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
    },
  },
  { files: RECURSIVE, rules: { "import-x/no-cycle": "off" } },
  {
    files: ["lib/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["react", "react-dom", "next/*"], message: "lib knows no UI." }] },
      ],
    },
  },
);

import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/testing/**", "e2e/**"];
const UI = { group: ["@/app/*", "@/components/*", "react", "react-dom", "next/*"], message: "lib knows no UI." };

const forbid = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

export default defineConfig(
  globalIgnores([".next/", "out/", "public/generated/", "test-results/", "next-env.d.ts"]),
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }] } },
  { files: ["{app,components}/**"], ...reactHooks.configs.flat.recommended },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-imports": "error",
    },
  },
  forbid(["components/**"], { group: ["@/app/*"], message: "Routes import components, not the other way round." }),
  forbid(["lib/**"], UI),
  forbid(["lib/claude/protocol/**"], UI, { regex: "^@/lib/(?!protocol/)", message: "protocol imports no sibling." }),
  forbid(["lib/claude/session/**"], UI, {
    regex: "^@/lib/machine/(?!types$)",
    message: "session knows the machine only as an interface.",
  }),
);

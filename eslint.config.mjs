import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.{ts,tsx}", "**/trial.ts", "**/testing/**", "e2e/**"];

const DATABASE = {
  regex: "^(@/db/|drizzle-orm|postgres$)",
  message: "Only services reach the database.",
};
const ENTRY_POINTS = { regex: "^@/(app|bin|lib/api)/", message: "Nothing imports an entry point." };
const ONE_KIND = { regex: "^@/lib/games/[^/]+/", message: "Only lib/games knows a kind by name." };
const SERVICES = {
  regex: "^@/lib/(?!(engine|games|texts|ui)/|imports/limits$)",
  message: "This layer sits below the services.",
};
const ABOVE_ENGINE = { regex: "^@/(?!lib/(engine|texts)/)", message: "The engine stands alone." };
const INPUT_OUTPUT = { regex: "^node:", message: "Rules do no input or output." };
const RULES = {
  regex: "/(rules|config|texts|generate|example)$|^zod$",
  allowTypeImports: true,
  message: "A board imports only types from its rules, so that none of them reaches a browser.",
};

const forbid = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] },
});

export default defineConfig(
  { ignores: [".next", "dist", "next-env.d.ts", "playbooth-data", "test-results"] },
  typescript.configs.recommended,
  {
    files: ["app/**/*.{ts,tsx}", "lib/**/*.{ts,tsx}"],
    plugins: { hooks },
    rules: { "hooks/rules-of-hooks": "error", "hooks/exhaustive-deps": "error" },
  },
  {
    files: ["**/*.{ts,tsx}"],
    // The type of a drizzle column carries all of its settings, and can only be inferred.
    ignores: [...TESTS, "db/columns.ts", "db/schema/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  forbid(["lib/**"], ENTRY_POINTS, ONE_KIND),
  forbid(["app/**", "bin/**", "lib/api/**"], DATABASE, ONE_KIND),
  forbid(["lib/ui/**"], DATABASE, ENTRY_POINTS, ONE_KIND, { ...SERVICES, allowTypeImports: true }),
  forbid(["lib/games/**"], DATABASE, ENTRY_POINTS, SERVICES, INPUT_OUTPUT),
  forbid(["lib/games/**/*board.tsx"], DATABASE, ENTRY_POINTS, SERVICES, INPUT_OUTPUT, RULES),
  forbid(["lib/engine/**"], ABOVE_ENGINE),
  {
    files: ["lib/engine/**/*.ts", "lib/games/**/*.ts"],
    ignores: [...TESTS, "**/use-*.ts"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Use the world's random source." },
        { object: "Date", property: "now", message: "Use the world's time." },
      ],
    },
  },
);

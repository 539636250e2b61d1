import { defineConfig } from "vitest/config";

const DATABASE_TESTS = "**/*.db.test.ts";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{lib,db,bin}/**/*.test.{ts,tsx}"],
          exclude: [DATABASE_TESTS],
          setupFiles: ["lib/testing/seed-properties.ts"],
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: "database",
          include: [`{lib,db,bin}/${DATABASE_TESTS}`],
          globalSetup: ["lib/testing/global-postgres.ts"],
          setupFiles: ["lib/testing/seed-properties.ts", "lib/testing/open-runtime.ts"],
        },
      },
    ],
  },
});

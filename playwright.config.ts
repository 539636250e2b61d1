import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/system-tools.mjs";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/blank-database.ts",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    navigationTimeout: 30_000,
    launchOptions: { executablePath: findChromium() },
  },
});

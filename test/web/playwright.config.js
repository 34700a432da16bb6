import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../build/web-tests",
  fullyParallel: true,
  reporter: "list",
  // Only so that a hang ends: no test is about speed.
  timeout: 600_000,
  expect: { timeout: 180_000 },
  use: {
    actionTimeout: 180_000,
    locale: "en-GB",
    viewport: { width: 1280, height: 900 },
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/e2e/support/browser.js";

/** The machine's own Firefox. Playwright is held at 1.64: later ones send commands that Firefox ESR 153 lacks. */
const firefox = {
  name: "firefox",
  testMatch: /\/(play|chase|algebra|activities|life|matrices)\.spec\.js$/,
  // Its driver cannot report a download, make a touch or imitate print.
  grepInvert: /its picture|imported and exported|saved as a file|on a phone|a printed board/,
  use: { browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath: process.env.FIREFOX } },
};

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  projects: [{ name: "chromium", use: { launchOptions } }, ...(process.env.LUEUR_ALL ? [firefox] : [])],
  use: { viewport: { width: 1024, height: 768 }, serviceWorkers: "block", actionTimeout: 15_000 },
});

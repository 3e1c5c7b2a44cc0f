import webdriver from "../../../webdriver.json" with { type: "json" };

/** Playwright drives the machine's own Chromium, which scripts/tools.sh finds. */
export const launchOptions = { executablePath: process.env.CHROMIUM, args: webdriver["goog:chromeOptions"].args };

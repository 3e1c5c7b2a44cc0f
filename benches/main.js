// Runs the parts of the benchmark that are named, or all of them, and prints Markdown tables.
import { chromium } from "@playwright/test";
import { cpus } from "node:os";
import { launchOptions } from "../tests/e2e/support/browser.js";
import { serve } from "../tests/e2e/support/server.js";
import { run as jobs } from "./jobs.js";
import { run as lifeFeatures } from "./life-features.js";
import { run as life } from "./life.js";
import { run as lights } from "./lights.js";
import { run as pages } from "./pages.js";

const PARTS = Object.entries({ lights, pages, jobs, life, "life-features": lifeFeatures });
const asked = process.argv.slice(2);
const chosen = PARTS.filter(([name]) => asked.length === 0 || asked.includes(name));
if (chosen.length < asked.length) throw new Error(`The parts are ${PARTS.map(([name]) => name).join(", ")}.`);

const [server, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
try {
  console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
  for (const [, run] of chosen) await run({ browser, url: server.url });
} finally {
  await Promise.all([server.stop(), browser.close()]);
}

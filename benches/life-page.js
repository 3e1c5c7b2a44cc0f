// Drives the Life board for the benchmark.
import { timeUntil } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */

export const COUNTERS = "[data-testid=life]";

/** @param {Page} page */
const untilOpen = (page) => page.waitForSelector(`${COUNTERS}[data-population]`);

/**
 * Opens a file on an empty board, and gives the time that it takes.
 * @param {Page} page @param {string} file
 */
export async function openFile(page, file) {
  await untilOpen(page);
  const opened = `${COUNTERS}:not([data-population="0"])`;
  return timeUntil(page, "change", opened, () => page.setInputFiles("input[type=file]", file));
}

/**
 * The time from Enter in the field to the population on screen.
 * @param {Page} page @param {number} generation
 */
export async function goTo(page, generation) {
  await page.getByLabel("Aller à la génération").fill(`${generation}`);
  return timeUntil(page, "keydown", `${COUNTERS}[data-generation="${generation}"]`, () => page.keyboard.press("Enter"));
}

/**
 * The size of the worker's memory, which never shrinks and so is its peak.
 * @param {Page} page
 */
export async function workerMegabytes(page) {
  return Number(await page.workers()[0].evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)")) / 2 ** 20;
}

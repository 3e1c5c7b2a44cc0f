// What is timed on the Life pages besides the engines.
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COUNTERS, goTo, openFile } from "./life-page.js";
import { writeSoup } from "./life-patterns.js";
import { measureBusyTime, click, settle, timeClick, timeFeatures, timeSave, timeUntil, visitFullScreen } from "./measure.js";

const EMPTY = "#/life?rle=!";
const FULL_MATRIX = `#/matrices?rle=${"2o2bob3o3b2ob2obo2b3o$".repeat(24)}!&size=24x24`;

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./measure.js").Feature} Feature */

/** @param {Page} page */
const identify = (page) => timeClick(page, "Identifier", "[data-testid=identity]");

/**
 * How many times a second the board is painted during an action, from the first paint to the last.
 * @param {Page} page @param {() => Promise<unknown>} act
 */
async function measurePaintRate(page, act) {
  const paints = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const times = [];
    const context = CanvasRenderingContext2D.prototype;
    context.putImageData = new Proxy(context.putImageData, { apply: (...call) => (times.push(performance.now()), Reflect.apply(...call)) });
    return times;
  });
  await act();
  const { times, end } = await paints.evaluate((times) => ({ times, end: performance.now() }));
  // A board that stops early must not keep its rate.
  return ((times.length - 1) * 1000) / (Math.max(times[times.length - 1], end - 1000 / 60) - times[0]);
}

/** @param {Page} page */
async function panAndZoom(page) {
  await page.mouse.move(300, 300);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(600, 500, { steps: 60 });
  await page.mouse.up({ button: "right" });
  for (let notch = 0; notch < 30; notch++) await page.mouse.wheel(0, notch < 20 ? -60 : 60);
}

/** @param {Page} page @param {string} link */
const openMatrices = (page, link) => timeUntil(page, "hashchange", ".matrix.next", () => page.evaluate((link) => (location.hash = link), link));

/** Plays at 60 generations a second. @param {Page} page */
async function play(page) {
  await page.getByRole("slider", { name: "Vitesse" }).fill("5");
  await click(page, "Lecture");
}

/**
 * Fills a canvas of 1920×1080 with a soup at one pixel a cell, and plays it.
 * @param {Page} page @param {string} file
 */
async function playFullScreen(page, file) {
  await page.setViewportSize({ width: 2300, height: 1220 });
  await page.addStyleTag({ content: ".life-board { flex: none; width: 1920px; height: 1080px }" });
  await openFile(page, file);
  // A fitted pattern leaves a margin, so this soup starts at two cells a pixel.
  await click(page, "Zoom avant");
  await play(page);
}

/** @param {string} directory @returns {Feature[]} */
function listLifeFeatures(directory) {
  const [small, large, screen] = [[1024, 1024], [3500, 3500], [1920, 1080]].map(([width, height]) => writeSoup(directory, width, height, "B3/S23"));
  /** @param {string} file @param {number} generation @returns {Omit<Feature, "name">} */
  const stepBack = (file, generation) => ({
    link: EMPTY,
    prepare: (page) => openFile(page, file).then(() => goTo(page, generation)),
    measure: (page) => timeClick(page, "Génération précédente", `${COUNTERS}[data-generation="${generation - 1}"]`),
  });
  /** @param {string} file @returns {Omit<Feature, "name">} */
  const explore = (file) => ({ link: EMPTY, prepare: (page) => openFile(page, file), measure: (page) => measurePaintRate(page, () => panAndZoom(page)) });
  /** @param {string} file @returns {Omit<Feature, "name">} */
  const save = (file) => ({
    link: EMPTY,
    prepare: (page) => openFile(page, file).then(() => page.getByText("Fichiers", { exact: true }).click()),
    measure: (page) => timeSave(page, "RLE"),
  });
  /** @param {Page} page */
  const watch = (page) => measurePaintRate(page, () => page.waitForTimeout(3000));
  /** @param {Page} page */
  const nextTerm = (page) => timeClick(page, "Génération suivante", "[aria-label^='A2,']");
  return [
    { name: "Gosper gun to generation 2⁴⁰, ms", link: "#/life", prepare: settle, measure: (page) => goTo(page, 2 ** 40) },
    { name: "Soup filling 1920×1080, frames/s", link: EMPTY, prepare: (page) => playFullScreen(page, screen), measure: watch },
    { name: "10 MB soup playing, frames/s", link: EMPTY, prepare: (page) => openFile(page, large).then(() => play(page)), measure: watch },
    { name: "Open a 1 MB file, ms", link: EMPTY, measure: (page) => openFile(page, small) },
    { name: "Open a 10 MB file, ms", link: EMPTY, measure: (page) => openFile(page, large) },
    { name: "Save a 1 MB soup as RLE, ms", ...save(small) },
    { name: "Save a 10 MB soup as RLE, ms", ...save(large) },
    { name: "Pan and zoom, 1 MB soup, frames/s", ...explore(small) },
    { name: "Pan and zoom, 10 MB soup, frames/s", ...explore(large) },
    { name: "First step back after a jump of 100, 1 MB soup, ms", ...stepBack(small, 100) },
    { name: "First step back after a jump of 100, 10 MB soup, ms", ...stepBack(large, 100) },
    { name: "Identify a glider, ms", link: "#/life?rle=bo$2bo$3o!", prepare: settle, measure: identify },
    { name: "Open the library, ms", link: "#/life", prepare: settle, measure: (page) => timeClick(page, "Bibliothèque", "dialog") },
    { name: "Next matrix, 7×7, ms", link: "#/matrices?rle=bo$2bo$3o!", prepare: settle, measure: nextTerm },
    { name: "Open matrices of 24×24, ms", link: "#/guide", prepare: settle, measure: (page) => openMatrices(page, FULL_MATRIX) },
    { name: "Open a link to term 250 of the R-pentomino, 24×24, ms", link: "#/guide", prepare: settle, measure: (page) => openMatrices(page, "#/matrices?rle=b2o$2o$bo!&size=24x24&gen=250") },
    { name: "Enter and leave full screen on matrices of 24×24, ms", link: FULL_MATRIX, prepare: settle, measure: visitFullScreen },
    { name: "Next matrix, 24×24, ms", link: FULL_MATRIX, prepare: settle, measure: nextTerm },
    { name: "Idle board, busy ms a second", link: "#/life", prepare: settle, measure: measureBusyTime },
  ];
}

/** @param {import("./measure.js").Site} site */
export async function run(site) {
  using directory = mkdtempDisposableSync(join(tmpdir(), "lueur-bench-"));
  await timeFeatures(site, "Life feature", listLifeFeatures(directory.path));
}

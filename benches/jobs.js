// The jobs that the worker does for each page, on a usual input and on one about ten times larger.
import { createCode } from "../tests/e2e/support/codes.js";
import { square } from "./lights.js";
import { click, settle, timeClick, timeFeatures, timeSave, timeUntil } from "./measure.js";

/** @typedef {import("./measure.js").Feature} Feature */

/**
 * The time from a change of link to the moment when `selector` matches.
 * @param {string} name @param {string} link @param {string} selector @returns {Feature}
 */
const openLink = (name, link, selector) => ({
  name: `${name}, ms`,
  link: "#/guide",
  prepare: settle,
  measure: (page) => timeUntil(page, "hashchange", selector, () => page.evaluate((hash) => (location.hash = hash), link)),
});

/** @param {string} name @param {string} link @param {string} button @param {string} selector @returns {Feature} */
const pressButton = (name, link, button, selector) => ({
  name: `${name}, ms`,
  link,
  prepare: settle,
  measure: (page) => timeClick(page, button, selector),
});

/** The body of an RLE in which about a third of the cells are alive. @param {number} side */
function createSoupBody(side) {
  let seed = 1;
  const generateCell = () => ((seed = (seed * 48_271) % 2_147_483_647) % 3 ? "b" : "o");
  return Array.from({ length: side }, () => Array.from({ length: side }, generateCell).join("")).join("$");
}

/** A cycle with chords. @param {number} vertexCount @returns {Feature} */
function layOutGraph(vertexCount) {
  const edges = Array.from({ length: vertexCount }, (_, index) => {
    const edge = `${index + 1}-${((index + 1) % vertexCount) + 1}`;
    return index % 5 === 0 && index + 8 <= vertexCount ? `${edge}.${index + 1}-${index + 8}` : edge;
  });
  return openLink(`Lay out a graph of ${vertexCount} vertices`, `#/play?graph=${edges.join(".")}`, "[data-testid=board] [data-state]");
}

/** @param {number} pupilCount @returns {Feature} */
const markCodes = (pupilCount) => ({
  name: `Mark the codes of ${pupilCount} pupils, ms`,
  link: "#/results",
  prepare: async (page) => {
    await page.setInputFiles("input[type=file]", "tests/data/results-assignment.toml");
    await page.waitForURL(/table=/);
    const id = new URLSearchParams(page.url().split("?")[1]).get("table") ?? "";
    const codes = Array.from({ length: pupilCount }, (_, seed) => createCode(id, `N${1000 + seed}`, [["AE"], ["no", "Par parité."]], seed));
    await page.getByLabel("Codes des élèves").fill(codes.join("\n"));
  },
  measure: (page) => timeClick(page, "Ajouter", `[data-name=N${999 + pupilCount}][data-score]`),
});

/** @param {number} generationCount @returns {Feature} */
const exportGif = (generationCount) => ({
  name: `GIF of ${generationCount} generations of the acorn, ms`,
  link: "#/life?rle=bo$3bo$2o2b3o!",
  prepare: async (page) => {
    await settle(page);
    await click(page, "Exporter pour un diaporama");
    await page.getByLabel(/^Générations \(/).fill(`${generationCount}`);
    await page.keyboard.press("Enter");
    await page.waitForTimeout(500);
  },
  measure: (page) => timeSave(page, "Enregistrer le GIF"),
});

/** @param {import("./measure.js").Site} site */
export function run(site) {
  const explored = "[data-testid=explore-progress][data-status=complete]";
  const identified = "[data-testid=identity][data-kind]";
  const searched = "[data-testid=predecessor]:not([data-verdict=searching])";
  return timeFeatures(site, "Job", [
    openLink("Open a level", "#/levels/40", "[data-testid=level][data-par]"),
    openLink("Open the daily puzzle", "#/daily?date=2027-03-14", "[data-testid=level][data-par]"),
    pressButton("Solve a lit-only game, 5×5", `#/play?board=${square(5)}&mode=lit-only`, "Solution", "[data-next]"),
    ...[50, 500].map(layOutGraph),
    ...[20, 60].map((side) => openLink(`Explore the sides up to ${side}`, `#/explore?max=${side}`, explored)),
    ...[5, 16].map((side) => pressButton(`Algebra report, ${side}×${side}`, `#/algebra?board=${square(side)}`, "Rapport", "article h3")),
    ...[30, 300].map(markCodes),
    pressButton("Identify the Gosper gun", "#/life", "Identifier", identified),
    ...[16, 50].map((side) => pressButton(`Census of a ${side}×${side} soup`, `#/life?rle=${createSoupBody(side)}!`, "Identifier", identified)),
    ...[100, 1000].map((count) => openLink(`Run ${count} soups`, `#/soups?count=${count}`, "[data-testid=soups][data-status=complete]")),
    ...[5, 15].map((side) =>
      pressButton(`Search a predecessor of a ${side}×${side} soup`, `#/life?rle=${createSoupBody(side)}!`, "Chercher un antécédent", searched),
    ),
    ...[30, 300].map(exportGif),
  ]);
}

import { PNG } from "pngjs";
import { button, download, expect, expectAccessible, test } from "./support/fixtures.js";
import { GLIDER, drag, expectCounters, expectLink, goTo, open } from "./support/life.js";

const GARDEN_OF_EDEN =
  "#/life?rle=bob3obo$2bobobo2bo$ob3o2b2o$bob5obo$o2bo2b4o$4o2bo2bo$ob5obo$b2o2b3obo$o2bobobo$2bob3obo!";

const getCard = (page) => page.getByTestId("predecessor");
const expectVerdict = (page, verdict) => expect(getCard(page)).toHaveAttribute("data-verdict", verdict, { timeout: 60_000 });

async function searchPredecessor(page, link) {
  await open(page, link);
  await button(page, "Chercher un antécédent").click();
}

/** The link of a seeded soup that fills a torus. Half of its cells are alive. */
function createSoupLink(side, rule) {
  let seed = 1;
  const generateCell = () => ((seed = (seed * 48_271) % 2_147_483_647) % 2 ? "o" : "b");
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, generateCell).join(""));
  return `#/life?rle=${rows.join("$")}!&rule=${rule}:T${side},${side}`;
}

/** The number of frames that Chromium decodes in a GIF file, and whether it loops forever. */
function readGif(page, bytes) {
  return page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(base64), type: "image/gif" });
    await decoder.tracks.ready;
    await decoder.completed;
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    await decoder.decode({ frameIndex: frameCount - 1 });
    return { frameCount, isEndless: repetitionCount === Infinity };
  }, bytes.toString("base64"));
}

async function expectGif(page, buttonName, fileName, frameCount) {
  const { name, bytes } = await download(page, buttonName);
  expect(name).toBe(fileName);
  expect(await readGif(page, bytes)).toEqual({ frameCount, isEndless: true });
}

async function openSlides(page, link) {
  await open(page, link);
  await button(page, "Exporter pour un diaporama").click();
}

async function setGenerationCount(page, count) {
  const field = page.getByLabel(/^Générations \(/);
  await field.fill(`${count}`);
  await field.press("Enter");
}

test("a predecessor is shown, opens on the board and steps to its child", async ({ page }) => {
  await searchPredecessor(page, "#/life?rle=2o$2o!");
  await expectVerdict(page, "found");
  await expect(getCard(page).getByRole("img")).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "Ouvrir l’antécédent").click();
  await expectCounters(page, 0, 3);
  await goTo(page, 1);
  await expectCounters(page, 1, 4);
  await button(page, "Annuler").click();
  await expectLink(page, "rle", "2o$2o!");
});

test("going back twice gives the link of a grandparent", async ({ page }) => {
  await searchPredecessor(page, "#/life?rle=b2o$2o$bo!");
  await expectVerdict(page, "found");
  await button(page, "Remonter encore").click();
  await expect(getCard(page)).toContainText("−1");
  await expectVerdict(page, "found");
  await open(page, `#/life?${await getCard(page).getAttribute("data-link")}`);
  await goTo(page, 2 + 1103);
  await expectCounters(page, 1105, 116);
});

test("the link of a predecessor keeps a live background", async ({ page }) => {
  await searchPredecessor(page, "#/life?rle=bo$2bo$3o!&rule=B03/S23&gen=2");
  await expectVerdict(page, "found");
  const population = await page.getByTestId("life").getAttribute("data-population");
  await open(page, `#/life?${await getCard(page).getAttribute("data-link")}&gen=1`);
  await expectCounters(page, 1, population);
});

test("a Garden of Eden has no predecessor", async ({ page }) => {
  await searchPredecessor(page, GARDEN_OF_EDEN);
  await expectVerdict(page, "none");
  await expect(getCard(page)).toContainText("jardin d’Éden");
  await expect(getCard(page)).not.toHaveAttribute("data-link");
});

test("a pattern with no finite predecessor is not called a Garden of Eden", async ({ page }) => {
  await searchPredecessor(page, "#/life?rle=o!&rule=B13/S024V");
  await expectVerdict(page, "unknown");
  await expect(getCard(page)).toContainText("n’est pas exclu");
});

test("a long search leaves the board usable, and stops", async ({ page }) => {
  await searchPredecessor(page, createSoupLink(40, "B1357/S1357"));
  await expectVerdict(page, "searching");
  await goTo(page, 1);
  await expect(page.getByTestId("life")).toHaveAttribute("data-generation", "1");
  await getCard(page).getByRole("button", { name: "Arrêter" }).click();
  await expectVerdict(page, "unknown");
  await button(page, "Chercher un antécédent").click();
  await expectVerdict(page, "searching");
});

test("a pattern past the limits is refused", async ({ page }) => {
  await searchPredecessor(page, "#/life?rle=41o!");
  await expect(page.getByRole("alert")).toContainText("41 colonnes");
  await searchPredecessor(page, "#/life?rle=BA$BA!&rule=/2/3");
  await expect(page.getByRole("alert")).toContainText("deux états");
});

test("a selection is searched alone", async ({ page }) => {
  await open(page, "#/life?rle=2o6b2o$2o6b2o!");
  await button(page, "Sélectionner").click();
  await drag(page, [-6.5, -2.5], [-1.5, 2.5]);
  await button(page, "Chercher un antécédent").click();
  await expectVerdict(page, "found");
  await expect(getCard(page)).toContainText("de 3 cellules");
});

test("a ship is exported as a loop, as a fixed view and as a strip", async ({ page }) => {
  await openSlides(page, GLIDER);
  await expectGif(page, "Enregistrer le GIF", "glider.gif", 4);
  await expectAccessible(page);
  await page.getByLabel("Suivre le vaisseau").uncheck();
  await setGenerationCount(page, 12);
  await expectGif(page, "Enregistrer le GIF", "glider.gif", 12);

  await button(page, "Frise").click();
  const { data } = PNG.sync.read((await download(page, "Frise PNG")).bytes);
  const markColour = Buffer.from([0xe0, 0x30, 0x1e, 0xff]);
  expect(data.includes(markColour)).toBe(true);
  expect((await download(page, "Frise LaTeX")).bytes.toString()).toContain("$A_{4} = T(A_{0})$");
});

test("the default gun loops on its period", async ({ page }) => {
  await openSlides(page, "#/life");
  await expectGif(page, "Enregistrer le GIF", "gosper-gun.gif", 30);
});

test("populations are exported as CSV", async ({ page }) => {
  await openSlides(page, "#/life?rle=4o!");
  await button(page, "Population").click();
  await setGenerationCount(page, 2);
  const { bytes } = await download(page, "Enregistrer le CSV");
  expect(bytes.toString()).toBe("\ufeffGénération;Population\r\n0;4\r\n1;6\r\n2;6\r\n");
});

test("a long export stops, and a strip that is too wide is refused", async ({ page }) => {
  await openSlides(page, "#/life?rle=49o$o!&rule=B2/S");
  await button(page, "Population").click();
  await setGenerationCount(page, 10_000);
  await page.getByRole("dialog").getByRole("button", { name: "Arrêter" }).click();
  await expect(button(page, "Reprendre")).toBeVisible();
  await expect(button(page, "Enregistrer le CSV")).toBeDisabled();
  await button(page, "Frise").click();
  await expect(page.getByRole("alert")).toContainText("49 colonnes");
});

test("a solution is saved as a GIF, on a grid and on a graph", async ({ page }) => {
  for (const [query, frameCount] of [["board=111.111.111", 6], ["graph=1-2.2-3&board=111", 2]]) {
    await page.goto(`#/play?${query}`);
    await button(page, "Partager").click();
    await expectGif(page, "Enregistrer la solution en GIF", "lueur-solution.gif", frameCount);
    await button(page, "Fermer").click();
  }
});

test("no GIF gives a solution to a pupil, or to an unsolvable board", async ({ page }) => {
  await page.goto("#/play?board=1000.0000.0000.0000");
  await button(page, "Partager").click();
  await button(page, "Enregistrer la solution en GIF").click();
  await expect(page.getByRole("alert")).toContainText("pas de solution");
  await button(page, "Fermer").click();
  await page.goto("#/play?board=111.111.111&pupil=1");
  await button(page, "Partager").click();
  await expect(button(page, "Enregistrer l’image")).toBeVisible();
  await expect(button(page, "Enregistrer la solution en GIF")).toHaveCount(0);
});

test("a chase is saved as a GIF, by cell or by row", async ({ page }) => {
  // The first chase solves this board by pressing D and F.
  await page.goto("#/chase?board=101.101.101");
  await button(page, "Partager").click();
  await expectGif(page, "Enregistrer la chasse en GIF", "lueur-chase.gif", 3);
  await button(page, "Fermer").click();
  await page.getByLabel("Avancer").selectOption({ index: 1 });
  await button(page, "Partager").click();
  await expectGif(page, "Enregistrer la chasse en GIF", "lueur-chase.gif", 2);
});

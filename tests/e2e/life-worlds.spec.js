import { PNG } from "pngjs";
import { button, download, expect, expectAccessible, test } from "./support/fixtures.js";
import { EMPTY, GLIDER, expectCounters, expectLink, goTo, open, point, unfold } from "./support/life.js";

const getRuleWords = (page) => page.locator(".life-words:visible");
const getLegend = (page) => page.getByRole("list", { name: "Légende" }).getByRole("listitem");
const getBoardBox = (page) => page.getByRole("application").boundingBox();

/** The lightness, from 0 to 255, of the pixel of the page at `[x, y]`. */
async function readLightness(page, [x, y]) {
  const [red, green, blue] = PNG.sync.read(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).data;
  return Math.round(0.3 * red + 0.59 * green + 0.11 * blue);
}

/** Waits until the cells at `offsets` from the middle of the board have clearly different lightnesses. */
async function expectDistinctShades(page, offsets) {
  const readSmallestGap = async () => {
    const values = [];
    for (const offset of offsets) values.push(await readLightness(page, await point(page, ...offset)));
    values.sort((a, b) => a - b);
    return Math.min(...values.slice(1).map((value, index) => value - values[index]));
  };
  await expect.poll(readSmallestGap).toBeGreaterThan(15);
}

test("a pupil ticks counts, reads the rule in words, and opens its example", async ({ page }) => {
  await open(page, GLIDER);
  await expect(getRuleWords(page)).toContainText("naît avec 3 voisines vivantes");
  await unfold(page, "Règle et bord");
  const births = page.getByRole("group", { name: "Voisines vivantes pour naître" });
  await births.getByRole("checkbox", { name: "6" }).click();
  await expectLink(page, "rule", "B36/S23");
  await expect(getRuleWords(page)).toContainText("naît avec 3 ou 6 voisines vivantes");
  await expectAccessible(page);
  await button(page, "Ouvrir un exemple").click();
  await expectCounters(page, 0, 12);
  await goTo(page, 12);
  await expectCounters(page, 12, 24);

  await page.getByRole("combobox", { name: "Règles connues" }).selectOption("Brian's Brain · /2/3");
  await expect(getLegend(page)).toHaveText(["vivante", "état 2"]);
  await births.getByRole("checkbox", { name: "0" }).click();
  await expect(page.getByRole("alert")).toContainText("B0");
  await expect(births.getByRole("checkbox", { name: "0" })).not.toBeChecked();
});

test("hexagons are drawn where they are clicked", async ({ page }) => {
  await open(page, `${EMPTY}&rule=B2/S34H`);
  const rowHeight = Math.sqrt(3) / 2;
  // The upper tip of the middle hexagon, then its neighbours below on the right and above on the left.
  for (const offset of [[0, -0.5], [0.5, rowHeight], [-0.5, -rowHeight]]) {
    await page.mouse.click(...(await point(page, ...offset)));
  }
  await expectLink(page, "rle", "o$bo$2bo!");
  await expect(page.getByText("x = −1, y = −1")).toBeVisible();
  await expectDistinctShades(page, [[0, -0.48], [0.4, -0.48]]);
  await button(page, "Sélectionner").click();
  await button(page, "Tout sélectionner").click();
  await expect(button(page, "Copier")).toBeVisible();
  await expect(button(page, "Tourner d’un quart de tour")).toBeHidden();
});

test("a Generations pattern is drawn in any state, run back, reloaded and saved", async ({ page }) => {
  await open(page, `${EMPTY}&rule=345/2/4`);
  for (const state of [1, 2, 3]) {
    await page.getByRole("combobox", { name: "État dessiné" }).selectOption(`${state}`);
    await page.mouse.click(...(await point(page, state, 0)));
  }
  await expectLink(page, "rle", "ABC!");
  await expectDistinctShades(page, [[0, 0], [1, 0], [2, 0], [3, 0]]);
  await expectAccessible(page);
  await page.reload();
  await goTo(page, 2);
  await expectCounters(page, 2, 1);
  await button(page, "Génération précédente").click();
  await expectCounters(page, 1, 2);
  await unfold(page, "Fichiers");
  expect(String((await download(page, "RLE")).bytes)).toMatch(/\nBC!/);
});

test("under B0 the background is shown as it is", async ({ page }) => {
  await open(page, "#/life?rle=o!&rule=B0/S");
  await expectDistinctShades(page, [[0, 0], [5, 0]]);
  const alive = await readLightness(page, await point(page, 0, 0));
  await button(page, "Génération suivante").click();
  await expectCounters(page, 1, 9);
  await expect.poll(async () => readLightness(page, await point(page, 5, 0))).toBe(alive);
  await expect(getRuleWords(page)).toContainText("Le fond change à chaque génération");
});

test("every border is chosen, with its settings", async ({ page }) => {
  await open(page, GLIDER);
  await unfold(page, "Règle et bord");
  for (const [name, suffix] of [
    ["Bord mort", "P40,30"],
    ["Plan projectif", "C40,30"],
    ["Tore décalé", "T40+10,30"],
    ["Gauche et droite", "T40,30+8"],
    ["Bouteille de Klein", "K40,30*"],
    ["Haut et bas", "K40*,30"],
    ["Cylindre", "T0,30"],
    ["Bande", "P0,30"],
    ["Sphère", "S30"],
  ]) {
    await button(page, name).click();
    await expectLink(page, "rule", `B3/S23:${suffix}`);
    await expectCounters(page, 0, 5);
  }
  await page.getByRole("spinbutton", { name: "Côté" }).fill("12");
  await page.keyboard.press("Enter");
  await expectLink(page, "rule", "B3/S23:S12");
  await expect(getRuleWords(page)).toContainText("Le bord du haut touche celui de gauche");
});

test("colours tell births from deaths by lightness, and stay in the link", async ({ page }) => {
  await open(page, "#/life?rle=3o!");
  await unfold(page, "Couleurs et arrêt");
  await page.getByRole("combobox", { name: "Couleurs" }).selectOption("Naissances et morts à venir");
  await expectLink(page, "colours", "fate");
  await page.reload();
  await expect(getLegend(page)).toHaveText(["va survivre", "va mourir", "va naître"]);
  // Beside the cross and the dot.
  await expectDistinctShades(page, [[0.38, 0], [1.38, 0], [0.38, 1], [3, 3]]);
});

test("playing stops when the pattern settles", async ({ page }) => {
  await open(page, "#/life?rle=3o$obo$obo!");
  await unfold(page, "Couleurs et arrêt");
  await page.getByRole("checkbox", { name: "S’arrêter quand le motif se stabilise" }).check();
  await page.getByRole("slider", { name: "Vitesse" }).fill("7");
  await button(page, "Lecture").click();
  await expect(page.getByText("se stabilise à la génération 173")).toBeVisible();
  await expectCounters(page, 173, 55);
  await expect(button(page, "Lecture")).toBeVisible();
});

test("the library is searched without accents", async ({ page }) => {
  await open(page, EMPTY);
  await button(page, "Bibliothèque").click();
  const search = page.getByRole("textbox", { name: "Chercher un motif" });
  await search.fill("licorne");
  await expect(page.getByText("Aucun motif ne correspond")).toBeVisible();
  await search.fill("jardin d'eden");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
  await button(page, "Ouvrir seul : Jardin d’Éden").click();
  await expectCounters(page, 0, 56);
  await expect(page.getByRole("region", { name: "À propos du motif" })).toContainText("Heule");
});

test("full screen enlarges the board both ways", async ({ page }) => {
  await open(page, "#/life");
  const before = await getBoardBox(page);
  await button(page, "Plein écran").click();
  await expect(button(page, "Dessiner")).toBeHidden();
  const after = await getBoardBox(page);
  expect(after.width).toBeGreaterThan(before.width);
  expect(after.height).toBeGreaterThan(before.height);
  for (const name of ["Lecture", "Effacer", "Zoom avant"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("the board zooms with buttons, has cells for a finger, and never scrolls sideways", async ({ page }) => {
    await open(page, "#/life");
    await expect(getRuleWords(page)).toBeInViewport();
    await button(page, "Effacer").tap();
    const scale = page.locator(".life-scale");
    await expect(scale).toContainText("2 cases");
    await expect(scale.locator(".bar")).toHaveCSS("width", "64px");
    await button(page, "Zoom arrière").tap();
    await expect(scale).toContainText("5 cases");

    await open(page, "#/life?rle=ABC!&rule=B2/S/C200:K40*,30");
    for (const title of await page.locator("summary").all()) await title.tap();
    await button(page, "Sélectionner").tap();
    await button(page, "Tout sélectionner").tap();
    const overflows = await page.locator("html, .page, .stage-view, .stage-side").evaluateAll((elements) =>
      elements.map((element) => element.scrollWidth - element.clientWidth),
    );
    expect(overflows).toEqual([0, 0, 0, 0]);
  });
});

import { button, download, expect, expectAccessible, test } from "./support/fixtures.js";
import { EMPTY, drag, expectCounters, expectLink, goTo, identify, open, openFile } from "./support/life.js";

const R_PENTOMINO = "#/life?rle=b2o$2o$bo!";
const getRow = (page, apgcode) => page.getByTestId("census-row").and(page.locator(`[data-apgcode="${apgcode}"]`));
const expectStatus = (page, status) => expect(page.getByTestId("soups")).toHaveAttribute("data-status", status, { timeout: 60_000 });

/** The count of each apgcode, among the rows that have `testId`. */
const readCounts = (page, testId) =>
  page.getByTestId(testId).evaluateAll((rows) => Object.fromEntries(rows.map(({ dataset }) => [dataset.apgcode, Number(dataset.count)])));

test("a teacher identifies the default gun, and sees what it emits", async ({ page }) => {
  await open(page, "#/life");
  expect(await identify(page)).toMatchObject({ kind: "gun", period: "30", dx: "0", dy: "0" });
  await expect(page.getByTestId("identity")).toContainText("Observé, non démontré");
  expect(await readCounts(page, "census-row")).toEqual({ xq4_153: 1 });
  await expect(getRow(page, "xq4_153")).toContainText(/Glisseur glider.*période 4.*vitesse c\/4.*cadre 3×3.*population 5.*chaleur 4/);
});

test("a pupil guesses what the R-pentomino does, then finds its gliders on the board", async ({ page }) => {
  await open(page, `${R_PENTOMINO}&pupil=1`);
  await button(page, "Identifier").click();
  await page.getByRole("combobox", { name: "Nature" }).selectOption("Il se stabilise en plusieurs objets");
  await button(page, "Vérifier").click();
  await expect(page.getByTestId("identity")).toHaveAttribute("data-from", "1103");
  await expect(page.getByText("Votre réponse est juste.")).toBeVisible();
  expect(await readCounts(page, "census-row")).toEqual({ xs4_33: 8, xq4_153: 6, xs6_696: 4, xp2_7: 4, xs5_253: 1, xs6_356: 1, xs7_2596: 1 });
  await expectAccessible(page);
  await getRow(page, "xq4_153").click();
  await expectCounters(page, 1103, 116);
  await expect(page.getByTestId("identity")).toHaveAttribute("data-kind", "settles");
});

test("a selection is identified alone", async ({ page }) => {
  await open(page, "#/life?rle=2o7b3o$2o!");
  await goTo(page, 6);
  await expectCounters(page, 6, 7);
  await button(page, "Sélectionner").click();
  await drag(page, [0, -3], [8, 3]);
  expect(await identify(page)).toMatchObject({ kind: "oscillator", period: "2", from: "0" });
  expect(await readCounts(page, "census-row")).toEqual({ xp2_7: 1 });
  await getRow(page, "xp2_7").click();
  await expectCounters(page, 6, 7);
});

test("an apgcode opens as a pattern, and a truncated one is explained", async ({ page }) => {
  await open(page, EMPTY);
  await openFile(page, "xs6_69");
  await expect(page.getByRole("alert")).toContainText("copié en entier");
  await openFile(page, "xq4_153\n");
  await expectCounters(page, 0, 5);
});

test("a club runs a batch of soups, exports it, and opens the longest-lived one", async ({ page }) => {
  await page.goto("#/soups?count=40");
  await expectStatus(page, "complete");
  const counts = await readCounts(page, "soup-row");
  await expectAccessible(page);
  expect((await download(page, "Objets (CSV)")).bytes.toString()).toContain(`\r\nxs4_33;Bloc;Block;1;${counts.xs4_33};0,`);

  await page.getByLabel("Côté").fill("99");
  await page.getByLabel("Côté").press("Enter");
  await expect(page.getByRole("alert")).toContainText("de 1 à 64");
  await page.reload();
  await expectStatus(page, "complete");
  expect(await readCounts(page, "soup-row")).toEqual(counts);

  const lifetime = await page.getByTestId("lifetimes").getAttribute("data-longest");
  await page.getByRole("link", { name: "Ouvrir la soupe la plus longue" }).click();
  await expect(page.getByTestId("life")).toHaveAttribute("data-population", /\d/);
  expect(await identify(page)).toMatchObject({ from: lifetime });
});

test("a long batch stops, and its link keeps the soups that have run", async ({ page }) => {
  await page.goto("#/soups?count=1000000");
  await expect(page.getByTestId("soup-row").first()).toBeVisible();
  await button(page, "Arrêter").click();
  await expectStatus(page, "stopped");
  await expectLink(page, "count", await page.getByTestId("soups").getAttribute("data-count"));
  const counts = await readCounts(page, "soup-row");
  await page.reload();
  await expectStatus(page, "complete");
  expect(await readCounts(page, "soup-row")).toEqual(counts);
});

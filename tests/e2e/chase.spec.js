import { button, download, expect, test } from "./support/fixtures.js";
import { digits, expectBoard, filled, press } from "./support/lights.js";

test("the chase of lesson 2, forwards and back", async ({ page }) => {
  await page.goto("#/play?board=101.111.001");
  await page.getByRole("link", { name: "Chasse" }).click();
  await expect(button(page, "Étape précédente")).toBeDisabled();
  const now = async () => `${await digits(page)} ${await page.getByTestId("word").textContent()}`;
  const seen = [await now()];
  while (await button(page, "Étape suivante").isEnabled()) {
    await page.keyboard.press("PageDown");
    await expect(page.getByRole("slider")).toHaveValue(`${seen.length}`);
    seen.push(await now());
  }
  expect(seen).toEqual(expect.arrayContaining(["101111001 ", "001001101 D", "000000011 DFH", "000000000 DFH·A·DEGI"]));
  await expect(page.getByRole("main")).toContainText(/AEFGHI.*Solution optimale\s:\s6\sclics/);
  for (const earlier of seen.toReversed().slice(1)) {
    await button(page, "Étape précédente").click();
    await expect.poll(now).toBe(earlier);
  }
});

test("the class discovers a correction", async ({ page }) => {
  await page.goto("#/chase?board=101.111.001");
  await button(page, "Découverte").click();
  await press(page, "AB");
  await button(page, "Dernière étape").click();
  await expectBoard(page, "000.000.100");
  await expect(page.getByRole("row", { name: /100 AB/ })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("row", { name: /100 AB/ })).toBeVisible();
  const own = page.url();
  await page.goto(`#/chase?board=${filled(4, 5)}&view=discovery`);
  await expect(page.getByRole("row", { name: "00001 ?" })).toBeVisible();
  await page.goto(own);
  await expect(page.getByRole("row", { name: /100 AB/ })).toBeVisible();
  await button(page, "Vider la table").click();
  await expect(page.getByRole("row", { name: "100 ?" })).toBeVisible();
});

test("a long table comes back where it was after a change of language", async ({ page }) => {
  await page.goto(`#/chase?board=${filled(50, 50)}&states=3&wrap=1`);
  await button(page, "Table").click();
  const row = page.locator(".corrections tbody tr").nth(50);
  await expect(row).toBeVisible();
  // Rows take their real height as they come near, which moves the others.
  await expect(async () => {
    await row.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await page.evaluate(() => new Promise((done) => setTimeout(done, 200)));
    await expect(row).toBeInViewport({ timeout: 100 });
  }).toPass();
  await button(page, "EN, English").click();
  await expect(page.locator(".corrections").getByRole("columnheader", { name: "Cells to press" })).toBeVisible();
  await expect(row).toBeInViewport();
});

test("the matrices are copied as LaTeX", async ({ page }) => {
  await page.goto("#/chase?board=101.111.001");
  await button(page, "Étape suivante").click();
  await button(page, "Matrices").click();
  await button(page, "LaTeX").click();
  await expect(page.getByRole("textbox", { name: "LaTeX" })).toHaveValue(/bouton D[^]*\\end\{flushleft\}/);
});

test("the matrices of a long chase are saved as a file", async ({ page }) => {
  await page.goto(`#/chase?board=${filled(20, 20)}`);
  await button(page, "Dernière étape").click();
  await expect(page.getByRole("main")).toContainText("optimale");
  await button(page, "Matrices").click();
  const presses = (await page.getByTestId("word").textContent()).match(/\(/g);
  const saved = String((await download(page, "LaTeX")).bytes);
  expect(saved.match(/\\xrightarrow/g)).toHaveLength(presses.length);
  expect(saved).toMatch(/\\end\{flushleft\}\n$/);
});

test("after a jump, the matrices lead from the start to the board on screen", async ({ page }) => {
  await page.goto(`#/chase?board=${filled(5, 5)}`);
  await button(page, "Matrices").click();
  await button(page, "Dernière étape").click();
  await expect(page.getByRole("main")).toContainText("optimale");
  const matrices = page.getByRole("group", { name: "Matrices" }).locator("mtable");
  await expect(matrices.first()).toHaveText("1".repeat(25));
  await expect(matrices.last()).toHaveText("0".repeat(25));
  await expect(matrices).toHaveCount((await page.locator(".sequence .arrow").count()) + 1);
});

test("a pupil tries a correction after the first chase", async ({ page }) => {
  await page.goto("#/chase?board=101.111.001");
  await button(page, "Étape suivante").click({ clickCount: 7 });
  await expectBoard(page, "000.000.011");
  await press(page, "B");
  await button(page, "Dernière étape").click();
  await expectBoard(page, "000.000.100");
});

test("the page says when a board is unsolvable, and when chasing does not help", async ({ page }) => {
  await page.goto("#/chase?board=10000.00000.00000.00000.00000");
  await expect(async () => {
    await page.keyboard.press("End");
    await expect(page.getByRole("main")).toContainText("n’a pas de solution", { timeout: 300 });
  }).toPass();
  await page.goto(`#/chase?board=${filled(5, 5)}&rule=cross`);
  await page.getByRole("link", { name: "Résoudre dans Algèbre" }).click();
  await expect(page.getByTestId("facts")).toHaveAttribute("data-quiet-patterns", "256");
});

import { PNG } from "pngjs";
import { button, download, expect, expectAccessible, readQrCode, test } from "./support/fixtures.js";
import { expectBoard, filled } from "./support/lights.js";

const BOARD = "board=11000.10110.11110.10011.01100";
/** Pages whose board, status and main buttons must fit, each with what shows that it is ready. */
const STAGES = [
  [`play?${BOARD}`, "Réinitialiser"],
  ["levels/25", "Indice"],
  ["daily", "Indice"],
  [`chase?${BOARD}`, "Étape suivante"],
  ["algebra?board=101.010.010&view=elimination", "Étape suivante"],
  ["life", "Lecture"],
  ["matrices", "Génération suivante"],
];
const OTHERS = [
  ...["clicks", "sum", "system", "consequences", "export"].map((view) => [`algebra?${BOARD}&view=${view}`, "Export"]),
  ["large?width=30&height=30", "Au hasard"],
  ["levels", "Partager"],
  ["explore", "Partager"],
  ["explore?view=hardest", "Partager"],
  ["graph", "Partager"],
  ["editor", "Nouveau devoir"],
  ["results", "Partager"],
  ["matrices?view=linearity", "Partager"],
  ["activities", "Effacer la progression"],
  ["activities/algorithm/run", "Vérifier"],
  ["activities/life/glider", "Vérifier"],
  ["worksheet?seed=1&qr=1", "Imprimer"],
  ["guide", "Partager"],
];

for (const [width, height] of [[1024, 768], [1280, 720], [360, 640]]) {
  test(`no scrolling is needed at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [link, name] of STAGES) {
      await page.goto(`#/${link}`);
      await expect(button(page, name), link).toBeInViewport({ ratio: 1 });
      if (link.startsWith("play")) {
        await button(page, "Solution").click();
        await expect(page.getByTestId("verdict")).toBeInViewport({ ratio: 1 });
      }
      if (link.includes(BOARD)) await expect(page.getByTestId("board"), link).toBeInViewport({ ratio: 1 });
      const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
      expect(size, link).toEqual([width, height]);
    }
  });
}

test("no page scrolls sideways at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [link, name] of [...STAGES, ...OTHERS]) {
    await page.goto(`#/${link}`);
    await expect(button(page, name)).toBeEnabled();
    const measureOverflows = () => [document.documentElement, document.querySelector(".page")].map((box) => box.scrollWidth - box.clientWidth);
    await expect.configure({ soft: true }).poll(() => page.evaluate(measureOverflows), { message: link }).toEqual([0, 0]);
  }
});

test("a phone on its side shows the whole board of an activity, and the matrices", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  for (const link of ["activities/algorithm/run", "activities/life/glider"]) {
    await page.goto(`#/${link}`);
    await expect(page.getByTestId("board"), link).toBeInViewport({ ratio: 1 });
  }
  await page.goto("#/matrices");
  await expect(page.locator(".matrix.next")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Génération suivante")).toBeInViewport({ ratio: 1 });
});

test("on a phone, a verdict comes into view and « Découverte » shows its steps", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("#/activities/algorithm/example");
  for (const cell of [0, 6, 8]) await page.getByTestId("board").locator("[data-state]").nth(cell).click();
  await expect(page.locator(".answers .right")).toBeInViewport({ ratio: 1 });
  await page.goto(`#/chase?${BOARD}&view=discovery`);
  await expect(button(page, "Étape suivante")).toBeInViewport({ ratio: 1 });
});

test("an emptied size field keeps the board", async ({ page }) => {
  await page.goto("#/play?board=101.010.010");
  await button(page, "Réglages").click();
  await page.getByLabel("Lignes").fill("");
  await page.getByLabel("Lignes").press("Tab");
  await expect(page.getByLabel("Lignes")).toHaveValue("3");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a pupil's help lists no shortcut to a solution", async ({ page }) => {
  for (const link of ["play", "levels/25", "activities/algorithm/run"]) {
    await page.goto(`#/${link}?pupil=1`);
    await expect(page.getByTestId("board")).toBeVisible();
    await button(page, "Aide et raccourcis").click();
    await expect(page.locator(".shortcuts")).not.toContainText(/Solution|Indice|Corrigé/);
    await page.keyboard.press("Escape");
  }
});

test("the guide has the same sections in both languages", async ({ page }) => {
  await page.goto("#/guide");
  await expect(page.getByRole("heading", { name: "Donner un devoir" })).toBeVisible();
  const sectionCount = await page.locator(".guide h2").count();
  await button(page, "EN, English").click();
  await expect(page.getByRole("heading", { name: "Set an assignment" })).toBeVisible();
  await expect(page.locator(".guide h2")).toHaveCount(sectionCount);
});

for (const theme of ["dark", "light"]) {
  test.describe(`in the ${theme} theme`, () => {
    test.beforeEach(({ page }) => page.addInitScript((theme) => localStorage.setItem("lueur.theme", theme), theme));

    test("axe finds nothing on any page", async ({ page }) => {
      for (const [link, name] of [...STAGES, ...OTHERS]) {
        await page.goto(`#/${link}`);
        await expect(button(page, name)).toBeEnabled();
        await test.step(link, () => expectAccessible(page));
      }
    });

    test("axe finds nothing in a worksheet on a phone", async ({ page }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      await page.goto("#/worksheet?seed=1");
      await expect(button(page, "Imprimer")).toBeEnabled();
      await expectAccessible(page);
      await page.getByText("Exercice 1").first().scrollIntoViewIfNeeded();
      await expectAccessible(page);
    });

    test("axe finds nothing in the overlay and the dialogs", async ({ page }) => {
      await page.goto("#/play?board=12_.021.100&states=3");
      for (const name of ["Solution", "Réglages", "Partager", "Aide et raccourcis"]) {
        await button(page, name).click();
        await expectAccessible(page);
        await page.keyboard.press("Escape");
      }
    });
  });
}

test("the share dialog gives a QR code, a frame and an image", async ({ page, site }) => {
  await page.goto(`#/play?${BOARD}`);
  await button(page, "Partager").click();
  expect(await readQrCode(page.getByRole("img", { name: "Code QR" }))).toBe(`${site}#/play?${BOARD}`);
  await expect(page.getByRole("textbox", { name: "Moodle" })).toHaveValue(new RegExp(`^<iframe src=".*${BOARD}&amp;embed=1"`));
  expect(PNG.sync.read((await download(page, "Enregistrer l’image")).bytes).width).toBeGreaterThan(500);
  await page.goto(`#/play?board=${filled(50, 50)}&goal=${filled(50, 50)}`);
  await button(page, "Partager").click();
  await expect(page.getByRole("alert")).toContainText("trop pour un code QR");
});

test("the projector keeps the board and the main buttons, and the remote plays the solution", async ({ page }) => {
  await page.goto("#/play?board=010.111.010");
  await button(page, "Plein écran").click();
  await expect(page.getByRole("navigation")).toBeHidden();
  await expect(button(page, "Réglages")).toBeHidden();
  await button(page, "Solution").click();
  await expectBoard(page, "000.010.000", "presses");
  await page.keyboard.press("PageDown");
  await expectBoard(page, "000.000.000");
  await page.keyboard.press("PageUp");
  await expectBoard(page, "010.111.010");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Nouvelle version");
});

test("French comes first, and the choice of English is kept", async ({ page }) => {
  await page.goto("");
  await button(page, "EN, English").click();
  await page.reload();
  await expect(page.getByRole("link", { name: "Algebra" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

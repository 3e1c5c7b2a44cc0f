import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { EMPTY, GLIDER, counters, drag, expectCounters, expectLink, goTo, identify, open, openFile, point, unfold } from "./support/life.js";

const getGeneration = async (page) => Number(await counters(page).getAttribute("data-generation"));

test("a pupil draws a glider, runs it, steps back and shares it", async ({ page }) => {
  await open(page, "#/life");
  await expectCounters(page, 0, 36);
  await expectAccessible(page);
  await button(page, "Effacer").click();
  await button(page, "Voir tout le motif").click();
  await expectCounters(page, 0, 0);
  await page.mouse.click(...(await point(page, 1, 0)));
  await page.mouse.click(...(await point(page, 2, 1)));
  await drag(page, [0, 2], [2, 2]);
  await expectLink(page, "rle", "bo$2bo$3o!");

  await button(page, "Lecture").click();
  await expect.poll(() => getGeneration(page)).toBeGreaterThan(3);
  await button(page, "Pause").click();
  await expect(page.getByRole("img", { name: /Population des générations/ })).toBeVisible();
  await goTo(page, 9);
  await expectCounters(page, 9, 5);
  await button(page, "Génération précédente").click();
  await expectCounters(page, 8, 5);

  await button(page, "Partager").click();
  await button(page, "Génération affichée").click();
  const link = await page.getByRole("textbox", { name: "Lien", exact: true }).inputValue();
  await page.goto("about:blank");
  await open(page, link);
  await expectCounters(page, 8, 5);
  expect(await identify(page)).toMatchObject({ kind: "spaceship", period: "4", dx: "1", dy: "1", from: "0" });
  await button(page, "Revenir au départ").click();
  await expectCounters(page, 0, 5);
});

test("a generation is typed in any spelling, up to 2⁶⁰ and no further", async ({ page }) => {
  await open(page, "#/life?rle=b2o$2o$bo!");
  for (const [typed, reached] of [["1 000 000", 1e6], ["2^20", 2 ** 20], ["1e6", 1e6], ["2^60", 2n ** 60n]]) {
    await goTo(page, typed);
    await expectCounters(page, reached, 116);
  }
  for (const [typed, message] of [[2n ** 60n + 1n, "2⁶⁰"], ["-3", "entier"]]) {
    await goTo(page, typed);
    await expect(page.getByRole("alert")).toContainText(message);
    await expectCounters(page, 2n ** 60n, 116);
  }
});

test("after a jump, the graph has the generations that were passed over", async ({ page }) => {
  await open(page, "#/life?rle=6bo$2o$bo3b3o!");
  await goTo(page, 130);
  await expectCounters(page, 130, 0);
  await expect(page.getByRole("img", { name: /Population des générations/ })).toHaveAccessibleName(/Maximum relevé\s:\s40/);
});

test("a jump that would never end is stopped, and the board goes on", async ({ page }) => {
  await open(page, "#/life?rle=2o$obo$b3o!&rule=B2/S:T1000,1000");
  await goTo(page, "2^50");
  await button(page, "Arrêter").click();
  await expect(button(page, "Arrêter")).toBeHidden();
  const reached = await getGeneration(page);
  expect(reached).toBeGreaterThan(0);
  await button(page, "Génération suivante").click();
  await expect.poll(() => getGeneration(page)).toBe(reached + 1);
  await button(page, "Revenir au départ").click();
  await expectCounters(page, 0, 7);
});

test("a library pattern is flipped, placed with a click, and undone", async ({ page }) => {
  await open(page, EMPTY);
  await button(page, "Bibliothèque").click();
  await expectAccessible(page);
  await page.getByRole("button").filter({ has: page.getByText("Glisseur", { exact: true }) }).click();
  await button(page, "Retourner de haut en bas").click();
  await page.mouse.click(...(await point(page, 0, 0)));
  await expectLink(page, "rle", "3o$2bo$bo!");
  await button(page, "Annuler").click();
  await expectCounters(page, 0, 0);
  await button(page, "Rétablir").click();
  await expectCounters(page, 0, 5);
});

test("a selection is rotated, cut to the clipboard as RLE and pasted", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, GLIDER);
  await button(page, "Sélectionner").click();
  await drag(page, [-1, -1], [1, 1]);
  await button(page, "Tourner d’un quart de tour").click();
  await expectLink(page, "rle", "o$obo$2o!");
  await button(page, "Couper").click();
  await expectCounters(page, 0, 0);
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("o$obo$2o!");
  await page.keyboard.press("Control+v");
  await expectCounters(page, 0, 5);
});

test("the keyboard draws", async ({ page }) => {
  await open(page, EMPTY);
  await page.getByRole("application").focus();
  for (const key of ["Enter", "ArrowRight", "Space", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expectLink(page, "rle", "2o$bo!");
});

test("rule, border and size change under the drawing", async ({ page }) => {
  const setRule = async (rule) => {
    await page.getByRole("textbox", { name: "Règle" }).fill(rule);
    await button(page, "Appliquer").click();
  };
  await open(page, GLIDER);
  await unfold(page, "Règle et bord");
  await setRule("B0/S/C3");
  await expect(page.getByRole("alert")).toContainText("B0");
  await button(page, "Tore").click();
  await expectLink(page, "rule", "B3/S23:T40,30");
  await setRule("B0/S:P8192,8193");
  await expect(page.getByRole("alert")).toContainText(/8\s192/);
  await setRule("B0/S:P10,10");
  await expectLink(page, "rule", "B0/S:P10,10");
  await expectCounters(page, 0, 5);
  // In the corner, 16 cells are in the glider or touch it; all the others are born.
  await button(page, "Génération suivante").click();
  await expectCounters(page, 1, 84);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, deviceScaleFactor: 2 });

  test("the main buttons are in view, a tap draws and a pinch does not", async ({ page, context }) => {
    await open(page, EMPTY);
    for (const name of ["Lecture", "Génération suivante", "Effacer", "Bibliothèque"]) {
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    }
    await page.touchscreen.tap(...(await point(page, 0, 0)));
    await expectLink(page, "rle", "o!");
    const canvas = page.getByRole("application");
    expect(await canvas.evaluate(({ width, clientWidth }) => width / clientWidth)).toBeCloseTo(2, 1);

    const [x, y] = await point(page, 0, 0);
    const session = await context.newCDPSession(page);
    const touch = (type, offsets) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: offsets.map((dx, id) => ({ id, x: x + dx, y })) });
    await touch("touchStart", [-40, 40]);
    await touch("touchMove", [-80, 80]);
    await touch("touchEnd", []);
    // A pinch whose first finger slides before the second lands.
    await touch("touchStart", [-120]);
    await touch("touchMove", [-60]);
    await expect(counters(page)).not.toHaveAttribute("data-population", "1");
    await touch("touchStart", [-60, 60]);
    await touch("touchEnd", []);
    await expectCounters(page, 0, 1);
    // Cells are now twice as wide.
    await page.touchscreen.tap(...(await point(page, 4, 0)));
    await expectLink(page, "rle", "obo!");
  });
});

test("a generation asked for as soon as the field shows is reached", async ({ page }) => {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      const field = document.querySelector(".life-pace [type=text]");
      if (!field) return;
      observer.disconnect();
      field.value = "1103";
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto("#/life?rle=b2o$2o$bo!");
  await expectCounters(page, 1103, 116);

  // Blocks that are too many for a link come back from the browser's storage, later than a link does.
  const blocks = `${"2o2b".repeat(100)}$`;
  await openFile(page, `x = 400, y = 400\n${`${blocks}${blocks}2$`.repeat(100)}!`);
  await expect(page).toHaveURL(/kept=/);
  await page.reload();
  await expectCounters(page, 1103, 40_000);
});

test("after drawing with the mouse, the arrow steps and Space plays", async ({ page }) => {
  await open(page, EMPTY);
  await drag(page, [-1, 0], [1, 0]);
  await page.keyboard.press("ArrowRight");
  await expectCounters(page, 1, 3);
  await page.keyboard.press("Space");
  await expect.poll(() => getGeneration(page)).toBeGreaterThan(2);
  await expectLink(page, "rle", "3o!");
});

test("without clipboard.readText, a selection copied under another border is pasted beside the pattern", async ({ page }) => {
  await page.addInitScript(() => delete Clipboard.prototype.readText);
  await open(page, `${GLIDER}&rule=B36/S23:T20,20`);
  await button(page, "Sélectionner").click();
  await button(page, "Tout sélectionner").click();
  await button(page, "Copier").click();
  await unfold(page, "Règle et bord");
  await button(page, "Plan infini").click();
  await expectLink(page, "rule", "B36/S23");
  await button(page, "Coller").click();
  await expect(button(page, "Ouvrir seul, en B36/S23:T20,20")).toBeInViewport({ ratio: 1 });
  await page.mouse.click(...(await point(page, 6, 0)));
  await expectCounters(page, 0, 10);
  await expectLink(page, "rule", "B36/S23");
});

test("a pupil must guess before « Identifier » answers", async ({ page }) => {
  await open(page, `${GLIDER}&pupil=1`);
  await button(page, "Identifier").click();
  await button(page, "Vérifier").click();
  await expect(page.getByRole("alert")).toContainText("Choisissez");
  await expect(page.getByTestId("identity")).toBeHidden();
  await page.getByRole("combobox", { name: "Nature" }).selectOption("Vaisseau");
  await page.getByRole("textbox", { name: "Période" }).fill("2");
  await expectAccessible(page);
  await button(page, "Vérifier").click();
  await expect(page.getByTestId("identity")).toHaveAttribute("data-period", "4");
  await expect(page.getByText("mais pas la période")).toBeVisible();
});

test("the board recovers its pattern and its generation when the worker ends", async ({ page }) => {
  await open(page, "#/life?rle=b2o$2o$bo!");
  await goTo(page, 1103);
  await expectCounters(page, 1103, 116);
  await page.workers().at(-1).evaluate(() => {
    setTimeout(() => {
      throw new Error("simulated failure");
    });
  });
  await expect(page.getByText("sont rétablis")).toBeVisible();
  await button(page, "Génération suivante").click();
  await expectCounters(page, 1104, 116);
});

import { button, download, expect, expectAccessible, test } from "./support/fixtures.js";
import { EMPTY, expectCounters, expectLink, identify, linkValue, open, openFile, unfold } from "./support/life.js";

const getMatrix = (page, name) => page.locator(`table[aria-label='${name}'], table[aria-label^='${name},']`);
const getEntry = (page, name, row, column) => getMatrix(page, name).locator("tbody tr").nth(row - 1).locator("td").nth(column - 1);

/** A 24×24 matrix with these first rows, padded with zeros. */
const padRows = (...first) => Array.from({ length: 24 }, (_, row) => (first[row] ?? "").padEnd(24, "0")).join(".");

function expectMatrix(page, name, expected) {
  const readRows = (table) => [...table.tBodies[0].rows].map((row) => [...row.cells].slice(1).map((cell) => cell.textContent).join(""));
  return expect.poll(async () => (await getMatrix(page, name).evaluate(readRows)).join(".")).toBe(expected);
}

test("the blinker: its counts, each case of the rule, and its period", async ({ page }) => {
  await page.goto("#/matrices");
  await expectMatrix(page, "A0", "00000.00000.01110.00000.00000");
  await expectMatrix(page, "N0", "00000.12321.11211.12321.00000");
  await expectMatrix(page, "A1", "00000.00100.00100.00100.00000");
  await expectAccessible(page);
  for (const [row, column, sum, fate] of [
    [2, 3, "0+0+0+0+0+1+1+1=3", "naissance"],
    [3, 3, "0+0+0+1+1+0+0+0=2", "survie"],
    [3, 2, "0+0+0+0+1+0+0+0=1", "isolement"],
  ]) {
    await getEntry(page, "N0", row, column).click();
    await expect(page.locator(".matrices-sum")).toContainText(sum);
    await expect(page.locator(".matrices-rule [aria-current]")).toContainText(fate);
    await expect(getMatrix(page, "A0").locator(".neighbour")).toHaveCount(8);
  }
  await button(page, "Génération suivante").click();
  await expectMatrix(page, "A2", "00000.00000.01110.00000.00000");
  expect(await identify(page)).toMatchObject({ kind: "oscillator", period: "2", from: "0" });

  await getEntry(page, "N1", 3, 3).click();
  await expect(page.locator(".matrices-sum")).toContainText("0+1+0+0+0+0+1+0=2");

  await button(page, "Afficher le terme A 0").click();
  await getEntry(page, "A0", 3, 3).click();
  await expectLink(page, "rle", "obo!");
  expect(await identify(page)).toMatchObject({ kind: "dies", from: "1" });
});

test("the glider: its translation, leaving the window, the torus, and the Life board", async ({ page }) => {
  await page.goto("#/matrices");
  await button(page, "Glisseur").click();
  expect(await identify(page)).toMatchObject({ kind: "spaceship", period: "4", dx: "1", dy: "1" });
  await expect(page.getByTestId("identity")).toContainText("c/4");
  await expect(page.getByRole("img", { name: /flèche de la translation/ })).toBeVisible();
  for (let step = 0; step < 13; step++) await button(page, "Génération suivante").click();
  await expect(page.getByText("hors de la fenêtre.")).toBeVisible();

  await button(page, "Revenir au départ").click();
  await unfold(page, "Taille, règle et bord");
  await button(page, "Tore").click();
  expect(await identify(page)).toMatchObject({ kind: "oscillator", period: "28" });
  await page.getByRole("link", { name: "Ouvrir dans le jeu de la vie" }).click();
  await expectCounters(page, 0, 5);
  await expectLink(page, "rule", "B3/S23:T7,7");
  await page.getByRole("link", { name: "Matrices" }).click();
  await expectMatrix(page, "A0", "0000000.0010000.0001000.0111000.0000000.0000000.0000000");
});

test("Life is not linear, and the two parity rules are", async ({ page }) => {
  await page.goto("#/matrices");
  await button(page, "Linéarité").click();
  await expect(page.getByText("f n’est pas linéaire")).toBeVisible();
  await expect(getMatrix(page, "f(A + B)").locator(".differs")).toHaveCount(3);
  await expectAccessible(page);
  for (const [law, column] of [["B1357/S1357", 1], ["Lights Out", 2]]) {
    await button(page, law).click();
    await getEntry(page, "B", 1, column).click();
    await expect(page.getByText("f est linéaire")).toBeVisible();
    await expect(page.locator(".differs")).toHaveCount(0);
  }
  await expectLink(page, "f", "lights");
  await page.reload();
  await expect(page.getByText("f est linéaire")).toBeVisible();
  await expectMatrix(page, "B", "11000.00000.00010.00000.00000");
  await expect(page.getByRole("link", { name: /page Algèbre/ })).toHaveAttribute("href", /#\/algebra/);
});

test("a matrix is imported and exported, and a bad one is refused", async ({ page }) => {
  const importText = async (text) => {
    await page.getByLabel("Matrice de 0 et de 1").fill(text);
    await button(page, "Importer la matrice").click();
  };
  const createZeros = (side) => `${"0".repeat(side)}\n`.repeat(side);
  await page.goto("#/matrices");
  await unfold(page, "Importer");
  await importText(createZeros(24));
  await expectLink(page, "size", "24x24");
  await importText("[[1, 1, 0], [1, 0, 0]]");
  await expectMatrix(page, "A1", "110.110");
  for (const [text, reason] of [["1 2\n0 1", /colonne\s2/], ["1;1;1\n;;\n1;1;1", /ligne\s2/i], [createZeros(25), /24\s×\s24/]]) {
    await importText(text);
    await expect(page.getByRole("alert")).toHaveText(reason);
    await expectMatrix(page, "A0", "110.100");
  }
  await unfold(page, "Exporter");
  await expect(page.getByRole("textbox", { name: "LaTeX" })).toHaveValue(/1 & 1 & 0/);
  await button(page, "N0").click();
  await button(page, "CSV").click();
  expect((await download(page, "Enregistrer le fichier")).bytes.toString().trim().split(/\r?\n/)).toEqual(["2;2;1", "2;3;1"]);
  expect((await download(page, "Enregistrer l’image")).bytes.toString("latin1", 1, 4)).toBe("PNG");
});

test("a link opens a far term", async ({ page }) => {
  // A glider goes round this torus in 96 generations.
  const link = "#/matrices?rle=bo$2bo$3o!&rule=B3/S23:T24,24";
  await page.goto(`${link}&gen=960`);
  await expectMatrix(page, "A960, modifiable", padRows("01", "001", "111"));
  await expectLink(page, "gen", "960");
  await expect(button(page, "Afficher le terme A 930").locator("path[d^=M]")).toBeVisible();
  await page.goto(`${link}&gen=96000000`);
  await expectMatrix(page, "A96000000, modifiable", padRows("01", "001", "111"));
});

test("large matrices stay whole after a change of language and of screen", async ({ page }) => {
  await page.goto("#/matrices?rle=3o!&size=24x24");
  const entries = page.locator(".matrix tbody tr:visible td");
  for (const name of ["EN, English", "Full screen", "Leave full screen"]) {
    await expect(entries).toHaveCount(3 * 24 * 24);
    await button(page, name).click();
  }
  await expect(entries).toHaveCount(3 * 24 * 24);
  await expect(page.locator(".matrix.now tbody td:not(.zero)")).toHaveCount(3);
  await expect(button(page, "Leave full screen")).toBeHidden();
});

test("large matrices all reach the last of many quick steps", async ({ page }) => {
  await page.goto("#/matrices?rle=$3o!&rule=B3/S23:P24,24");
  await expect(page.locator(".matrix tbody tr:visible")).toHaveCount(3 * 24);
  for (let step = 0; step < 7; step++) await page.keyboard.press("ArrowRight");
  await expectMatrix(page, "A7, modifiable", padRows("01", "01", "01"));
  await expectMatrix(page, "N7", padRows("212", "323", "212", "111"));
  await expectMatrix(page, "A8", padRows("", "111"));
});

test("a large matrix keeps the focus in full screen", async ({ page }) => {
  await page.goto("#/matrices?rle=3o!&size=24x24");
  await page.locator(".matrix.now tbody td").first().click();
  await page.keyboard.press("f");
  await expect(button(page, "Quitter le plein écran")).toBeVisible();
  await expect(page.locator(".matrix tbody tr:visible td")).toHaveCount(3 * 24 * 24);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await expect(page.locator(".matrix.now tbody tr:nth-child(-n + 3) td:first-of-type")).toHaveText(["0", "1", "0"]);
});

test("a glider on a large torus is seen through a window that moves, and returns to the board unchanged", async ({ page }) => {
  await open(page, "#/life?rle=bo$2bo$3o!&rule=B3/S23:T40,30&x=20&y=15");
  await page.getByRole("link", { name: "Matrices" }).click();
  await expectMatrix(page, "A0", "0000000.0000000.0001000.0000100.0011100.0000000.0000000");
  await button(page, "Déplacer la fenêtre vers la droite").click();
  await expectMatrix(page, "A0", "0000000.0000000.0010000.0001000.0111000.0000000.0000000");
  await unfold(page, "Taille, règle et bord");
  await page.getByLabel("Lignes de la fenêtre").fill("3");
  await page.getByLabel("Lignes de la fenêtre").press("Enter");
  await button(page, "Centrer la fenêtre sur des cellules vivantes").click();
  await expectMatrix(page, "A0", "0001000.0000100.0011100");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Ouvrir dans le jeu de la vie" }).click();
  await expectCounters(page, 0, 5);
  await expectLink(page, "x", "20");
  await expectLink(page, "rule", "B3/S23:T40,30");
  await page.getByRole("link", { name: "Matrices" }).click();
  await expectMatrix(page, "A0", "0001000.0000100.0011100");
});

test("a stored pattern is shown and edited, and the board receives the edit", async ({ page }) => {
  await open(page, EMPTY);
  await openFile(page, `x = 0, y = 0\n${`${"2ob".repeat(100)}2$\n`.repeat(200)}!`);
  await expect.poll(() => linkValue(page, "kept")).not.toBeNull();
  await page.getByRole("link", { name: "Matrices" }).click();
  await getMatrix(page, "A0").locator("tbody td:not(.zero)").first().click();
  await expect.poll(() => linkValue(page, "edits")).toMatch(/^0,toggle,/);
  await page.reload();
  await page.getByRole("link", { name: "Ouvrir dans le jeu de la vie" }).click();
  await expectCounters(page, 0, 39_999);

  await page.goto("#/matrices?kept=missing");
  await expect(page.getByRole("alert")).toHaveText(/pas, ou plus, gardé/);
});

test("a pupil answers before seeing the counts, the next term or the identity", async ({ page }) => {
  await page.goto("#/matrices?pupil=1");
  await expectMatrix(page, "A1, votre réponse", "00000.00000.00000.00000.00000");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".matrix")).toHaveCount(2);
  await expect(page.locator(".matrices-sum, .matrices-rule")).toHaveCount(0);
  await expect(page.locator(".matrices-strip button")).toHaveCount(1);
  await unfold(page, "Exporter");
  await expect(page.getByRole("group", { name: "Matrice à exporter" }).getByRole("button")).toHaveText(["A0"]);
  await expectAccessible(page);

  for (const row of [2, 3]) await getEntry(page, "A1", row, 3).click();
  await button(page, "Vérifier").click();
  await expect(page.getByText("1 coefficient de votre réponse est faux")).toBeVisible();
  await expect(getEntry(page, "A1", 4, 3)).toHaveClass(/differs/);
  await expectMatrix(page, "N0", "00000.12321.11211.12321.00000");

  await button(page, "Identifier").click();
  await page.getByLabel("Nature").selectOption({ index: 2 });
  await expect(page.getByTestId("identity")).toHaveCount(0);
  await page.getByLabel("Période").fill("2");
  await page.getByLabel("Période").press("Enter");
  await expect(page.getByTestId("identity")).toHaveAttribute("data-period", "2");

  await button(page, "Génération suivante").click();
  await expectMatrix(page, "A2, votre réponse", "00000.00000.00000.00000.00000");
  await expect(getMatrix(page, "N1")).toHaveCount(0);
});

test("other neighbourhoods and borders are explained, and other rules lead to the board", async ({ page }) => {
  await page.goto("#/matrices?rle=o!&rule=B13/S024V:K3*,3&entry=3,3");
  await expectMatrix(page, "N0", "011.100.001");
  await expect(page.locator(".matrices-sum")).toContainText("0+0+0+1=1");
  await expect(page.locator(".matrices-rule")).toContainText("4 voisines");
  await expect(page.getByText(/Bouteille de Klein\s: les bords/).first()).toBeVisible();

  await page.goto("#/matrices?rle=4o!&rule=B3/S23-a5i");
  await expect(page.getByRole("alert")).toContainText("position des voisines");
  await page.getByRole("link", { name: "Ouvrir dans le jeu de la vie" }).click();
  await expectCounters(page, 0, 4);
});

test("the sequence plays by itself, in words and without indices", async ({ page }) => {
  await page.goto("#/matrices");
  await button(page, "Grand public").click();
  await expectLink(page, "display", "plain");
  await expect(page.locator(".matrices-lesson :is(math, th):visible")).toHaveCount(0);
  await expect(page.locator(".matrices-rule")).toContainText(/2 ou 3 voisines vivantes\s: elle survit/);
  await expectAccessible(page);
  await button(page, "Lecture").click();
  await expect.poll(() => Number(linkValue(page, "gen"))).toBeGreaterThan(2);
  await button(page, "Pause").click();
  await expect(button(page, "Lecture")).toBeVisible();
});

test("« Exporter » opens in view, with a Python program that a pupil must fill in", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("#/matrices?rle=3o!&rule=B36/S23:T5,5");
  await unfold(page, "Exporter");
  await button(page, "Python").click();
  await expect(button(page, "Enregistrer le fichier")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("textbox", { name: "Python" })).toHaveValue(/BIRTH = \[3, 6\][^]*return B/);
  await expectAccessible(page);
  await button(page, "À compléter").click();
  const { name, bytes } = await download(page, "Enregistrer le fichier");
  expect(name).toBe("jeu_de_la_vie_a_completer.py");
  expect(bytes.toString()).toMatch(/# À compléter[^]*assert compute_next/);

  await page.goto("#/matrices?pupil=1");
  await page.reload();
  await unfold(page, "Exporter");
  await button(page, "Python").click();
  await expect(page.getByRole("textbox", { name: "Python" })).toHaveValue(/# À compléter/);
  await expect(button(page, "Complet")).toHaveCount(0);
});

// A teacher writes an assignment and hands it out.
import { button, download, expect, expectAccessible, readQrCode, test } from "./support/fixtures.js";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const select = (page, name) => page.getByRole("combobox", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true });
const listSteps = (page) => page.locator(".editor-steps li");
const listCells = (page) => page.getByTestId("board").locator("[data-state]");
const readStates = async (page) => (await listCells(page).evaluateAll((cells) => cells.map((cell) => cell.dataset.state))).join("");

async function createDraft(page, title) {
  await page.goto("#/editor");
  await button(page, "Nouveau devoir").click();
  await field(page, "Titre du devoir").fill(title);
}

function openFile(page, content) {
  return page.locator("input[type=file]").setInputFiles({ name: "devoir.toml", mimeType: "text/plain", buffer: Buffer.from(content) });
}

test("steps are drawn, answered, reordered and restored, and survive a reload", async ({ page }) => {
  await createDraft(page, "Lampes");
  await button(page, "Effacer la figure").click();
  await button(page, "Distribuer").click();
  await expect(page.getByRole("alert")).toContainText("déjà résolue");
  await button(page, "Fermer").click();
  for (const cell of [0, 1, 3]) await listCells(page).nth(cell).click();
  await expect(page.locator(".editor-answer")).toHaveText(/Une solution optimale\s: A \(1\sclic\)/);
  await expectAccessible(page);

  await button(page, "Ajouter une étape").click();
  await button(page, "Jeu de la vie").click();
  await select(page, "Question 1").selectOption({ index: 4 });
  await expect(field(page, "Consigne")).toHaveValue(/période/);
  await expect(page.locator(".editor-answer")).toHaveText(/Réponse\s: 4/);
  await button(page, "Monter l’étape").click();
  await button(page, "Dupliquer l’étape").click();
  await expect(listSteps(page)).toHaveText([/1 question/, /1 question/, /1\sclic/]);
  await listSteps(page).last().click();
  await button(page, "Supprimer l’étape").click();
  await expect(listSteps(page)).toHaveCount(2);
  await button(page, "Annuler").click();
  await expect(listSteps(page)).toHaveCount(3);

  await page.reload();
  await expect(field(page, "Titre du devoir")).toHaveValue("Lampes");
  await expect.poll(() => readStates(page)).toBe("110100000");
});

test("the QR code of five boards with instructions scans, and opens the pupils' view", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const statements = [
    "Éteignez toutes les lampes. Commencez par observer ce que change un seul clic dans un coin.",
    "Résolvez cette grille, puis recommencez en pressant les mêmes cases dans un autre ordre.",
    "Chassez les lumières ligne par ligne, et notez ce qui reste allumé tout en bas.",
    "Trouvez une solution sans jamais presser deux fois la même case. Pourquoi est-ce possible ?",
    "Défi : qui de la classe éteindra cette dernière grille avec le moins de clics ?",
  ];
  await createDraft(page, "Devoir maison de quatrième");
  await select(page, "Variante").selectOption("Classique 5×5");
  for (const [index, statement] of statements.entries()) {
    if (index > 0) await button(page, "Ajouter une étape").click();
    await expect(listSteps(page)).toHaveCount(index + 1);
    await field(page, "Consigne").fill(statement);
  }
  await listSteps(page).first().click();
  await expect(field(page, "Consigne")).toHaveValue(statements[0]);
  const firstBoard = await readStates(page);
  await button(page, "Distribuer").click();
  const qrCode = page.getByRole("img", { name: "Code QR du lien" });
  await expect(qrCode).toBeInViewport({ ratio: 1 });
  const url = await readQrCode(qrCode);
  expect(url).toBe(await page.getByTestId("assignment").getAttribute("data-link"));
  const moduleCount = Number((await qrCode.getAttribute("viewBox")).split(" ")[2]);
  expect((await qrCode.boundingBox()).width / moduleCount).toBeGreaterThanOrEqual(6);
  await expectAccessible(page);

  await page.goto(url);
  await expect(page.getByText(statements[0])).toBeVisible();
  await expect.poll(() => readStates(page)).toBe(firstBoard);
});

test("the figures of other pages are added from the share dialog", async ({ page }) => {
  const sources = ["#/play?board=10000.00000.00000.00000.00000", "#/levels/1", "#/matrices?rle=3o!&y=1&size=3x3"];
  for (const [index, source] of sources.entries()) {
    await page.goto(source);
    await expect(page.locator(".editor")).toHaveCount(0);
    await button(page, "Partager").click();
    await link(page, "Ajouter à un devoir").click();
    await expect(listSteps(page)).toHaveCount(index + 1);
  }
  await page.reload();
  await expect(listSteps(page)).toHaveText([/impossible/, /1\sclic/, /1 question/]);
  await expect.poll(() => readStates(page)).toBe("000111000");
});

test("a file opens, previews as text, exports, and saves back with its key", async ({ page, context }) => {
  await page.goto("#/editor");
  await expectAccessible(page);
  await openFile(page, 'title = "Coins"\n[[step]]\nfigure = "board=10.00"\nstatement = "<b>Vite</b>"\nworked = "Secret"\n[[step.question]]\nask = "solution"');
  const url = await page.getByTestId("assignment").getAttribute("data-link");
  const [preview] = await Promise.all([context.waitForEvent("page"), link(page, "Aperçu élève").click()]);
  await expect(preview.getByText("<b>Vite</b>")).toBeVisible();
  await expect(button(preview, "Corrigé")).toHaveCount(0);
  await preview.close();

  await openFile(page, "title = ");
  await expect(page.getByRole("alert")).toContainText("ligne 1");
  const saved = await download(page, "Enregistrer le fichier");
  expect(saved.name).toBe("coins.toml");
  expect(saved.bytes.toString()).toContain('worked = "Secret"');
  expect((await download(page, "Exporter pour Moodle")).bytes.includes("imsmanifest.xml")).toBe(true);
  await link(page, "Mes devoirs").click();
  await expect(button(page, "Nouveau devoir")).toBeVisible();
  await openFile(page, saved.bytes);
  await expect(page.getByTestId("assignment")).toHaveAttribute("data-link", url);
});

test("a chapter prints with its key, in several versions once a step is random", async ({ page }) => {
  await page.goto("#/editor");
  await page.getByText("Partir d’un chapitre des niveaux").click();
  await button(page, "Premiers pas").click();
  await select(page, "Figure").selectOption({ index: 3 });
  await button(page, "Fiche et corrigé").click();
  await page.getByLabel("Versions").fill("3");
  await page.getByLabel("Versions").press("Enter");
  await expect(page.getByTestId("sheet")).toHaveCount(3);
  await expect(button(page, "Imprimer")).toBeEnabled();
  await expect(page.locator(".editor-key").last().locator(".exercise").nth(1)).toHaveText(/Une solution optimale\s: A \(1\sclic\)/);
  const firstAnswers = await page.locator(".editor-key .exercise:first-child").allTextContents();
  expect(new Set(firstAnswers).size).toBe(3);
  await page.evaluate(() => addEventListener("beforeprint", () => (document.body.dataset.printed = "1")));
  await button(page, "Imprimer").click();
  await expect(page.locator("body")).toHaveAttribute("data-printed", "1");
});

test("two tabs that edit one draft both keep their version", async ({ page, context }) => {
  await createDraft(page, "Commun");
  await expect(page).toHaveURL(/draft=/);
  const otherPage = await context.newPage();
  await otherPage.goto(page.url());
  await field(otherPage, "Titre du devoir").fill("Cinquième");
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).sort().join())).toBe(await otherPage.evaluate(() => Object.values(localStorage).sort().join()));
  await field(page, "Titre du devoir").fill("Quatrième");
  await expect(page.getByRole("alert")).toContainText("autre onglet");
  await link(page, "Mes devoirs").click();
  await expect(page.locator(".editor-drafts strong")).toHaveText(["Quatrième", "Cinquième"]);
});

for (const [chapter, expected] of [["Des dessins", "Objectif"], ["Le tore", "bords opposés"]]) {
  test(`a step from the chapter « ${chapter} » tells the pupil its goal or its rule`, async ({ page, context }) => {
    await page.goto("#/editor");
    await page.getByText("Partir d’un chapitre des niveaux").click();
    await page.getByRole("button", { name: chapter }).click();
    const [preview] = await Promise.all([context.waitForEvent("page"), link(page, "Aperçu élève").click()]);
    await expect(preview.locator(".figure-task")).toContainText(expected);
  });
}

test("a step's goal is beside its board", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("#/editor");
  await expect(button(page, "Nouveau devoir")).toBeVisible();
  const content = '[[step]]\nfigure = "board=000.000.000&goal=101.010.101"';
  await page.locator("input[type=file]").setInputFiles({ name: "but.toml", mimeType: "text/plain", buffer: Buffer.from(content) });
  await expect(page.locator(".editor-goal")).toBeInViewport({ ratio: 1 });
});

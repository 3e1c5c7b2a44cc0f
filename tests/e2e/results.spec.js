// A teacher collects the pupils' codes and reads the class table.
import { button, download, expect, expectAccessible, test } from "./support/fixtures.js";
import { expectBoard } from "./support/lights.js";
import { createCode } from "./support/codes.js";
import { expectScores, openTable, pasteCodes } from "./support/results.js";

const listAnswers = (word, written = "Par parité.") => [[word], ["no", written]];
const findRow = (page, name) => page.locator(`[data-testid=result-row][data-name="${name}"]`);
const findGradeButton = (page, name, label) => page.getByRole("listitem").filter({ hasText: name }).getByRole("button", { name: label });

test("a conversation is marked, and its repeated, damaged and foreign codes are reported", async ({ page }) => {
  const id = await openTable(page);
  const code = createCode(id, "Zoé", listAnswers("AE"));
  const lines = [
    code.replace(/.{1,40}/g, "> $&\n"),
    `Je le renvoie : ${code}.`,
    `De Tom : ${createCode(id, "Tom", listAnswers("AE")).slice(0, 50)}`,
    createCode(id, "<b>Ali</b>", listAnswers("B", "<img src=x>")),
    createCode("1", "Inès", []),
  ];
  await pasteCodes(page, lines.join("\n"));
  await expectScores(page, ["<b>Ali</b>:1", "Zoé:2"]);
  await expect(page.getByRole("status")).toHaveText(/3 copies ajoutées\. Codes déjà reçus\s: 1/);
  await expect(page.getByRole("alert")).toHaveText(/Inès\s: autre devoir.*De Tom.*abîmé/);
  await expect(page.getByTestId("success-rates").getByRole("cell")).toHaveText(["", /^50\s%/, /^100\s%/, "?", /^0\s%/]);
  await expect(page.getByText("<img src=x>", { exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Masquer les noms").check();
  await expect(page.getByTestId("result-row").getByRole("rowheader")).toHaveText(["Élève 1", "Élève 2"]);
  expect(await page.locator("main").innerText()).not.toMatch(/Zoé|Ali|Tom|Inès/);
  await expect(page.getByLabel("Codes des élèves")).toHaveValue("");
  await page.getByLabel("Masquer les noms").uncheck();
  await expect(page.getByLabel("Codes des élèves")).toHaveValue(lines.join("\n"));
});

test("a cell replays the pupil's presses, and leads to the adjacent cells", async ({ page }) => {
  const id = await openTable(page);
  await pasteCodes(page, createCode(id, "Ali", listAnswers("AB")) + createCode(id, "Zoé", listAnswers("EA")));
  await findRow(page, "Ali").getByRole("button", { name: "Question 1, Faux" }).click();
  await expect(page.getByRole("dialog")).toContainText(/Une réponse juste\s: AE/);
  await expectBoard(page, "100.011.010");
  await button(page, "Étape suivante").click();
  await expectBoard(page, "010.111.010");
  await expectAccessible(page);
  await button(page, "Copie suivante").click();
  await expectBoard(page, "100.011.010");
  await button(page, "Dernière étape").click();
  await expectBoard(page, "000.000.000");
  await expect(page.getByTestId("word")).toHaveText("EA");

  await button(page, "Supprimer la copie").click();
  await button(page, "Supprimer").click();
  await expectScores(page, ["Ali:1"]);
});

test("grades survive a reload, reach the CSV, and come back from a saved table", async ({ page }) => {
  const id = await openTable(page);
  await pasteCodes(page, createCode(id, "=1+1", listAnswers("AE")));
  await findGradeButton(page, "=1+1", "Juste").click();
  await expectScores(page, ["=1+1:3"]);
  await page.reload();
  await expectScores(page, ["=1+1:3"]);
  const csv = await download(page, "Exporter en CSV");
  expect(csv.bytes.toString()).toBe(`\ufeff"Nom";"Score";"Sur";"Q1";"Q2a";"Q2b";"Q3"\r\n"'=1+1";3;4;1;1;1;""\r\n`);

  const saved = await download(page, "Enregistrer le tableau");
  await button(page, "Supprimer le tableau").click();
  await button(page, "Garder").click();
  await expectScores(page, ["=1+1:3"]);
  await button(page, "Supprimer le tableau").click();
  await button(page, "Supprimer").click();
  await expectScores(page, []);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("LUEUR1");

  const createTransfer = (contents) => {
    const transfer = new DataTransfer();
    for (const content of contents) transfer.items.add(new File([content], "copie.txt"));
    return transfer;
  };
  const dataTransfer = await page.evaluateHandle(createTransfer, [saved.bytes.toString(), createCode(id, "Zoé", listAnswers("B"))]);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expectScores(page, ["=1+1:3", "Zoé:1"]);
});

test("two tabs show each other's codes and grades", async ({ page, context }) => {
  const id = await openTable(page);
  const otherTab = await context.newPage();
  await otherTab.goto(`#/results?code=${createCode(id, "Ali", listAnswers("AE"))}`);
  await expectScores(page, ["Ali:2"]);
  await findGradeButton(page, "Ali", "Juste").click();
  await pasteCodes(otherTab, createCode(id, "Zoé", listAnswers("B")));
  for (const tab of [page, otherTab]) await expectScores(tab, ["Ali:3", "Zoé:1"]);
});

test("a full storage is reported, and the table can still be saved", async ({ page }) => {
  const id = await openTable(page);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {
        // A smaller value may still fit.
      }
    }
  });
  await pasteCodes(page, createCode(id, "Zoé", listAnswers("AE")));
  await expectScores(page, ["Zoé:2"]);
  await expect(page.getByRole("alert")).toContainText("stockage");
  expect((await download(page, "Enregistrer le tableau")).bytes.toString()).toContain("LUEUR1-");
});

test("200 pupils are all marked, and a phone scrolls the table alone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const id = await openTable(page);
  const names = Array.from({ length: 200 }, (_, index) => `N${100 + index}`);
  await pasteCodes(page, names.map((name, index) => createCode(id, name, listAnswers(index % 4 ? "AE" : "B"), index)).join("\n"));
  await expectScores(page, names.map((name, index) => `${name}:${index % 4 ? 2 : 1}`));
  await expect(page.getByTestId("success-rates")).toContainText(/75\s%/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

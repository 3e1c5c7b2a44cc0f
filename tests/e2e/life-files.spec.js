import { gzipSync } from "node:zlib";
import { button, download, expect, expectAccessible, test } from "./support/fixtures.js";
import { EMPTY, GLIDER, counters, expectCounters, expectLink, goTo, linkValue, open, openFile, unfold } from "./support/life.js";

/** Rows of dominoes, too long for a link. */
const createDominoes = (rows) => `x = 0, y = 0\n${`${"2ob".repeat(100)}2$\n`.repeat(rows)}!`;
const waitUntilStored = (page) => expect.poll(() => linkValue(page, "kept")).not.toBeNull();

test("a file is opened, described as text, and saved in each format", async ({ page }) => {
  await open(page, GLIDER);
  await openFile(page, gzipSync("#N <b>Gland</b>\r\n#O Été 1971\r\n#CXRLE Pos=-7,12\r\nx = 7, y = 3, rule = 23/3\r\nbo$3bo$2o2b3o!"));
  await expect(page.getByRole("heading", { name: "<b>Gland</b>" })).toBeVisible();
  await expect(page.getByText("Été 1971")).toBeVisible();
  await expectLink(page, "x", "-7");
  await goTo(page, 5206);
  await expectCounters(page, 5206, 633);

  await unfold(page, "Fichiers");
  const picture = await download(page, "PNG");
  expect(picture.bytes.toString("latin1", 1, 4)).toBe("PNG");
  for (const [format, extension] of [["RLE", "rle"], ["Texte", "cells"], ["Macrocell", "mc"]]) {
    const { name, bytes } = await download(page, format);
    expect(name).toMatch(new RegExp(`^b-gland-b.*\\.${extension}$`));
    await button(page, "Effacer").click();
    await expectCounters(page, 0, 0);
    await openFile(page, bytes);
    await expectCounters(page, 0, 633);
  }
});

test("a file can be dropped on the page", async ({ page }) => {
  await open(page, EMPTY);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File([".O.\n..O\nOOO\n"], "glisseur.cells"));
    return data;
  });
  await page.getByRole("application").dispatchEvent("drop", { dataTransfer });
  await expectLink(page, "rle", "bo$2bo$3o!");
});

test("a bad file gets its reason, and the board stays as it was", async ({ page }) => {
  await open(page, `${GLIDER}&gen=3`);
  for (const [file, reason] of [
    ["x = 3, y = 3\nbo$\n2b?o!", /ligne\s3/],
    ["x = 3, y = 1, rule = WireWorld\n3A!", /WireWorld.*tables/],
    ["x = 3, y = 1, rule = R5,C0,M1,S34..58,B34..45,NM\n3o!", /Larger than Life/],
    ["x = 1, y = 1\n999999999999o!", /trop de cellules/],
    ["", /aucun motif/],
    ["x = 3, y = 3\nbo$2bo", /tronqué/],
    ["1;1;1\n;;\n1;1;1", /ligne\s2 est vide/],
    ["0,1,0\n0,0,1\n1,1,1\nTotal,,", /Ligne\s4.*Total/],
  ]) {
    await openFile(page, file);
    await expect(page.getByRole("alert")).toHaveText(reason);
    await expectCounters(page, 3, 5);
  }
});

test("a bad link says what is wrong and offers a new board", async ({ page }) => {
  await open(page, "#/life?rle=bo$2b?o!");
  await expect(page.getByRole("alert")).toContainText("illisible");
  await button(page, "Nouvelle grille").click();
  await expect(page.getByRole("alert")).toBeHidden();
  await expectLink(page, "rle", "!");
});

test("patterns too large for a link survive a reload in two tabs, and are shared as files", async ({ page, context }) => {
  await open(page, EMPTY);
  await openFile(page, createDominoes(100));
  await waitUntilStored(page);

  const other = await context.newPage();
  await open(other, page.url());
  await expectCounters(other, 0, 20_000);
  await openFile(other, createDominoes(200));
  await expect.poll(() => linkValue(other, "kept")).not.toBe(linkValue(page, "kept"));
  await other.reload();
  await expectCounters(other, 0, 40_000);

  await page.reload();
  await expectCounters(page, 0, 20_000);
  await button(page, "Partager").click();
  expect((await download(page, "Enregistrer le fichier")).bytes.toString()).toContain("x = 299, y = 199");
});

test("a file of several megabytes is opened, and its edits are kept too", async ({ page }) => {
  await open(page, EMPTY);
  await openFile(page, createDominoes(9000));
  await waitUntilStored(page);
  await page.reload();
  await expectCounters(page, 0, 1_800_000);

  const before = linkValue(page, "kept");
  await page.getByRole("application").press("Enter");
  await expect.poll(() => linkValue(page, "kept")).not.toBe(before);
  const edited = await counters(page).getAttribute("data-population");
  expect(Math.abs(edited - 1_800_000)).toBe(1);
  await page.reload();
  await expectCounters(page, 0, edited);
});

test("a kept pattern that is damaged or gone is reported", async ({ page }) => {
  await open(page, EMPTY);
  await openFile(page, createDominoes(100));
  await waitUntilStored(page);
  for (const [value, reason] of [[[0x1f, 0x8b, 8], /abîmé/], [null, /pas, ou plus, gardé/]]) {
    await page.evaluate(
      ([key, value]) =>
        new Promise((resolve) => {
          indexedDB.open("lueur.life").onsuccess = ({ target }) => {
            const transaction = target.result.transaction("starts", "readwrite");
            transaction.objectStore("starts").put(value && new Blob([new Uint8Array(value)]), key);
            transaction.oncomplete = resolve;
          };
        }),
      [linkValue(page, "kept"), value],
    );
    await page.reload();
    await expect(page.getByRole("alert")).toHaveText(reason);
    await expectCounters(page, 0, 0);
  }
});

test("when storage is full, the board works and says to save a file", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, EMPTY);
  await openFile(page, createDominoes(100));
  await expect(page.getByRole("alert")).toContainText("Enregistrez-le dans un fichier");
  await expectCounters(page, 0, 20_000);
});

test("a small file keeps its description across a reload", async ({ page }) => {
  await open(page, EMPTY);
  await openFile(page, "#N Glisseur & Cie\n#O Hélène\n#C Première ligne\n#C Seconde ligne\nx = 3, y = 3\nbo$2bo$3o!");
  await expectCounters(page, 0, 5);
  await page.reload();
  await expect(page.getByRole("region", { name: "À propos du motif" })).toHaveText(/Glisseur & Cie.*Hélène.*Première ligne\sSeconde ligne/s);
});

test("plaintext is not offered on a bounded board", async ({ page }) => {
  await open(page, `${GLIDER}&rule=B3/S23:P20,20`);
  await unfold(page, "Fichiers");
  await expect(button(page, "Texte")).toBeDisabled();
  await expect(page.getByText("ne garde ni la règle ni le bord")).toBeVisible();
});

test("a bookmark keeps its pattern and its generation after other files are opened", async ({ page }) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.hasRequestedPersistence = true);
  });
  await open(page, EMPTY);
  await openFile(page, createDominoes(100));
  await waitUntilStored(page);
  expect(await page.evaluate(() => window.hasRequestedPersistence)).toBe(true);
  const bookmark = page.url();
  await goTo(page, 1);
  await expectLink(page, "gen", "1");
  const population = await counters(page).getAttribute("data-population");
  for (let rows = 101; rows < 115; rows++) {
    await openFile(page, createDominoes(rows));
    await expectCounters(page, 0, 200 * rows);
  }
  await page.goto("about:blank");
  await open(page, `${bookmark}&gen=1`);
  await expectCounters(page, 1, population);
});

test("an edit of a large pattern survives an immediate reload, and an immediate change of page", async ({ page }) => {
  await open(page, `${EMPTY}&rule=B3/S23:T1500,1500`);
  await unfold(page, "Remplissage aléatoire");
  await button(page, "Remplir au hasard").click();
  await page.reload();
  await expect(counters(page)).toHaveAttribute("data-population", /^7\d{5}$/);
  const getPopulation = async () => Number(await counters(page).getAttribute("data-population"));
  const filled = await getPopulation();

  await page.getByRole("application").press("Enter");
  await page.reload();
  await expect.poll(async () => Math.abs((await getPopulation()) - filled)).toBe(1);

  await page.getByRole("application").press("Enter");
  await page.getByRole("link", { name: "Lights Out" }).click();
  await expect(page.getByTestId("board")).toBeVisible();
  await page.goBack();
  await expectCounters(page, 0, filled);
});

test("a pattern stored by release 0.1 opens, is listed, and is deleted only after a confirmation", async ({ page }) => {
  const key = "1767268800000-123456";
  await open(page, EMPTY);
  await page.evaluate(
    ([key, file]) =>
      new Promise((resolve) => {
        const request = indexedDB.open("lueur.life", 1);
        request.onupgradeneeded = () => request.result.createObjectStore("starts");
        request.onsuccess = () => {
          const transaction = request.result.transaction("starts", "readwrite");
          transaction.objectStore("starts").put(new Blob([file]), key);
          transaction.oncomplete = resolve;
        };
      }),
    [key, createDominoes(100)],
  );
  await page.goto("about:blank");
  await open(page, `#/life?kept=${key}`);
  await expectCounters(page, 0, 20_000);
  await unfold(page, "Fichiers");
  await openFile(page, `#N Récent\n${createDominoes(200)}`);
  await expect.poll(() => linkValue(page, "kept")).not.toBe(key);

  await button(page, "Motifs gardés").click();
  const entries = page.getByRole("dialog").getByRole("listitem");
  await expect(entries).toHaveText([/Récent.*Sur la grille/, /Motif sans nom.*2026/]);
  await expectAccessible(page);
  const deleteButton = page.getByRole("button", { name: /Supprimer\s:\sMotif sans nom/ });
  await deleteButton.click();
  await button(page, "Garder").click();
  await expect(entries).toHaveCount(2);
  await deleteButton.click();
  await button(page, "Supprimer").click();
  await expect(entries).toHaveText([/Récent/]);
});

test("opening a long file can be stopped, and the board stays", async ({ page }) => {
  await open(page, GLIDER);
  const megabyte = gzipSync(".\n".repeat(1 << 19));
  await openFile(page, Buffer.concat(Array(255).fill(megabyte)));
  await button(page, "Génération suivante").click();
  await expectCounters(page, 1, 5);
  await button(page, "Arrêter").click();
  await expect(page.getByText("Ouverture du fichier")).toBeHidden();
  await button(page, "Génération suivante").click();
  await expectCounters(page, 2, 5);
});

test("a large paste survives an immediate change of page", async ({ page }) => {
  await open(page, GLIDER);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, createDominoes(100));
  await expect(button(page, "Abandonner")).toBeVisible();
  // The page changes before the worker can answer.
  await page.getByRole("application").evaluate(async (canvas) => {
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    document.querySelector("nav a[href^='#/play']").click();
  });
  await expect(page.getByTestId("board")).toBeVisible();
  await page.goBack();
  await expect(counters(page)).toHaveAttribute("data-population", /^2000[0-5]$/);
  await waitUntilStored(page);
  await page.reload();
  await expect(counters(page)).toHaveAttribute("data-population", /^2000[0-5]$/);
});

test("a LifeHistory file says that its marks are dropped, and its script is saved but not shown", async ({ page }) => {
  await open(page, EMPTY);
  await openFile(page, "#C A blinker.\n#C [[ AUTOSTART\n#C ZOOM 8 ]]\nx = 4, y = 1, rule = LifeHistory\nACAB!");
  await expectCounters(page, 0, 3);
  await expect(page.getByText("ont été retirées")).toBeVisible();
  await expect(page.getByRole("region", { name: "À propos du motif" })).toHaveText("motifA blinker.");
  await unfold(page, "Fichiers");
  expect(String((await download(page, "RLE")).bytes)).toContain("#C [[ AUTOSTART\n#C ZOOM 8 ]]");
});
